//! Reading an input and writing an answer.

mod error;
mod grid_value;
mod grids;
mod input;
mod output;
mod read;
mod rows;
mod run;
pub mod source;
pub mod value;

pub use error::{Error, Result};
pub use input::Input;
pub use output::Output;
pub use read::{Point1, Usize1};
pub use run::{run, run_function, run_numbered};
pub use value::Value;
