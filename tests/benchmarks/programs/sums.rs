//! - Judge: BOJ
//!
//! Many short lines in and out: the sum of each pair.

use gridkit::*;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    read!(input, count: usize);
    for _ in 0..count {
        read!(input, a: i64, b: i64);
        writeln!(output, "{}", a + b);
    }
    Ok(())
}

fn main() {
    run(solve)
}
