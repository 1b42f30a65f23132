//! # 리코쳇 로봇 (Ricochet Robot)
//!
//! - Judge: Programmers 169199
//! - Link: <https://school.programmers.co.kr/learn/courses/30/lessons/169199>
//! - Time limit: 1 s
//! - Signature: `int solution(vector<string> board)`
//!
//! A robot (`R`) slides until an obstacle (`D`) or the edge stops it. Find the fewest moves that
//! leave it on the goal (`G`), or -1. Sliding over the goal does not count.
//!
//! Search breadth first over the cells where the robot can stop. A shortest route turns at every
//! stop, since sliding back ends where the move before could have ended. So each stop costs two
//! slides, and `Walls` finds the end of a slide without walking it. Linear in the board.

use gridkit::Direction::{self, Down, Left, Right, Up};
use gridkit::{BitGrid, Input, Legend, Output, Point, Result, Solver, Walls};

#[cfg(feature = "local")]
mod local;

const LEGEND: Legend<2> = Legend { terrain: b".D", pieces: [("robot", b"R"), ("goal", b"G")] };

#[derive(Clone)]
struct Board {
    obstacles: BitGrid,
    robot: Point,
    goal: Point,
}

#[inline(always)]
fn slide(walls: &Walls, from: Point, direction: Direction) -> Point {
    walls.first_blocked(from, direction).step(direction.opposite())
}

/// Shows `on_move` the new stops after each number of moves, from 0 on.
fn fewest_moves(board: Board, mut on_move: impl FnMut([&[Point]; 2])) -> Option<i32> {
    let mut seen = BitGrid::new(board.obstacles.height(), board.obstacles.width());
    seen.insert(board.robot);
    let walls = &board.obstacles.into_walls();

    // The newest stops, by the way that the robot is to leave them.
    let (mut up_down, mut sideways) = (vec![board.robot], vec![board.robot]);
    let mut moves = 0;
    while !seen.contains(board.goal) {
        if up_down.is_empty() && sideways.is_empty() {
            return None;
        }
        on_move([&up_down, &sideways]);
        seen.explore(&mut up_down, move |stop| [slide(walls, stop, Up), slide(walls, stop, Down)]);
        seen.explore(&mut sideways, move |stop| [slide(walls, stop, Left), slide(walls, stop, Right)]);
        std::mem::swap(&mut up_down, &mut sideways);
        moves += 1;
    }
    Some(moves)
}

fn read(input: &mut Input) -> Result<Board> {
    let (obstacles, [robot, goal]) = input.board(&LEGEND)?;
    Ok(Board { obstacles, robot: robot.point, goal: goal.point })
}

fn answer(board: Board, output: &mut Output) {
    output.number(fewest_moves(board, |_| {}).unwrap_or(-1)).text("\n");
}

fn main() {
    let solver = Solver::single(read, answer);
    #[cfg(feature = "local")]
    local::TOOLS.serve(solver);
    solver.run();
}
