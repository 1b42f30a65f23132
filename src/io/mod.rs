//! Reading an input and writing an answer.

mod board;
mod cells;
pub mod error;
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
pub mod streams;
pub mod text;
mod value;

pub use error::{Error, Result};
pub use input::Input;
pub use integer::Integer;
pub use legend::{Legend, Piece};
pub use output::Output;
pub use value::Value;
