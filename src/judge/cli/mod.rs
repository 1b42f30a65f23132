//! The command line: one module for each command, and what they share.

#[macro_use]
mod terminal;

mod arguments;
mod commands;
mod listen;
mod options;
mod report;
mod subject;
mod watch;

use crate::base::Result;
use commands::{bench, export, generate, new, run, stress, test};
use std::ffi::OsString;

pub fn dispatch(words: impl Iterator<Item = OsString>) -> Result<()> {
    let commands = [
        new::COMMAND,
        test::COMMAND,
        run::COMMAND,
        stress::COMMAND,
        generate::COMMAND,
        bench::COMMAND,
        export::COMMAND,
    ];
    arguments::dispatch(&commands, words)
}
