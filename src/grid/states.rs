//! Searches over states. A state is a point and whatever else matters, such as a direction or the keys held.

use super::heap::RadixHeap;
use super::seen::{Key, Seen};
use super::{Grid, Point};
use std::collections::VecDeque;
use std::ops::ControlFlow;

/// The way to a goal that [`Grid::bfs_to`] or [`Grid::dijkstra_to`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<S> {
    /// The number of moves, or the sum of their costs.
    pub cost: u64,
    /// From a start to the goal, both included.
    pub states: Vec<(Point, S)>,
}

/// A state that a search has reached. It takes 12 bytes.
#[derive(Clone, Copy)]
struct Visit {
    key: Key,
    /// The number of the visit that led here, or `START`.
    parent: u32,
}

const START: u32 = u32::MAX;

/// The states that lead to the last of `visits`.
fn way_to_last<S: Copy + Ord>(visits: &[Visit], seen: &Seen<S>) -> Vec<(Point, S)> {
    let backwards = std::iter::successors(visits.last(), |visit| visits.get(visit.parent as usize));
    let mut states = Vec::from_iter(backwards.map(|visit| seen.state_of(visit.key)));
    states.reverse();
    states
}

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
        let (mut fewest, mut seen) = (Grid::new(self.height, self.width, None), Seen::new(self));
        let (mut next, mut queue, mut steps) = (Vec::from_iter(starts), VecDeque::new(), 0);
        loop {
            // All that is in `next` is `steps` away: first the starts, and then the moves of one state.
            for &(point, state) in &next {
                let key = seen.key(point, state);
                if seen.insert(key) {
                    fewest.cells[key.cell as usize].get_or_insert(steps);
                    queue.push_back((point, state, steps));
                }
            }
            let Some((point, state, so_far)) = queue.pop_front() else { return fewest };
            steps = so_far + 1;
            next.clear();
            moves(point, state, &mut next);
        }
    }

    /// Like [`bfs`](Self::bfs), up to the first state that `is_goal`. The states may be endless, if one is reached.
    ///
    /// ```
    /// use gridkit::{Grid, Point};
    ///
    /// // Be back at the start after at least three moves. The state is the time.
    /// let (grid, start) = (Grid::new(1, 2, ()), Point::new(0, 0));
    /// let moves = |at, time: u32, next: &mut Vec<_>| next.extend(grid.neighbours(at).map(|to| (to, time + 1)));
    /// let route = grid.bfs_to([(start, 0)], moves, |at, time| at == start && time >= 3).unwrap();
    /// assert_eq!((route.cost, route.states[1]), (4, (Point::new(0, 1), 1)));
    /// ```
    #[track_caller]
    pub fn bfs_to<S: Copy + Ord>(
        &self,
        starts: impl IntoIterator<Item = (Point, S)>,
        mut moves: impl FnMut(Point, S, &mut Vec<(Point, S)>),
        mut is_goal: impl FnMut(Point, S) -> bool,
    ) -> Option<Route<S>> {
        let (mut visits, mut seen) = (Vec::new(), Seen::new(self));
        let (mut next, mut parent) = (Vec::from_iter(starts), START);
        loop {
            for &(point, state) in &next {
                let key = seen.key(point, state);
                if seen.insert(key) {
                    visits.push(Visit { key, parent });
                    if is_goal(point, state) {
                        let states = way_to_last(&visits, &seen);
                        return Some(Route { cost: states.len() as u64 - 1, states });
                    }
                }
            }
            // The visits are the queue too. After `START` comes 0.
            parent = parent.wrapping_add(1);
            let (point, state) = seen.state_of(visits.get(parent as usize)?.key);
            next.clear();
            moves(point, state, &mut next);
        }
    }

    /// The least cost to each cell, in any state, or `None` where there is no way.
    ///
    /// Like [`bfs`](Self::bfs), and each move has its own cost. A start costs 0. Panics if a sum overflows.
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
        moves: impl FnMut(Point, S, &mut Vec<(Point, S, u64)>),
    ) -> Grid<Option<u64>> {
        let mut least = Grid::new(self.height, self.width, None);
        visit_by_cost(&mut Seen::new(self), starts, moves, |cost, visit, _| {
            least.cells[visit.key.cell as usize].get_or_insert(cost);
            ControlFlow::Continue(())
        });
        least
    }

    /// Like [`dijkstra`](Self::dijkstra), up to the cheapest state that `is_goal`, as in [`bfs_to`](Self::bfs_to).
    ///
    /// ```
    /// let tolls = gridkit::Grid::from_rows([[0, 9], [2, 1]]);
    /// let moves = |at, (), next: &mut Vec<_>| next.extend(tolls.neighbours(at).map(|to| (to, (), tolls[to])));
    /// let route = tolls.dijkstra_to([((0, 0).into(), ())], moves, |at, ()| at == tolls.last_point()).unwrap();
    /// assert_eq!((route.cost, tolls[route.states[1].0]), (3, 2));
    /// ```
    #[track_caller]
    pub fn dijkstra_to<S: Copy + Ord>(
        &self,
        starts: impl IntoIterator<Item = (Point, S)>,
        moves: impl FnMut(Point, S, &mut Vec<(Point, S, u64)>),
        mut is_goal: impl FnMut(Point, S) -> bool,
    ) -> Option<Route<S>> {
        let (mut visits, mut seen) = (Vec::new(), Seen::new(self));
        let cost = visit_by_cost(&mut seen, starts, moves, |_, visit, (point, state)| {
            visits.push(visit);
            if is_goal(point, state) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Some(Route { cost, states: way_to_last(&visits, &seen) })
    }
}

/// Calls `on_visit` once for each state, the cheapest first. If that breaks, it gives the cost there.
#[track_caller]
fn visit_by_cost<S: Copy + Ord>(
    seen: &mut Seen<S>,
    starts: impl IntoIterator<Item = (Point, S)>,
    mut moves: impl FnMut(Point, S, &mut Vec<(Point, S, u64)>),
    mut on_visit: impl FnMut(u64, Visit, (Point, S)) -> ControlFlow<()>,
) -> Option<u64> {
    let (mut heap, mut next, mut number) = (RadixHeap::new(), Vec::new(), 0);
    for (point, state) in starts {
        heap.push(0, Visit { key: seen.key(point, state), parent: START });
    }
    loop {
        let (cost, visit) = heap.pop()?;
        // A cheaper way to this state may have come first.
        if !seen.insert(visit.key) {
            continue;
        }
        let (point, state) = seen.state_of(visit.key);
        if on_visit(cost, visit, (point, state)).is_break() {
            return Some(cost);
        }
        moves(point, state, &mut next);
        for (point, state, more) in next.drain(..) {
            let key = seen.key(point, state);
            if !seen.contains(key) {
                heap.push(cost.checked_add(more).expect("a cost overflows"), Visit { key, parent: number });
            }
        }
        number += 1;
    }
}
