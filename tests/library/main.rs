//! The parts of the library that the three solvers do not reach.

#[path = "../common/mod.rs"]
mod common;
mod cookbook;
mod grids;
mod moves;
mod reading;
mod running;
mod values;
