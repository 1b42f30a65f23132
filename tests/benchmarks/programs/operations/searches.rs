//! The searches. A 0 or a 1 is a wall, and a digit is also a cost.

use crate::{Data, Operation};
use gridkit::Point;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const START: Point = Point::new(0, 0);

/// Calls `visit` with the row, the column and the index of each cell beside one.
fn beside(side: usize, (row, column): (usize, usize), mut visit: impl FnMut((usize, usize), usize)) {
    for (row, column) in
        [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
    {
        if row < side && column < side {
            visit((row, column), row * side + column);
        }
    }
}

fn steps(data: &Data, stops_at_goal: bool) -> usize {
    let (side, mut steps, mut queue) = (data.side, vec![u32::MAX; data.flat.len()], VecDeque::from([(0, 0)]));
    steps[0] = 0;
    while let Some(at) = queue.pop_front() {
        if stops_at_goal && at == (side - 1, side - 1) {
            break;
        }
        let next = steps[at.0 * side + at.1] + 1;
        beside(side, at, |to, cell| {
            if data.flat[cell] > 1 && steps[cell] == u32::MAX {
                steps[cell] = next;
                queue.push_back(to);
            }
        });
    }
    steps[side * side - 1] as usize
}

fn cost(data: &Data, stops_at_goal: bool) -> usize {
    let (side, mut costs) = (data.side, vec![usize::MAX; data.flat.len()]);
    let mut heap = BinaryHeap::from([Reverse((0, (0, 0)))]);
    while let Some(Reverse((cost, at))) = heap.pop() {
        if stops_at_goal && at == (side - 1, side - 1) {
            break;
        }
        if cost <= costs[at.0 * side + at.1] {
            beside(side, at, |to, cell| {
                let total = cost + usize::from(data.flat[cell]);
                if total < costs[cell] {
                    costs[cell] = total;
                    heap.push(Reverse((total, to)));
                }
            });
        }
    }
    costs[side * side - 1]
}

fn regions(data: &Data, is_inside: impl Fn(u8) -> bool, are_joined: impl Fn(u8, u8) -> bool) -> usize {
    let (side, mut seen, mut regions) = (data.side, vec![false; data.flat.len()], Vec::new());
    for start in (0..side * side).filter(|&cell| is_inside(data.flat[cell])) {
        if !std::mem::replace(&mut seen[start], true) {
            let (mut region, mut done) = (vec![(start / side, start % side)], 0);
            while let Some(&at) = region.get(done) {
                beside(side, at, |to, cell| {
                    if !seen[cell] && are_joined(data.flat[at.0 * side + at.1], data.flat[cell]) {
                        seen[cell] = true;
                        region.push(to);
                    }
                });
                done += 1;
            }
            regions.push(region);
        }
    }
    regions.len()
}

fn open_moves(data: &Data) -> impl Fn(Point, (), &mut Vec<(Point, ())>) + '_ {
    |at, (), next| {
        for to in data.grid.neighbours(at) {
            if data.grid[to] > 1 {
                next.push((to, ()));
            }
        }
    }
}

fn paid_moves(data: &Data) -> impl Fn(Point, (), &mut Vec<(Point, (), u64)>) + '_ {
    |at, (), next| next.extend(data.grid.neighbours(at).map(|to| (to, (), data.grid[to].into())))
}

#[rustfmt::skip]
pub const ALL: &[Operation] = &[
    ("distances",
        |d| d.grid.distances([START], |_, to| d.grid[to] > 1)[d.grid.last_point()].unwrap() as usize,
        |d| steps(d, false)),
    ("bfs", |d| d.grid.bfs([(START, ())], open_moves(d))[d.grid.last_point()].unwrap() as usize, |d| steps(d, false)),
    ("bfs_to",
        |d| d.grid.bfs_to([(START, ())], open_moves(d), |at, ()| at == d.grid.last_point()).unwrap().cost as usize,
        |d| steps(d, true)),
    ("dijkstra",
        |d| d.grid.dijkstra([(START, ())], paid_moves(d))[d.grid.last_point()].unwrap() as usize,
        |d| cost(d, false)),
    ("dijkstra_to",
        |d| d.grid.dijkstra_to([(START, ())], paid_moves(d), |at, ()| at == d.grid.last_point()).unwrap().cost as usize,
        |d| cost(d, true)),
    ("regions", |d| d.grid.regions(|at| d.grid[at] > 3).len(), |d| regions(d, |cell| cell > 3, |_, to| to > 3)),
    ("regions_by",
        |d| d.grid.regions_by(|one, other| d.grid[one] / 5 == d.grid[other] / 5).len(),
        |d| regions(d, |_| true, |one, other| one / 5 == other / 5)),
];
