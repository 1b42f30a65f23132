//! The command line. Each of the `commands` reads its own options from the `arguments`.
//!
//! They share a `subject`, some `options`, and the `report` of a verdict.

#[macro_use]
mod terminal;

mod arguments;
mod command;
mod commands;
mod listen;
mod options;
mod report;
mod subject;
mod watch;

use crate::base::{Failure, Result};
use arguments::Arguments;
use command::Command;
use std::env;
use std::ffi::OsString;

/// Runs the command that `words` ask for, or shows help.
pub fn dispatch(words: impl Iterator<Item = OsString>) -> Result<()> {
    let not_text = |word| Failure::Usage(format!("the argument {word:?} is not valid Unicode"));
    let words = words.map(|word| word.into_string().map_err(not_text)).collect::<Result<Vec<_>>>()?;
    let named = |word: &String| commands::ALL.into_iter().find(|command| command.name == word);
    if words.iter().any(|word| word == "--help" || word == "-h") || words.first().is_some_and(|word| word == "help") {
        say!("{}", words.iter().find_map(named).map_or(overview(), help));
        return Ok(());
    }
    if words.first().is_some_and(|word| word == "--version" || word == "-V") {
        say!("judge {}", env!("CARGO_PKG_VERSION"));
        return Ok(());
    }
    let wrong = |cause: String| Failure::Usage(format!("{cause}\n\n{}", overview()));
    let (name, rest) = words.split_first().ok_or_else(|| wrong("a command is missing".into()))?;
    let command = named(name).ok_or_else(|| wrong(format!("no command {name:?}")))?;
    let mut arguments = Arguments::new(rest.into());
    let action = (command.read)(&mut arguments);
    match &arguments.error {
        Some(cause) => Err(Failure::Usage(format!("{cause}\n{}", usage(&command, &arguments)))),
        None => action.run(),
    }
}

/// What the user typed to start this program.
fn tool_name() -> &'static str {
    env::var_os("CARGO").map_or("judge", |_| "cargo judge")
}

fn overview() -> String {
    let (tool, lines) = (tool_name(), commands::ALL.map(|command| format!("  {:7} {}", command.name, command.summary)));
    format!(
        "Usage: {tool} COMMAND [--help], or {tool} --version\n\n{}\n\n\
         Exit status: 0 for success, 1 for a failed check, 2 for wrong usage.",
        lines.join("\n")
    )
}

fn usage(command: &Command, arguments: &Arguments) -> String {
    format!("Usage: {} {} {}", tool_name(), command.name, arguments.usage())
}

fn help(command: Command) -> String {
    let mut arguments = Arguments::new(Vec::new());
    (command.read)(&mut arguments);
    format!("{}\n\n{}\n{}", command.summary, usage(&command, &arguments), arguments.help())
}
