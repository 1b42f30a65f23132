//! Reading an input and writing an answer.

mod grids;
pub mod input;
mod output;
mod run;
pub mod value;

pub use input::{Error, Input, Result};
pub use output::Output;
pub use run::{run, run_function, run_numbered};
pub use value::Value;
