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
//! The input is the board, as an array of strings like `["R..", "..D", ".G."]` or as one row a line.
//!
//! Search breadth first over the cells where the robot can stop. A shortest route turns at every
//! stop: going on is blocked, and sliding back ends where the move before could have ended. So each
//! stop costs two slides. O(HW(H + W)) at worst.

use gridkit::*;

const OBSTACLE: u8 = b'D';
const SEEN: u8 = b'o';

/// Where the robot stops: on the last cell before an obstacle or the edge.
fn slide(board: &Grid<u8>, from: Point, direction: Direction) -> Point {
    board.ray(from, direction).take_while(|&cell| board[cell] != OBSTACLE).last().unwrap_or(from)
}

fn fewest_moves(mut board: Grid<u8>, robot: Point, goal: Point) -> Option<i32> {
    board[robot] = SEEN;
    // The newest stops, each with the move that led there.
    // The start is there twice, since the turns from `Up` and from `Left` are all four directions.
    let (mut stops, mut moves) = (vec![(robot, Direction::Up), (robot, Direction::Left)], 0);
    while board[goal] != SEEN && !stops.is_empty() {
        for (from, last_move) in std::mem::take(&mut stops) {
            for direction in [last_move.turn_left(), last_move.turn_right()] {
                let stop = slide(&board, from, direction);
                if board[stop] != SEEN {
                    board[stop] = SEEN;
                    stops.push((stop, direction));
                }
            }
        }
        moves += 1;
        trace!(board, "the stops (o) up to move {moves}");
    }
    (board[goal] == SEEN).then_some(moves)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let board = input.grid_of_rows(b".DRG")?;
    let the_only = |symbol: u8, name: &str| match Vec::from_iter(board.find_all(&symbol))[..] {
        [point] => Ok(point),
        [] => Err(input.error(&format!("the board has no {name}, expected one"))),
        [_, second, ..] => Err(input.error(&format!("row {} has a second {name}, expected one", second.row + 1))),
    };
    let (robot, goal) = (the_only(b'R', "robot (R)")?, the_only(b'G', "goal (G)")?);
    trace!(board, "the start");
    output.number(fewest_moves(board, robot, goal).unwrap_or(-1));
    Ok(())
}

fn main() {
    run(solve)
}
