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
//! and what they miss is left:
//!
//! ```text
//! second 1    second 3    second 5    second 7
//!   O.O..       ....O       OOO..       ....O
//! ```
//!
//! Blasts are mutual, so second 5 has every bomb of second 1, and those that it adds reach no
//! survivor of second 3. Second 7 is second 3 again, and two blasts answer any N. O(RC).

use gridkit::{BitGrid, Input, Legend, Output, Result, Solver};

#[cfg(feature = "local")]
mod local;

const CELLS: [u8; 2] = *b".O";
const LEGEND: Legend<0> = Legend { terrain: &CELLS, pieces: [] };

/// The cells that `bombs` empty. Neighbours do not stop each other.
fn blast(bombs: BitGrid) -> BitGrid {
    bombs.spread()
}

fn bombs_at(second: u64, planted: BitGrid) -> BitGrid {
    let survivors = |bombs| blast(bombs).complement();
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
