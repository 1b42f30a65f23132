//! A rectangle of values.

use crate::rows::Cells;
use crate::Point;
use std::ops::{Index, IndexMut};

/// A rectangle of values, indexed by [`Point`].
///
/// Indexing off the grid panics; it never wraps into the next row.
///
/// ```
/// use gridkit::{Grid, Point};
///
/// let mut grid = Grid::new(2, 3, 0);
/// grid[Point::new(1, 0)] = 7;
/// assert_eq!(grid.get(Point::new(1, 0)), Some(&7));
/// assert_eq!(grid.get(Point::new(0, 3)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_cells(height, width, vec![value; height * width])
    }

    /// A grid with `cell(point)` at each point, asked in reading order.
    pub fn from_fn(height: usize, width: usize, cell: impl FnMut(Point) -> T) -> Self {
        let empty = Self::from_cells(height, width, Vec::new());
        Self { cells: empty.points().map(cell).collect(), ..empty }
    }

    pub(crate) fn from_cells(height: usize, width: usize, cells: Vec<T>) -> Self {
        Self { height, width, cells }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The cell at `point`, or `None` off the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.cells.get(self.offset(point)?)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    /// Every point, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let (height, width) = (self.height as i32, self.width as i32);
        (0..height).flat_map(move |row| (0..width).map(move |column| Point::new(row, column)))
    }

    fn offset(&self, point: Point) -> Option<usize> {
        let within = point.is_within(self.height, self.width);
        within.then(|| point.row as usize * self.width + point.column as usize)
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        self.get(point).expect("the point is off the grid")
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point).expect("the point is off the grid");
        &mut self.cells[offset]
    }
}

impl Cells for Grid<u8> {
    fn with_room(bytes: usize) -> Self {
        Self::from_cells(0, 0, Vec::with_capacity(bytes))
    }

    fn put(&mut self, _column: usize, run: &[u8], _terrain: &[u8]) {
        self.cells.extend_from_slice(run);
    }

    fn end_row(&mut self, width: usize) {
        self.height += 1;
        self.width = width;
    }
}

impl Grid<u8> {
    /// The grid as it is printed, a row a line.
    pub fn text(&self) -> Vec<u8> {
        let mut text = Vec::with_capacity(self.cells.len() + self.height);
        for row in self.rows() {
            text.extend_from_slice(row);
            text.push(b'\n');
        }
        text
    }
}
