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
//! stop: going on is blocked, and sliding back ends where the move before could have ended. So each
//! stop costs two slides. O(HW(H + W)) at worst.

use gridkit::{Direction, Grid, Input, Legend, Output, Point, Result, Solver};
use std::collections::VecDeque;

#[cfg(feature = "local")]
mod local;

const EMPTY: u8 = b'.';
const OBSTACLE: u8 = b'D';
const LEGEND: Legend<2> = Legend { terrain: &[EMPTY, OBSTACLE], pieces: [("robot", b"R"), ("goal", b"G")] };

struct Board {
    /// The terrain alone. The cells under the robot and the goal are empty.
    cells: Grid<u8>,
    robot: Point,
    goal: Point,
}

/// Where the robot stops: on the last cell before an obstacle or the edge.
fn slide(cells: &Grid<u8>, from: Point, direction: Direction) -> Point {
    cells.ray(from, direction).take_while(|&cell| cells[cell] != OBSTACLE).last().unwrap_or(from)
}

fn fewest_moves(board: &Board) -> Option<i32> {
    let mut seen = board.cells.map(|_| false);
    seen[board.robot] = true;
    // A stop, the move that led there, and how many moves that took.
    // The start is there twice, since the turns from `Up` and from `Left` are all four directions.
    let mut queue = VecDeque::from([(board.robot, Direction::Up, 0), (board.robot, Direction::Left, 0)]);
    while let Some((from, last_move, moves)) = queue.pop_front() {
        if from == board.goal {
            return Some(moves);
        }
        for direction in [last_move.turn_left(), last_move.turn_right()] {
            let stop = slide(&board.cells, from, direction);
            if !seen[stop] {
                seen[stop] = true;
                queue.push_back((stop, direction, moves + 1));
            }
        }
    }
    None
}

fn read(input: &mut Input) -> Result<Board> {
    let (cells, [robot, goal]) = input.board(&LEGEND)?;
    Ok(Board { cells, robot: robot.point, goal: goal.point })
}

fn answer(board: Board, output: &mut Output) {
    output.number(fewest_moves(&board).unwrap_or(-1)).text("\n");
}

fn main() {
    let solver = Solver::single(read, answer);
    #[cfg(feature = "local")]
    local::TOOLS.serve(solver);
    solver.run();
}
