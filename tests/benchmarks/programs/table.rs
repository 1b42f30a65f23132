//! - Judge: BOJ
//!
//! A square table of single digits with spaces: its sum.

use gridkit::*;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    read!(input, side: usize);
    let table: Grid<i32> = input.number_grid(side, side)?;
    output.number(table.values().sum::<i32>());
    Ok(())
}

fn main() {
    run(solve)
}
