//! `cargo judge`: tests, stresses, times and exports the problems in `src/bin`.
//!
//! It knows no problem by name. All that it needs stands in each problem's header comment.

#![deny(unsafe_code)]

#[macro_use]
mod terminal;

mod arguments;
mod cases;
mod commands;
mod export;
mod failure;
mod files;
mod generator;
mod harness;
mod os;
mod problem;
mod process;
mod program;
mod project;
mod report;
mod shrink;
mod signature;
mod toolchain;
mod trial;

use failure::Failure;
use std::process::ExitCode;

fn main() -> ExitCode {
    os::take_charge();
    let outcome = arguments::dispatch(commands::ALL, std::env::args_os().skip(1));
    // Ctrl-C also reaches a compiler, whose failure is then beside the point.
    match Failure::unless_interrupted().and(outcome) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            failure.exit_code()
        }
    }
}
