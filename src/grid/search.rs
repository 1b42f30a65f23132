//! Neighbours, and breadth-first search.

use super::{Grid, Point};
use crate::fast::BitGrid;

/// Up, down, left and right, and then the corners in reading order.
const AROUND: [(i32, i32); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

impl<T> Grid<T> {
    /// The points up, down, left and right of `point` that are on the grid. O(1), and never panics.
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
        self.reached_by(&AROUND[..4], point)
    }

    /// Like [`neighbours`](Self::neighbours), with the four corners after those. O(1), and never panics.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let grid = Grid::new(3, 3, 0);
    /// assert_eq!(grid.neighbours8(Point::new(1, 1)).count(), 8);
    /// assert_eq!(grid.neighbours8(Point::new(0, 0)).count(), 3);
    /// ```
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> {
        self.reached_by(&AROUND, point)
    }

    fn reached_by(&self, steps: &'static [(i32, i32)], from: Point) -> impl Iterator<Item = Point> {
        let (height, width) = (self.height, self.width);
        let step = move |&(down, right)| Point::new(from.row.wrapping_add(down), from.column.wrapping_add(right));
        steps.iter().map(step).filter(move |point| point.is_within(height, width))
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
    pub fn distances(
        &self,
        starts: impl IntoIterator<Item = Point>,
        mut can_step: impl FnMut(Point, Point) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distances = Grid::new(self.height, self.width, None);
        let mut seen = Seen::new(self.height, self.width);
        let mut frontier: Vec<Point> = starts.into_iter().collect();
        for &start in &frontier {
            assert!(self.contains(start), "a start is off the grid");
            seen.insert(seen.bit(start));
        }
        let (mut next, mut steps) = (Vec::new(), 0);
        while !frontier.is_empty() {
            for &from in &frontier {
                let (own, stride) = (seen.bit(from), seen.stride);
                let mut visit = |bit: usize, down: i32, right: i32| {
                    let to = Point::new(from.row + down, from.column + right);
                    if !seen.contains(bit) && can_step(from, to) {
                        seen.insert(bit);
                        next.push(to);
                    }
                };
                visit(own - stride, -1, 0);
                visit(own + stride, 1, 0);
                visit(own - 1, 0, -1);
                visit(own + 1, 0, 1);
                distances[from] = Some(steps);
            }
            std::mem::swap(&mut frontier, &mut next);
            next.clear();
            steps += 1;
        }
        distances
    }
}

/// The cells that a search has reached. A bit for each stays in the cache, where the distances would not.
struct Seen {
    words: Vec<u64>,
    stride: usize,
}

impl Seen {
    /// A border around the grid counts as seen, so that no step needs a check of its own.
    fn new(height: usize, width: usize) -> Self {
        let stride = width + 1;
        let mut seen = Self { words: vec![0; (height + 2) * stride / 64 + 1], stride };
        for bit in 0..stride {
            seen.insert(bit);
            seen.insert((height + 1) * stride + bit);
        }
        for row in 1..=height {
            seen.insert(row * stride);
        }
        seen
    }

    #[inline]
    fn bit(&self, point: Point) -> usize {
        (point.row as usize + 1) * self.stride + point.column as usize + 1
    }

    #[inline]
    fn contains(&self, bit: usize) -> bool {
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    fn insert(&mut self, bit: usize) {
        self.words[bit / 64] |= 1 << (bit % 64);
    }
}

impl BitGrid {
    /// One round of a breadth-first search: adds the `moves` from each point of `frontier`, and
    /// leaves those that are new in their place. A step off the grid is no move.
    pub fn explore<const MOVES: usize>(&mut self, frontier: &mut Vec<Point>, moves: impl Fn(Point) -> [Point; MOVES]) {
        let old = frontier.len();
        for index in 0..old {
            for end in moves(frontier[index]) {
                if end.is_within(self.height, self.width) && !self.contains(end) {
                    self.insert(end);
                    frontier.push(end);
                }
            }
        }
        frontier.drain(..old);
    }
}
