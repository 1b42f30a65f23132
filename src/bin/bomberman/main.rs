//! # 봄버맨 (Bomberman)
//!
//! - Judge: BOJ 16918
//! - Link: <https://www.acmicpc.net/problem/16918>
//! - Time limit: 2 s
//!
//! Bombs (`O`) explode three seconds after they were planted, and empty their own cell and the four
//! beside it. Every even second, each empty cell (`.`) gets a bomb. Print the grid after N seconds.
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

use gridkit::{BitGrid, Input, Legend, Output, Result, Solver};

#[cfg(feature = "local")]
mod local;

const CELLS: [u8; 2] = *b".O";
const LEGEND: Legend<0> = Legend { terrain: &CELLS, pieces: [] };

/// The cells that `bombs` empty. Neighbours do not stop each other.
fn blast(bombs: BitGrid) -> BitGrid {
    bombs.spread()
}

/// What is left of a full grid after `bombs` explode.
fn survivors(bombs: BitGrid) -> BitGrid {
    blast(bombs).complement()
}

fn bombs_at(second: u64, planted: BitGrid) -> BitGrid {
    match (second, second % 4) {
        (0 | 1, _) => planted,
        (_, 3) => survivors(planted),
        (_, 1) => survivors(survivors(planted)),
        _ => BitGrid::new(planted.height(), planted.width()).complement(),
    }
}

fn read(input: &mut Input) -> Result<(BitGrid, u64)> {
    let height = input.size("the number of rows")?;
    let width = input.size("the number of columns")?;
    let seconds = input.number("the number of seconds")?;
    let (planted, []) = input.grid(height, width, &LEGEND)?;
    Ok((planted, seconds))
}

fn answer((planted, seconds): (BitGrid, u64), output: &mut Output) {
    output.bit_grid(&bombs_at(seconds, planted), CELLS);
}

fn main() {
    let solver = Solver::single(read, answer);
    #[cfg(feature = "local")]
    local::TOOLS.serve(solver);
    solver.run();
}
