//! Searches over states. A state is a point and whatever else matters, such as a direction or the keys held.

use super::{Grid, Point};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// How many cells get their memory together.
const PAGE: usize = 1024;

impl<T> Grid<T> {
    /// The fewest steps to each cell, in any state, or `None` where there is no way.
    ///
    /// `moves(point, state, next)` adds to `next` all that one step leads to. Use `()` if only the point matters.
    /// O(moves × log states). Panics if a point is off the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// // One wall may be broken.
    /// let walls = Grid::from_rows([[0, 1, 0, 1, 0]]);
    /// let steps = walls.bfs([(Point::new(0, 0), 0)], |at, broken, next| {
    ///     next.extend(walls.neighbours(at).map(|to| (to, broken + walls[to])).filter(|&(_, broken)| broken <= 1));
    /// });
    /// assert_eq!((steps[(0, 2)], steps[(0, 4)]), (Some(2), None));
    /// ```
    #[track_caller]
    pub fn bfs<S: Copy + Ord>(
        &self,
        starts: impl IntoIterator<Item = (Point, S)>,
        mut moves: impl FnMut(Point, S, &mut Vec<(Point, S)>),
    ) -> Grid<Option<u32>> {
        let (mut fewest, mut seen) = (Grid::new(self.height, self.width, None), Table::new(self.cells.len(), false));
        let (mut level, mut later, mut next) = (Vec::new(), Vec::new(), Vec::from_iter(starts));
        let mut steps = 0u32;
        loop {
            for &(point, state) in &next {
                let cell = point.offset(self.height, self.width);
                if !std::mem::replace(seen.at(cell, state), true) {
                    fewest.cells[cell].get_or_insert(steps);
                    later.push((point, state));
                }
            }
            if level.is_empty() {
                std::mem::swap(&mut level, &mut later);
                steps = steps.checked_add(1).expect("the steps overflow a u32");
            }
            let Some((point, state)) = level.pop() else { return fewest };
            next.clear();
            moves(point, state, &mut next);
        }
    }

    /// The least cost to each cell, in any state, or `None` where there is no way.
    ///
    /// Like [`bfs`](Self::bfs), and each move has its own cost. A start costs 0. O(moves × log moves). Panics if a
    /// point is off the grid, or if a sum reaches `u64::MAX`.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// let tolls = Grid::from_rows([[0, 9], [2, 1]]);
    /// let costs = tolls.dijkstra([(Point::new(0, 0), ())], |at, (), next| {
    ///     next.extend(tolls.neighbours(at).map(|to| (to, (), tolls[to])));
    /// });
    /// assert_eq!(costs[tolls.last_point()], Some(3));
    /// ```
    #[track_caller]
    pub fn dijkstra<S: Copy + Ord>(
        &self,
        starts: impl IntoIterator<Item = (Point, S)>,
        mut moves: impl FnMut(Point, S, &mut Vec<(Point, S, u64)>),
    ) -> Grid<Option<u64>> {
        let (mut least, mut best) = (Grid::new(self.height, self.width, None), Table::new(self.cells.len(), u64::MAX));
        let mut next = Vec::from_iter(starts.into_iter().map(|(point, state)| (point, state, 0)));
        let (mut heap, mut cost) = (BinaryHeap::new(), 0u64);
        loop {
            for (point, state, more) in next.drain(..) {
                let total = cost.saturating_add(more);
                assert!(total < u64::MAX, "the cost {cost} + {more} at {point:?} overflows");
                let known = best.at(point.offset(self.height, self.width), state);
                if total < *known {
                    *known = total;
                    heap.push((Reverse(total), point, state));
                }
            }
            let Some((Reverse(total), point, state)) = heap.pop() else { return least };
            // A cheaper way to this state may have come since.
            if total == *best.at(point.offset(self.height, self.width), state) {
                cost = total;
                least[point].get_or_insert(cost);
                moves(point, state, &mut next);
            }
        }
    }
}

/// A value for each cell in each state. Memory is taken a page at a time, when a search first gets there.
struct Table<S, V> {
    cells: usize,
    blank: V,
    /// Where each state's part of `pages` starts.
    states: BTreeMap<S, usize>,
    /// Most moves keep their state, so the last one is at hand.
    last: Option<(S, usize)>,
    /// Where each page starts in `values`, once it is there.
    pages: Vec<Option<u32>>,
    values: Vec<V>,
}

impl<S: Copy + Ord, V: Copy> Table<S, V> {
    fn new(cells: usize, blank: V) -> Self {
        Self { cells, blank, states: BTreeMap::new(), last: None, pages: Vec::new(), values: Vec::new() }
    }

    #[inline]
    fn at(&mut self, cell: usize, state: S) -> &mut V {
        let first_page = match self.last {
            Some((last, first_page)) if last == state => first_page,
            _ => self.switch_to(state),
        };
        let start = *self.pages[first_page + cell / PAGE].get_or_insert_with(|| {
            let start = self.values.len();
            self.values.resize(start + PAGE.min(self.cells), self.blank);
            u32::try_from(start).expect("a search reaches under 2^32 cells and states")
        });
        &mut self.values[start as usize + cell % PAGE]
    }

    fn switch_to(&mut self, state: S) -> usize {
        let first_page = *self.states.entry(state).or_insert_with(|| {
            let first_page = self.pages.len();
            self.pages.resize(first_page + self.cells / PAGE + 1, None);
            first_page
        });
        self.last = Some((state, first_page));
        first_page
    }
}
