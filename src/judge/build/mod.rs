//! From a source to a `Program` that can be run.
//!
//! `builder` builds a file as its judge would, and keeps the result in the cache. `cargo` builds a problem's own Rust.

pub mod builder;
pub mod cargo;
pub mod footprint;
pub mod program;
pub mod surroundings;

pub use builder::{helper, Build, Builder};
pub use program::{Origin, Program, Reader};
