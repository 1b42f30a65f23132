//! Searches with many states. The arguments are a search's name, and `library` or `hand`.
//!
//! Both ways get the same moves, so only the table of states and the queue differ.

use gridkit::{Grid, Point};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const START: Point = Point::new(0, 0);

/// Walks or waits on 10 x 10. The state is the time, up to 100,000.
fn counter(by_hand: bool) -> Option<u64> {
    const LAST: usize = 100_000;
    let grid = Grid::new(10, 10, ());
    let moves = |at: Point, time, next: &mut Vec<_>| {
        if time < LAST {
            next.push((at, time + 1));
            next.extend(grid.neighbours(at).map(|to| (to, time + 1)));
        }
    };
    if !by_hand {
        return grid.bfs([(START, 0)], moves)[grid.last_point()].map(u64::from);
    }
    let (mut seen, mut queue) = (vec![[[false; 10]; 10]; LAST + 1], VecDeque::from([(START, 0)]));
    let (mut next, mut first) = (Vec::new(), None);
    while let Some((at, time)) = queue.pop_front() {
        first = first.or((at == grid.last_point()).then_some(time as u64));
        moves(at, time, &mut next);
        for (to, time) in next.drain(..) {
            let is_seen = &mut seen[time][to.row as usize][to.column as usize];
            if !*is_seen {
                *is_seen = true;
                queue.push_back((to, time));
            }
        }
    }
    first
}

/// Pays tolls on 100 x 100. The state is which of ten keys are held.
fn masks(by_hand: bool) -> Option<u64> {
    let tolls =
        Grid::from_fn(100, 100, |at| (at.row * at.row * 7 + at.column * 13 + at.row * at.column) as u64 % 9 + 1);
    let keys =
        Grid::from_fn(100, 100, |at| usize::from(at.row % 10 == 3 && at.column == at.row * 43 % 100) << (at.row / 10));
    let moves = |at, held: usize| {
        tolls.neighbours(at).map(move |to| (to, held)).map(|(to, held)| (to, held | keys[to], tolls[to]))
    };
    if !by_hand {
        return tolls.dijkstra([(START, 0)], |at, held, next| next.extend(moves(at, held)))[tolls.last_point()];
    }
    let mut costs = vec![[[u64::MAX; 100]; 100]; 1024];
    let mut heap = BinaryHeap::from([Reverse((0, 0, START))]);
    while let Some(Reverse((cost, held, at))) = heap.pop() {
        if cost <= costs[held][at.row as usize][at.column as usize] {
            for (to, held, toll) in moves(at, held) {
                let known = &mut costs[held][to.row as usize][to.column as usize];
                if cost + toll < *known {
                    *known = cost + toll;
                    heap.push(Reverse((cost + toll, held, to)));
                }
            }
        }
    }
    costs.iter().map(|costs| costs[99][99]).min()
}

/// A million states, of which each reaches four cells of 1000 x 1000.
fn thin() -> Option<u64> {
    let grid = Grid::new(1000, 1000, ());
    let home = |state: i32| Point::new(state % 997, state / 997 % 1000);
    let costs = grid.dijkstra([(START, 0)], |at, state, next| {
        if at.row < home(state).row + 3 {
            next.push((at + Point::new(1, 0), state, 1));
        } else if state < 1_000_000 {
            next.push((home(state + 1), state + 1, 1));
        }
    });
    costs[grid.last_point()]
}

fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    let by_hand = arguments[2] == "hand";
    let answer = match &arguments[1][..] {
        "counter" => counter(by_hand),
        "masks" => masks(by_hand),
        _ => thin(),
    };
    println!("{answer:?}");
}
