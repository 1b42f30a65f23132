//! Building programs, running them, and judging what they answer.

pub mod adapt;
pub mod artifacts;
pub mod build;
pub mod cargo;
mod command_line;
pub mod compare;
pub mod cut;
mod difference;
pub mod ending;
pub mod explain;
mod footprint;
pub mod harness;
pub mod languages;
mod limits;
mod numbered;
pub mod objection;
pub mod process;
pub mod program;
pub mod referee;
pub mod refusals;
pub mod rules;
pub mod source;
mod stack;
mod surroundings;
pub mod toolchain;
pub mod tools;
mod trial;
pub mod untried;

pub use command_line::split;
