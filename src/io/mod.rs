//! Reading an input and writing an answer.
//!
//! A line under `#[cfg(feature = "local")]` explains an error or forgives a spelling. No export has it.

mod board;
pub mod cells;
mod error;
mod grids;
mod input;
mod integer;
mod legend;
mod lines;
mod list;
mod output;
mod rows;
pub mod streams;
pub mod text;
mod value;

pub use error::{Error, Result};
pub use input::Input;
pub use integer::Integer;
pub use legend::{Legend, Piece};
pub use output::Output;
pub use value::Value;
