//! A cell's place.

use super::Direction;
use std::ops::{Add, Sub};

const STEPS: &[(i32, i32); 4] = &[(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A row and a column, counted from 0 at the top left. It may lie off the grid.
///
/// ```
/// use gridkit::{Direction, Point};
///
/// assert_eq!(Point::new(0, 3).step(Direction::Up), Point::new(-1, 3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub column: i32,
}

impl Point {
    /// The point at `row` and `column`.
    #[inline]
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The neighbour in `direction`.
    #[must_use]
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        self.moved(direction, 1)
    }

    /// The point `steps` cells away in `direction`.
    #[must_use]
    #[inline]
    pub fn moved(self, direction: Direction, steps: i32) -> Self {
        let (down, right) = STEPS[direction as usize];
        Self::new(self.row + down * steps, self.column + right * steps)
    }

    /// The steps to `other` along rows and columns. O(1), and it panics only as `i32` overflows.
    ///
    /// ```
    /// use gridkit::Point;
    ///
    /// assert_eq!(Point::new(0, 5).manhattan(Point::new(2, 1)), 6);
    /// ```
    #[inline]
    pub fn manhattan(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.column - other.column).abs()
    }

    #[inline]
    pub(crate) fn is_within(self, height: usize, width: usize) -> bool {
        // A negative coordinate turns into a huge one.
        (self.row as usize) < height && (self.column as usize) < width
    }
}

/// Adds rows and columns. O(1), and it panics only as `i32` overflows.
///
/// ```
/// use gridkit::Point;
///
/// let knight_move = Point::new(-2, 1);
/// assert_eq!(Point::new(4, 4) + knight_move, Point::new(2, 5));
/// ```
impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.column + other.column)
    }
}

/// The move from `other` to here. O(1), and it panics only as `i32` overflows.
///
/// ```
/// use gridkit::Point;
///
/// assert_eq!(Point::new(2, 5) - Point::new(4, 4), Point::new(-2, 1));
/// ```
impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.column - other.column)
    }
}
