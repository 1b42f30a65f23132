//! The command line: one module for each command, and what they share.

#[macro_use]
mod terminal;

mod arguments;
mod bench;
mod export;
mod generate;
mod listen;
mod new;
mod options;
mod report;
mod run;
mod stress;
mod subject;
mod test;
mod watch;

use crate::base::failure::Result;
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
