//! Grids, directions and forgiving input for competitive programming.
//!
//! A solution is two functions that a [`Solver`] runs: one reads a case from an [`Input`], and one
//! writes its answer to an [`Output`].
//!
//! ```
//! use gridkit::{BitGrid, Direction, Input, Legend};
//!
//! const ROOM: Legend<1> = Legend { terrain: b".#", pieces: [("ball", b"o")] };
//!
//! let (rocks, [ball]): (BitGrid, _) = Input::new("o...#.").board(&ROOM)?;
//! let rock = rocks.into_walls().first_blocked(ball.point, Direction::Right);
//! assert_eq!(rock.column, 4);
//! # Ok::<(), gridkit::Error>(())
//! ```

#![deny(unsafe_code)]
#![warn(missing_docs)]

mod array;
mod bit_grid;
mod bits;
mod board;
mod direction;
mod error;
mod grid;
#[cfg(not(target_arch = "wasm32"))]
mod host;
mod input;
mod integer;
mod lanes;
mod legend;
#[cfg(feature = "local")]
pub mod local;
mod output;
mod point;
mod rows;
mod solver;
mod source;
mod terrain;
mod text;
mod value;
mod walls;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(target_arch = "wasm32")]
use wasm as host;

pub use bit_grid::BitGrid;
pub use direction::Direction;
pub use error::{Error, Result};
pub use grid::Grid;
pub use input::Input;
pub use integer::Integer;
pub use legend::{Legend, Piece};
pub use output::Output;
pub use point::Point;
pub use solver::Solver;
pub use terrain::{Spot, Terrain, WallKinds};
pub use value::Value;
pub use walls::Walls;
