//! Grids, directions and forgiving input for competitive programming.
//!
//! A solution reads from an [`Input`] and writes to an [`Output`]. This one finds the shortest way
//! through a maze:
//!
//! ```no_run
//! use gridkit::{Input, Output, Result};
//!
//! fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
//!     let (height, width) = (input.size("N")?, input.size("M")?);
//!     let maze = input.symbol_grid(height, width)?;
//!     let steps = maze.distances(maze.find(&b'S'), |_, to| maze[to] != b'#');
//!     output.number(steps[(height - 1, width - 1)].map_or(-1, i64::from));
//!     Ok(())
//! }
//!
//! fn main() {
//!     gridkit::run(solve)
//! }
//! ```
//!
//! | For | Use |
//! |---|---|
//! | One case, SWEA's numbered cases, or a Programmers function | [`run`], [`run_numbered`], [`run_function`] |
//! | A solution with a generator and pictures | [`Solver`] |
//! | Any grid | [`Grid`], [`Point`], [`Direction`] |
//! | A grid where speed needs more | [`BitGrid`], [`Walls`], [`Terrain`] |

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod fast;
mod grid;
mod io;
#[cfg(feature = "local")]
pub mod local;
mod solver;

pub use fast::{BitGrid, Spot, Terrain, WallKinds, Walls};
pub use grid::{Direction, Grid, Point};
pub use io::{Error, Input, Integer, Legend, Output, Piece, Result, Value};
pub use solver::{run, run_function, run_numbered, Solver};
