//! One file for each command. A new command is a file like `generate.rs`, and an item of `ALL`.

mod bench;
mod export;
mod generate;
mod new;
mod run;
mod stress;
mod test;

use super::command::Command;

pub const ALL: [Command; 7] =
    [new::COMMAND, test::COMMAND, run::COMMAND, stress::COMMAND, generate::COMMAND, bench::COMMAND, export::COMMAND];
