//! Standard input, and the end of a run that fails.

use std::fmt::Display;
#[cfg(not(feature = "local"))]
use std::io::BufRead;
use std::io::Write;

#[cfg(feature = "local")]
pub use crate::local::stdin::read_lines;

/// The next line of standard input with an LF at its end, or nothing at the end of the input.
#[cfg(not(feature = "local"))]
pub fn read_lines(_number: usize) -> Vec<u8> {
    let line = std::io::stdin().lock().split(b'\n').next().transpose().unwrap_or_else(|cause| fail(cause));
    line.map_or(Vec::new(), |line| [line.strip_suffix(b"\r").unwrap_or(&line), b"\n"].concat())
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn fail(cause: impl Display) -> ! {
    let _ = writeln!(std::io::stderr(), "error: {cause}");
    std::process::exit(1)
}
