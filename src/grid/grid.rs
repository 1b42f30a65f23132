//! A rectangle of values.

use super::Point;
use std::fmt;
use std::ops::{Index, IndexMut};

/// A rectangle of values, indexed by a [`Point`] or by `(row, column)`.
///
/// Indexing is O(1). Off the grid it panics; it never wraps into the next row.
///
/// ```
/// use gridkit::{Grid, Point};
///
/// let mut grid = Grid::new(2, 3, 0);
/// grid[Point::new(1, 0)] = 7;
/// grid[(1, 0)] += 1;
/// assert_eq!(grid.get(Point::new(1, 0)), Some(&8));
/// assert_eq!(grid.get(Point::new(0, 3)), None);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) height: usize,
    pub(crate) width: usize,
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { height, width, cells: vec![value; height * width] }
    }

    /// A grid with `cell(point)` at each point, asked in reading order.
    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(Point) -> T) -> Self {
        Self::row_by_row(height, width, |row, cells| {
            cells.extend((0..width as i32).map(|column| cell(Point::new(row as i32, column))))
        })
    }

    /// `add_row` adds the `width` cells of one row.
    pub(super) fn row_by_row(height: usize, width: usize, mut add_row: impl FnMut(usize, &mut Vec<T>)) -> Self {
        let mut cells = Vec::with_capacity(height * width);
        (0..height).take_while(|_| width > 0).for_each(|row| add_row(row, &mut cells));
        Self { height, width, cells }
    }

    /// A grid of these rows. O(cells). Panics if their lengths differ.
    ///
    /// ```
    /// use gridkit::Grid;
    ///
    /// assert_eq!(Grid::from_rows(vec![vec![1, 2], vec![3, 4]])[(1, 0)], 3);
    /// assert_eq!(Grid::from_rows(["ab", "cd"].map(str::bytes))[(0, 1)], b'b');
    /// ```
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        let mut grid = Self { height: 0, width: 0, cells: Vec::new() };
        for row in rows {
            grid.cells.extend(row);
            grid.height += 1;
            if grid.height == 1 {
                grid.width = grid.cells.len();
            }
            assert!(grid.cells.len() == grid.height * grid.width, "row {} differs in length", grid.height);
        }
        grid
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The point at the bottom right.
    pub fn last_point(&self) -> Point {
        Point::new(self.height as i32 - 1, self.width as i32 - 1)
    }

    /// Where `point` is, if the top is joined to the bottom and the left to the right. Panics if the grid is empty.
    pub fn wrap(&self, point: Point) -> Point {
        Point::new(point.row.rem_euclid(self.height as i32), point.column.rem_euclid(self.width as i32))
    }

    /// Whether `point` is on the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let grid = Grid::new(2, 3, 0);
    /// assert!(grid.contains(Point::new(1, 2)) && !grid.contains(Point::new(-1, 0)));
    /// ```
    pub fn contains(&self, point: Point) -> bool {
        point.is_within(self.height, self.width)
    }

    /// Whether `point` is on the grid, in its first or last row or column.
    ///
    /// ```
    /// let grid = gridkit::Grid::new(3, 4, 0);
    /// assert_eq!(grid.points().filter(|&point| !grid.is_on_edge(point)).count(), 2);
    /// ```
    pub fn is_on_edge(&self, point: Point) -> bool {
        let (Point { row, column }, last) = (point, self.last_point());
        self.contains(point) && (row == 0 || column == 0 || row == last.row || column == last.column)
    }

    /// The cell at `point`, or `None` off the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.contains(point).then(|| &self[point])
    }

    /// The cell at `point` to change, or `None` off the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let mut grid = Grid::new(1, 1, 0);
    /// *grid.get_mut(Point::new(0, 0)).unwrap() += 5;
    /// assert_eq!((grid[(0, 0)], grid.get_mut(Point::new(0, 1))), (5, None));
    /// ```
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.contains(point).then(|| &mut self[point])
    }

    /// Swaps two cells. O(1). Panics if either is off the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let mut grid = Grid::from_rows([[1, 2]]);
    /// grid.swap(Point::new(0, 0), Point::new(0, 1));
    /// assert_eq!(grid, Grid::from_rows([[2, 1]]));
    /// ```
    #[track_caller]
    pub fn swap(&mut self, one: Point, other: Point) {
        self.cells.swap(one.offset(self.height, self.width), other.offset(self.height, self.width));
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    /// One row to change, as with `sort`, `reverse` or `rotate_right`. Panics if there is no such row.
    ///
    /// ```
    /// let mut grid = gridkit::Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    /// grid.row_mut(1).rotate_right(1);
    /// assert_eq!(grid.to_string(), "1 2 3\n6 4 5");
    /// ```
    #[track_caller]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        assert!(row < self.height, "row {row} is off the grid of height {} and width {}", self.height, self.width);
        &mut self.cells[row * self.width..][..self.width]
    }

    /// Every point, in reading order. `rev` gives them from the last.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> {
        let (height, width) = (if self.width > 0 { self.height as i32 } else { 0 }, self.width as i32);
        (0..height).flat_map(move |row| (0..width).map(move |column| Point::new(row, column)))
    }

    /// Every cell, in reading order.
    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// Every point with its cell, in reading order.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let heights = Grid::from_rows([[1, 9], [4, 2]]);
    /// assert_eq!(heights.iter().max_by_key(|&(_, height)| height), Some((Point::new(0, 1), &9)));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        let rows = self.rows().map(|cells| cells.iter().enumerate()).zip(0..);
        rows.flat_map(|(cells, row)| cells.map(move |(column, cell)| (Point::new(row, column as i32), cell)))
    }

    /// Like [`iter`](Self::iter), with cells to change.
    ///
    /// ```
    /// let mut grid = gridkit::Grid::new(2, 2, 1);
    /// for (point, cell) in grid.iter_mut() {
    ///     *cell += point.row;
    /// }
    /// assert_eq!(grid.to_string(), "1 1\n2 2");
    /// ```
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Point, &mut T)> {
        let rows = self.cells.chunks_mut(self.width.max(1)).map(|cells| cells.iter_mut().enumerate()).zip(0..);
        rows.flat_map(|(cells, row)| cells.map(move |(column, cell)| (Point::new(row, column as i32), cell)))
    }

    /// The first point that holds `value`, in reading order.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let grid = Grid::from_rows([[0, 7], [7, 0]]);
    /// assert_eq!((grid.find(&7), grid.find(&1)), (Some(Point::new(0, 1)), None));
    /// ```
    pub fn find(&self, value: &T) -> Option<Point>
    where
        T: PartialEq,
    {
        self.find_all(value).next()
    }

    /// Every point that holds `value`, in reading order.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let grid = Grid::from_rows([[0, 7], [7, 0]]);
    /// assert!(grid.find_all(&7).eq([Point::new(0, 1), Point::new(1, 0)]));
    /// ```
    pub fn find_all<'a>(&'a self, value: &'a T) -> impl Iterator<Item = Point> + 'a
    where
        T: PartialEq,
    {
        let offsets = self.cells.iter().enumerate().filter(move |&(_, cell)| cell == value);
        offsets.map(|(offset, _)| Point::new((offset / self.width) as i32, (offset % self.width) as i32))
    }

    /// A grid of the same size, with `convert` applied to each cell.
    ///
    /// ```
    /// use gridkit::Grid;
    ///
    /// let digits = Grid::from_rows([*b"07"]).map(|symbol| symbol - b'0');
    /// assert_eq!(digits, Grid::from_rows([[0, 7]]));
    /// ```
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { height: self.height, width: self.width, cells: self.cells.iter().map(convert).collect() }
    }
}

