//! - Judge: BOJ
//!
//! One long list: its sum.

use gridkit::*;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    read!(input, count: usize, list: [i64; count]);
    output.number(list.iter().sum::<i64>());
    Ok(())
}

fn main() {
    run(solve)
}
