//! The three solvers, as programs.

mod bad_input;
#[path = "../common/mod.rs"]
mod common;
mod input_forms;
mod models;
mod trace;
mod versions;
