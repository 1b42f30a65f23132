//! Bomberman for huge inputs: `cargo run --release --example bomberman-fast`. `main.rs` has the rules and the proof.
//!
//! A `BitGrid` holds a bit for each cell, so a blast takes 64 cells a step. O(RC / 64), after reading.

use gridkit::{BitGrid, Input, Legend, Output, Result, Solver};

const CELLS: [u8; 2] = *b".O";
const LEGEND: Legend<0> = Legend { terrain: &CELLS, pieces: [] };

/// What is left of a full grid after `bombs` explode.
fn survivors(bombs: BitGrid) -> BitGrid {
    bombs.spread().complement()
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
    Solver::single(read, answer).run();
}
