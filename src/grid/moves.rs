//! The moves of simulation problems: gravity, turns, flips, and parts of a grid.

use super::{Direction, Grid, Point};

impl<T: PartialEq> Grid<T> {
    /// Slides all cells that are not `empty` to the side of `direction`. They keep their order. O(cells).
    ///
    /// ```
    /// let mut grid = gridkit::Grid::from_rows([[0, 2, 0, 4]]);
    /// grid.fall(gridkit::Direction::Left, &0);
    /// assert_eq!(grid.to_string(), "2 4 0 0");
    /// ```
    pub fn fall(&mut self, direction: Direction, empty: &T) {
        let (height, width, back) = (self.height, self.width, direction.opposite());
        for floor in self.points().filter(|point| !point.step(direction).is_within(height, width)) {
            let mut free = floor;
            for point in self.ray(floor.step(direction), back) {
                if self[point] != *empty {
                    self.swap(point, free);
                    free = free.step(back);
                }
            }
        }
    }
}

impl<T: Clone> Grid<T> {
    /// The grid after a quarter turn clockwise.
    ///
    /// ```
    /// assert_eq!(gridkit::Grid::from_rows([[1, 2], [3, 4]]).rotated().to_string(), "3 1\n4 2");
    /// ```
    #[must_use]
    pub fn rotated(&self) -> Self {
        Self::row_by_row(self.width, self.height, |row, cells| cells.extend(self.column(row).rev()))
    }

    /// The grid after a quarter turn anticlockwise.
    ///
    /// ```
    /// assert_eq!(gridkit::Grid::from_rows([[1, 2], [3, 4]]).rotated_left().to_string(), "2 4\n1 3");
    /// ```
    #[must_use]
    pub fn rotated_left(&self) -> Self {
        Self::row_by_row(self.width, self.height, |row, cells| cells.extend(self.column(self.width - 1 - row)))
    }

    /// The grid with its rows as columns.
    ///
    /// ```
    /// assert_eq!(gridkit::Grid::from_rows([[1, 2], [3, 4]]).transposed().to_string(), "1 3\n2 4");
    /// ```
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self::row_by_row(self.width, self.height, |row, cells| cells.extend(self.column(row)))
    }

    /// The grid with its top row at the bottom.
    ///
    /// ```
    /// assert_eq!(gridkit::Grid::from_rows([[1, 2], [3, 4]]).flipped_up_down().to_string(), "3 4\n1 2");
    /// ```
    #[must_use]
    pub fn flipped_up_down(&self) -> Self {
        Self::row_by_row(self.height, self.width, |row, cells| cells.extend_from_slice(self.row(self.height - 1 - row)))
    }

    /// The grid with each row reversed.
    ///
    /// ```
    /// assert_eq!(gridkit::Grid::from_rows([[1, 2], [3, 4]]).flipped_left_right().to_string(), "2 1\n4 3");
    /// ```
    #[must_use]
    pub fn flipped_left_right(&self) -> Self {
        Self::row_by_row(self.height, self.width, |row, cells| cells.extend(self.row(row).iter().rev().cloned()))
    }

    /// A copy of the rectangle whose top left is `corner`. Panics if that leaves the grid.
    ///
    /// ```
    /// let grid = gridkit::Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    /// assert_eq!(grid.part(gridkit::Point::new(0, 1), 2, 2).to_string(), "2 3\n5 6");
    /// ```
    #[must_use]
    #[track_caller]
    pub fn part(&self, corner: Point, height: usize, width: usize) -> Self {
        self.assert_inside(corner, height, width);
        let (top, left) = (corner.row as usize, corner.column as usize);
        Self::row_by_row(height, width, |row, cells| cells.extend_from_slice(&self.row(top + row)[left..][..width]))
    }

    /// Copies `part` onto the grid, with its top left at `corner`. Panics if it leaves the grid.
    ///
    /// ```
    /// let mut grid = gridkit::Grid::new(2, 3, 0);
    /// grid.set_part(gridkit::Point::new(1, 1), &gridkit::Grid::new(1, 2, 7));
    /// assert_eq!(grid.to_string(), "0 0 0\n0 7 7");
    /// ```
    #[track_caller]
    pub fn set_part(&mut self, corner: Point, part: &Self) {
        self.assert_inside(corner, part.height, part.width);
        for (row, cells) in (corner.row as usize..).zip(part.rows()) {
            self.row_mut(row)[corner.column as usize..][..part.width].clone_from_slice(cells);
        }
    }

    fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.width..][..self.width]
    }

    fn column(&self, column: usize) -> impl DoubleEndedIterator<Item = T> + '_ {
        (0..self.height).map(move |row| self.cells[row * self.width + column].clone())
    }

    #[track_caller]
    fn assert_inside(&self, corner: Point, height: usize, width: usize) {
        let fits = |start: i32, length, side: usize| start >= 0 && side.checked_sub(start as usize) >= Some(length);
        assert!(
            fits(corner.row, height, self.height) && fits(corner.column, width, self.width),
            "a part of {height} x {width} at {corner:?} is off the grid of height {} and width {}",
            self.height,
            self.width
        );
    }
}
