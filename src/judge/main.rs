//! `cargo judge`: starts, tests, stresses, times and exports solutions.
//!
//! It knows no problem by name. All that it needs stands in each problem's header comment.
//! `docs/design.md` has its folders, and where to add a judge, a language or a command.

#![deny(unsafe_code)]

#[macro_use]
mod base;

mod adapt;
mod build;
mod cli;
mod export;
mod language;
mod problem;
mod process;
mod resolve;
mod stress;
mod verdict;

use base::failure::Failure;
use std::process::ExitCode;

fn main() -> ExitCode {
    base::os::prepare();
    process::tools::absolute_search_paths(&["PATH"]).for_each(|(name, folders)| std::env::set_var(name, folders));
    let outcome = cli::dispatch(std::env::args_os().skip(1));
    // Ctrl-C also reaches a compiler, and that failure need not be shown.
    match Failure::unless_interrupted().and(outcome) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            failure.exit_code()
        }
    }
}
