//! A cell's place.

use super::Direction;
use std::ops::{Add, AddAssign, Mul, Sub};

/// A row and a column, counted from 0 at the top left. It may lie off the grid. Points sort in reading order.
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
    /// The eight steps to the cells around, clockwise from up.
    pub const AROUND: [Self; 8] = [
        Self::new(-1, 0),
        Self::new(-1, 1),
        Self::new(0, 1),
        Self::new(1, 1),
        Self::new(1, 0),
        Self::new(1, -1),
        Self::new(0, -1),
        Self::new(-1, -1),
    ];

    /// The eight jumps of a knight, clockwise from two up and one right.
    pub const KNIGHT: [Self; 8] = [
        Self::new(-2, 1),
        Self::new(-1, 2),
        Self::new(1, 2),
        Self::new(2, 1),
        Self::new(2, -1),
        Self::new(1, -2),
        Self::new(-1, -2),
        Self::new(-2, -1),
    ];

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
        let (down, right) = match direction {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
        };
        Self::new(self.row + down * steps, self.column + right * steps)
    }

    /// The steps to `other` along rows and columns.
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

    /// As a `usize`, a negative coordinate is a huge one.
    #[inline]
    pub(crate) fn is_within(self, height: usize, width: usize) -> bool {
        (self.row as usize) < height && (self.column as usize) < width
    }

    /// How many cells of a grid come before this point in reading order. Panics off that grid.
    #[inline]
    #[track_caller]
    pub(crate) fn offset(self, height: usize, width: usize) -> usize {
        if !self.is_within(height, width) {
            self.panic_off_grid(height, width);
        }
        self.row as usize * width + self.column as usize
    }

    /// It stands apart, so that a loop need not keep its values ready for the message.
    #[cold]
    #[track_caller]
    fn panic_off_grid(self, height: usize, width: usize) -> ! {
        panic!("{self:?} is off the grid of height {height} and width {width}")
    }
}

/// From `(row, column)`. A coordinate that wrapped below 0 is negative, and one beyond `i32` stays off any grid.
impl From<(usize, usize)> for Point {
    #[inline]
    fn from((row, column): (usize, usize)) -> Self {
        let narrow = |coordinate: usize| i32::try_from(coordinate as isize).unwrap_or(i32::MAX);
        Self::new(narrow(row), narrow(column))
    }
}

/// Adds rows and columns.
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

/// Like [`step`](Point::step).
impl Add<Direction> for Point {
    type Output = Self;

    #[inline]
    fn add(self, direction: Direction) -> Self {
        self.step(direction)
    }
}

/// Moves a point by all that `+` takes.
///
/// ```
/// use gridkit::{Direction, Point};
///
/// let mut at = Point::new(4, 4);
/// at += Direction::Up;
/// at += Point::KNIGHT[0];
/// assert_eq!(at + Direction::Left, Point::new(1, 4));
/// ```
impl<Move> AddAssign<Move> for Point
where
    Self: Add<Move, Output = Self>,
{
    fn add_assign(&mut self, by: Move) {
        *self = *self + by;
    }
}

/// The move from `other` to here.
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

/// A move, made `times` times.
///
/// ```
/// use gridkit::Point;
///
/// assert_eq!(Point::new(-2, 1) * 3, Point::new(-6, 3));
/// ```
impl Mul<i32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self::new(self.row * times, self.column * times)
    }
}
