//! Neighbours, rays, distances and regions.

use super::{Direction, Grid, Point};
use std::collections::VecDeque;

impl<T> Grid<T> {
    /// The points up, down, left and right of `point` that are on the grid.
    ///
    /// The iterator does not borrow the grid, so a loop over it may change cells.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let mut grid = Grid::new(2, 2, b'.');
    /// for point in grid.neighbours(Point::new(0, 0)) {
    ///     grid[point] = b'#';
    /// }
    /// assert_eq!(grid.text(), b".#\n#.\n");
    /// ```
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        self.reached_by(&[(-1, 0), (1, 0), (0, -1), (0, 1)], point)
    }

    /// Like [`neighbours`](Self::neighbours), with the four corners after those.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let grid = Grid::new(3, 3, 0);
    /// assert_eq!(grid.neighbours8(Point::new(1, 1)).count(), 8);
    /// assert_eq!(grid.neighbours8(Point::new(0, 0)).count(), 3);
    /// ```
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> {
        self.reached_by(&[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)], point)
    }

    /// This loop is faster than a `filter`.
    fn reached_by(&self, steps: &'static [(i32, i32)], from: Point) -> impl Iterator<Item = Point> {
        let (height, width, mut steps) = (self.height, self.width, steps.iter());
        std::iter::from_fn(move || loop {
            let &(down, right) = steps.next()?;
            let point = Point::new(from.row.wrapping_add(down), from.column.wrapping_add(right));
            if point.is_within(height, width) {
                return Some(point);
            }
        })
    }

    /// The points after `from` in `direction`, up to the edge. O(1) for each.
    ///
    /// The iterator does not borrow the grid, so a loop over it may change cells.
    ///
    /// ```
    /// use gridkit::{Direction, Grid, Point};
    ///
    /// let mut grid = Grid::from_rows([*b">..."]);
    /// for point in grid.ray(Point::new(0, 0), Direction::Right) {
    ///     grid[point] = b'-';
    /// }
    /// assert_eq!(grid.text(), b">---\n");
    /// ```
    pub fn ray(&self, from: Point, direction: Direction) -> impl Iterator<Item = Point> {
        let (height, width) = (self.height, self.width);
        let beyond = std::iter::successors(Some(from.step(direction)), move |point| Some(point.step(direction)));
        beyond.take_while(move |point| point.is_within(height, width))
    }

    /// The fewest steps to each cell from the nearest of `starts`, or `None` where there is no way.
    ///
    /// A step goes up, down, left or right, where `can_step(from, to)` allows it. Both points are on
    /// the grid. O(cells + starts). Panics if a start is off the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let maze = Grid::from_rows([*b".#.#.", *b"...#."]);
    /// let steps = maze.distances([Point::new(0, 0)], |_, to| maze[to] == b'.');
    /// assert_eq!((steps[(0, 2)], steps[(0, 4)]), (Some(4), None));
    /// ```
    #[track_caller]
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Point>,
        mut can_step: impl FnMut(Point, Point) -> bool,
    ) -> Grid<Option<u32>> {
        // This is not `bfs`, which makes a list of the moves first, and so is slower.
        let mut distances = Grid::new(self.height, self.width, None);
        let mut queue = VecDeque::new();
        for start in starts {
            distances[start] = Some(0);
            queue.push_back((start, 0));
        }
        while let Some((from, steps)) = queue.pop_front() {
            for to in self.neighbours(from) {
                if distances[to].is_none() && can_step(from, to) {
                    distances[to] = Some(steps + 1);
                    queue.push_back((to, steps + 1));
                }
            }
        }
        distances
    }

    /// The groups of points that are inside and joined up, down, left or right.
    ///
    /// The groups are in reading order, and so are the points of each. `is_inside` is asked once for each point.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let sea = Grid::from_rows([*b"#.#", *b"#.."]);
    /// let islands = sea.regions(|point| sea[point] == b'#');
    /// assert_eq!(islands, [vec![Point::new(0, 0), Point::new(1, 0)], vec![Point::new(0, 2)]]);
    /// ```
    pub fn regions(&self, is_inside: impl FnMut(Point) -> bool) -> Vec<Vec<Point>> {
        let inside = Grid::from_fn(self.height, self.width, is_inside);
        self.regions_among(inside.find_all(&true), |_, to| inside[to])
    }

    /// Like [`regions`](Self::regions), over every cell. `are_joined(one, other)` decides for two neighbours, and
    /// should not depend on their order.
    ///
    /// ```
    /// let colours = gridkit::Grid::from_rows([*b"RRG", *b"BRG"]);
    /// let areas = colours.regions_by(|one, other| colours[one] == colours[other]);
    /// assert!(areas.iter().map(Vec::len).eq([3, 2, 1]));
    /// ```
    pub fn regions_by(&self, are_joined: impl FnMut(Point, Point) -> bool) -> Vec<Vec<Point>> {
        self.regions_among(self.points(), are_joined)
    }

    fn regions_among(
        &self,
        points: impl Iterator<Item = Point>,
        mut are_joined: impl FnMut(Point, Point) -> bool,
    ) -> Vec<Vec<Point>> {
        let mut labels = Grid::new(self.height, self.width, None);
        let (mut regions, mut queue) = (Vec::<Vec<Point>>::new(), VecDeque::new());
        for point in points {
            let label = labels[point].unwrap_or(regions.len() as u32);
            if labels[point].is_none() {
                labels[point] = Some(label);
                regions.push(Vec::new());
                queue.push_back(point);
            }
            while let Some(from) = queue.pop_front() {
                for to in self.neighbours(from) {
                    if labels[to].is_none() && are_joined(from, to) {
                        labels[to] = Some(label);
                        queue.push_back(to);
                    }
                }
            }
            regions[label as usize].push(point);
        }
        regions
    }
}
