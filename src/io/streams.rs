//! Standard input, and the end of a run that fails.

use std::fmt::Display;
use std::io::Write;

#[cfg(feature = "local")]
pub use crate::local::stdin::read_lines;

/// The next line of standard input with an LF at its end, or nothing at the end of the input.
#[cfg(not(feature = "local"))]
pub fn read_lines(number: usize) -> Vec<u8> {
    let Some(line) = std::io::stdin().lines().next() else { return Vec::new() };
    (line.unwrap_or_else(|cause| fail(format_args!("line {number}: {cause}"))) + "\n").into_bytes()
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn fail(cause: impl Display) -> ! {
    let _ = writeln!(std::io::stderr(), "error: {cause}");
    std::process::exit(1)
}
