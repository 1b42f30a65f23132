//! Building programs, running them, and judging what they answer.

pub mod artifacts;
pub mod cargo;
mod command_line;
mod compare;
mod difference;
pub mod ending;
pub mod explain;
pub mod harness;
pub mod languages;
pub mod process;
pub mod program;
pub mod referee;
pub mod source;
mod stack;
pub mod toolchain;
pub mod tools;

pub use command_line::split;
