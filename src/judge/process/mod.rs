//! Starting other programs. It knows no language and no problem.
//!
//! `runner` runs one under limits, and `ending` says how it ended. `tools` finds compilers, and `toolchain` Rust's own.

pub mod artifacts;
pub mod command_line;
pub mod ending;
pub mod runner;
pub mod stack;
pub mod toolchain;
pub mod tools;

pub use artifacts::Artifact;
pub use runner::{run, Ending, Limits, Run, Streams};
pub use tools::Tool;
