//! Ricochet for huge inputs: `cargo run --release --example ricochet-fast`. `main.rs` has the rules.
//!
//! A shortest route turns at every stop: going on is blocked, and sliding back ends where the move
//! before could have ended. So each stop costs two slides, and `Walls` finds the end of a slide
//! without walking it. Linear in the board.

use gridkit::Direction::{self, Down, Left, Right, Up};
use gridkit::{BitGrid, Input, Legend, Output, Point, Result, Solver, Walls};

const LEGEND: Legend<2> = Legend { terrain: b".D", pieces: [("robot", b"R"), ("goal", b"G")] };

struct Board {
    obstacles: BitGrid,
    robot: Point,
    goal: Point,
}

/// A cell where the robot stands, and the way of its next move.
#[derive(Clone, Copy)]
struct Stop {
    point: Point,
    goes_sideways: bool,
}

/// Where the robot stops: one cell before the first obstacle, or the edge.
#[inline(always)]
fn slide(walls: &Walls, from: Point, direction: Direction) -> Point {
    walls.first_blocked(from, direction).step(direction.opposite())
}

#[inline(always)]
fn next_stops(walls: &Walls, from: Stop) -> [Stop; 2] {
    let ends = if from.goes_sideways {
        [slide(walls, from.point, Left), slide(walls, from.point, Right)]
    } else {
        [slide(walls, from.point, Up), slide(walls, from.point, Down)]
    };
    ends.map(|point| Stop { point, goes_sideways: !from.goes_sideways })
}

/// Out of line, so that its loop does not compete with the reader for registers.
#[inline(never)]
fn fewest_moves(board: Board) -> Option<i32> {
    let mut seen = BitGrid::new(board.obstacles.height(), board.obstacles.width());
    seen.insert(board.robot);
    let walls = board.obstacles.into_walls();

    // The queue holds the stops that take exactly `moves` moves. The first move may go either way.
    let mut queue = [true, false].map(|goes_sideways| Stop { point: board.robot, goes_sideways }).to_vec();
    let mut reached = Vec::new();
    let mut moves = 0;
    while !seen.contains(board.goal) {
        if queue.is_empty() {
            return None;
        }
        for stop in queue.drain(..) {
            reached.extend(next_stops(&walls, stop));
        }
        keep_first_visits(&mut reached, &mut seen);
        queue.append(&mut reached);
        moves += 1;
    }
    Some(moves)
}

/// Marks the stops as seen, and drops those that had been seen before.
fn keep_first_visits(stops: &mut Vec<Stop>, seen: &mut BitGrid) {
    let mut is_new = vec![false; stops.len()];
    for (stop, is_new) in stops.iter().zip(&mut is_new) {
        *is_new = seen.insert(stop.point);
    }
    // This is `retain` without an `if`, which the processor would guess wrong half of the time.
    let mut kept = 0;
    for (index, is_new) in is_new.into_iter().enumerate() {
        stops[kept] = stops[index];
        kept += usize::from(is_new);
    }
    stops.truncate(kept);
}

fn read(input: &mut Input) -> Result<Board> {
    let (obstacles, [robot, goal]) = input.board(&LEGEND)?;
    Ok(Board { obstacles, robot: robot.point, goal: goal.point })
}

fn answer(board: Board, output: &mut Output) {
    output.number(fewest_moves(board).unwrap_or(-1)).text("\n");
}

fn main() {
    Solver::single(read, answer).run();
}
