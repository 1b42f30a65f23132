//! Grids, directions and forgiving input for competitive programming.
//!
//! A solution reads from an [`Input`] and writes to an [`Output`]. This one finds the shortest way
//! through a maze:
//!
//! ```no_run
//! use gridkit::*;
//!
//! fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
//!     read!(input, height: usize, width: usize);
//!     let maze = input.symbol_grid(height, width)?;
//!     let steps = maze.distances(maze.find(&b'S'), |_, to| maze[to] != b'#');
//!     output.number(steps[(height - 1, width - 1)].map_or(-1, i64::from));
//!     Ok(())
//! }
//!
//! fn main() {
//!     run(solve)
//! }
//! ```
//!
//! | For | Use |
//! |---|---|
//! | One case, SWEA's numbered cases, or a Programmers function | [`run`], [`run_numbered`], [`run_function`] |
//! | Reading numbers, words and lists | [`read!`] |
//! | Any grid | [`Grid`], [`Point`], [`Direction`] |
//! | Pictures under `--trace`, and random inputs | [`trace!`], [`local::Random`] |

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod grid;
mod io;
#[cfg(feature = "local")]
pub mod local;

pub use grid::{Direction, Grid, Point, Route};
pub use io::{run, run_function, run_numbered, Error, Input, Output, Point1, Result, Usize1, Value};

/// An export draws nothing.
#[cfg(not(feature = "local"))]
#[macro_export]
macro_rules! trace {
    ($($any:tt)*) => {{}};
}
