//! The three solvers, as programs.

mod bad_input;
mod brute;
#[path = "../common/mod.rs"]
mod common;
mod input_forms;
mod trace;
