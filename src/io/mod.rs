//! Reading an input and writing an answer.

mod cells;
mod error;
#[cfg(feature = "local")]
mod explain;
mod grid_reader;
mod grid_writer;
mod input;
mod integer;
mod legend;
mod lines;
mod list;
mod output;
mod plain_grids;
mod source;
pub mod text;
mod unsized_grid;
mod value;

pub use error::{Error, Result};
pub use input::Input;
pub use integer::Integer;
pub use legend::{Legend, Piece};
pub use output::Output;
pub use value::Value;