impl Grid<u8> {
    /// The grid as it is printed, a row a line.
    pub fn text(&self) -> Vec<u8> {
        let mut text = Vec::with_capacity(self.cells.len() + self.rows().count());
        for row in self.rows() {
            text.extend_from_slice(row);
            text.push(b'\n');
        }
        text
    }
}

/// A row a line, each as a list.
///
/// ```
/// assert_eq!(format!("{:#?}", gridkit::Grid::from_rows([[1, 2], [3, 4]])), "[1, 2]\n[3, 4]");
/// ```
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let rows: Vec<_> = self.rows().map(|row| format!("{row:?}")).collect();
        formatter.write_str(&rows.join("\n"))
    }
}

/// A row a line, with spaces between the cells. A width or a precision applies to each cell.
///
/// A `u8` shows as a number, so print a grid of symbols with [`text`](Grid::text).
///
/// ```
/// assert_eq!(format!("{:2}", gridkit::Grid::from_rows([[1, 20], [30, 4]])), " 1 20\n30  4");
/// ```
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (point, cell) in self.iter() {
            if point.column > 0 {
                formatter.write_str(" ")?;
            } else if point.row > 0 {
                formatter.write_str("\n")?;
            }
            cell.fmt(formatter)?;
        }
        Ok(())
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        &self.cells[point.offset(self.height, self.width)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.cells[point.offset(self.height, self.width)]
    }
}

impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pair: (usize, usize)) -> &T {
        &self[Point::from(pair)]
    }
}

impl<T> IndexMut<(usize, usize)> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pair: (usize, usize)) -> &mut T {
        &mut self[Point::from(pair)]
    }
}
