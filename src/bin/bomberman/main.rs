//! # 봄버맨 (Bomberman)
//!
//! - Judge: BOJ 16918
//! - Link: <https://www.acmicpc.net/problem/16918>
//! - Time limit: 2 s
//!
//! Bombs (`O`) explode three seconds after they were planted, and empty their own cell and the four
//! beside it. Every even second, each empty cell (`.`) gets a bomb. Print the grid after N seconds.
//!
//! The input is `R C N`, and then R rows of C cells. A bomb is the letter O, and not a zero.
//!
//! At even seconds the grid is full. At odd ones, the bombs of two seconds ago explode together,
//! and the cells that they miss keep their bombs. Call those cells the survivors:
//!
//! ```text
//! second 1    second 3    second 5    second 7
//!   O.O..       ....O       OOO..       ....O
//!     A           B           C           D
//! ```
//!
//! B is the survivors of A, C those of B, and D those of C. Then D is always B:
//!
//! 1. Reach is mutual: if a bomb at x would hit y, then a bomb at y would hit x.
//! 2. No bomb of A hits a cell of B. So by 1, no bomb of B hits a cell of A, and C has all of A.
//! 3. In the same way, one step later, D has all of B.
//! 4. C has all of A, so it hits all that A hits. D therefore has nothing that B lacks.
//!
//! From second 3 on, the odd seconds are B, C, B, C and so on. Two blasts answer any N. O(RC).

use gridkit::*;

const EMPTY: u8 = b'.';
const BOMB: u8 = b'O';

/// What is left of a full grid after the bombs of `planted` explode.
fn survivors(planted: &Grid<u8>) -> Grid<u8> {
    let mut grid = planted.map(|_| BOMB);
    for bomb in planted.points().filter(|&point| planted[point] == BOMB) {
        grid[bomb] = EMPTY;
        for beside in grid.neighbours(bomb) {
            grid[beside] = EMPTY;
        }
    }
    trace!(grid, "the survivors of a blast");
    grid
}

fn grid_at(second: u64, planted: &Grid<u8>) -> Grid<u8> {
    match (second, second % 4) {
        (0 | 1, _) => planted.clone(),
        (_, 3) => survivors(planted),
        (_, 1) => survivors(&survivors(planted)),
        _ => planted.map(|_| BOMB),
    }
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    read!(input, height: usize, width: usize, seconds: u64);
    let planted = input.grid(height, width, &[EMPTY, BOMB])?;
    trace!(planted, "the first bombs");
    output.text(grid_at(seconds, &planted).text());
    Ok(())
}

fn main() {
    run(solve)
}
