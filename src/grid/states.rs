//! Searches over states. A state is a point and whatever else matters, such as a direction or the keys held.

use super::{Grid, Point};
use std::collections::{BTreeMap, VecDeque};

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
        let (mut fewest, mut seen) = (Grid::new(self.height, self.width, None), Table::new(self.cells.len()));
        let (mut next, mut queue, mut steps) = (Vec::from_iter(starts), VecDeque::new(), 0u32);
        loop {
            // All that is in `next` is `steps` away: first the starts, and then the moves of one state.
            for &(point, state) in &next {
                let cell = point.offset(self.height, self.width);
                if !std::mem::replace(seen.at(cell, state), true) {
                    fewest.cells[cell].get_or_insert(steps);
                    queue.push_back((point, state, steps));
                }
            }
            let Some((point, state, so_far)) = queue.pop_front() else { return fewest };
            steps = so_far.checked_add(1).expect("the steps overflow a u32");
            next.clear();
            moves(point, state, &mut next);
        }
    }

    /// The least cost to each cell, in any state, or `None` where there is no way.
    ///
    /// Like [`bfs`](Self::bfs), and each move has its own cost. A start costs 0. O(moves × log costs). Panics if a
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
        let (mut least, mut best) = (Grid::new(self.height, self.width, None), Table::<S, u64>::new(self.cells.len()));
        let mut next = Vec::from_iter(starts.into_iter().map(|(point, state)| (point, state, 0)));
        let (mut heap, mut cost) = (RadixHeap::new(), 0u64);
        loop {
            for (point, state, more) in next.drain(..) {
                let total = cost.saturating_add(more);
                assert!(total < u64::MAX, "the cost {cost} + {more} at {point:?} overflows");
                let known = best.at(point.offset(self.height, self.width), state);
                // A cost is kept with its bits inverted, so that the table's 0 stands for no way.
                if total < !*known {
                    *known = !total;
                    heap.push(total, (point, state));
                }
            }
            let Some((total, (point, state))) = heap.pop() else { return least };
            // A cheaper way to this state may have come since.
            if !total == *best.at(point.offset(self.height, self.width), state) {
                cost = total;
                least[point].get_or_insert(cost);
                moves(point, state, &mut next);
            }
        }
    }
}

/// A heap for costs that never fall below the last one taken. It is faster than a binary one.
struct RadixHeap<T> {
    last: u64,
    /// A cost is in the bucket of its highest bit that differs from `last`. Bucket 0 has those equal to it.
    buckets: [Vec<(u64, T)>; 65],
}

impl<T> RadixHeap<T> {
    fn new() -> Self {
        Self { last: 0, buckets: std::array::from_fn(|_| Vec::new()) }
    }

    fn push(&mut self, cost: u64, item: T) {
        self.buckets[(u64::BITS - (cost ^ self.last).leading_zeros()) as usize].push((cost, item));
    }

    fn pop(&mut self) -> Option<(u64, T)> {
        if self.buckets[0].is_empty() {
            let lowest = std::mem::take(self.buckets.iter_mut().find(|bucket| !bucket.is_empty())?);
            self.last = lowest.iter().map(|&(cost, _)| cost).min()?;
            lowest.into_iter().for_each(|(cost, item)| self.push(cost, item));
        }
        self.buckets[0].pop()
    }
}

/// A value for each cell in each state, which is the default until it is set.
///
/// A state gets a whole grid when it is first met. Past `most_grids`, each gets only small pages of the cells that it reaches.
struct Table<S, V> {
    cells: usize,
    most_grids: usize,
    /// Sorted by state.
    grids: Vec<(S, Vec<V>)>,
    pages: BTreeMap<(S, usize), [V; PAGE]>,
}

const PAGE: usize = 8;

impl<S: Copy + Ord, V: Copy + Default> Table<S, V> {
    fn new(cells: usize) -> Self {
        let grids_in_16_mb = (16 << 20) / (cells * std::mem::size_of::<V>()).max(1);
        Self { cells, most_grids: grids_in_16_mb.clamp(64, 4096), grids: Vec::new(), pages: BTreeMap::new() }
    }

    #[inline]
    fn at(&mut self, cell: usize, state: S) -> &mut V {
        match self.grids.binary_search_by_key(&state, |&(state, _)| state) {
            Ok(index) => &mut self.grids[index].1[cell],
            Err(index) => self.without_grid(index, cell, state),
        }
    }

    #[cold]
    fn without_grid(&mut self, index: usize, cell: usize, state: S) -> &mut V {
        if self.grids.len() == self.most_grids {
            return &mut self.pages.entry((state, cell / PAGE)).or_default()[cell % PAGE];
        }
        // The system gives zeros only when they are first touched.
        self.grids.insert(index, (state, vec![V::default(); self.cells]));
        &mut self.grids[index].1[cell]
    }
}
