//! The command line: its parsing and its help.

use super::options::{Options, Own};
use crate::base::{Failure, Result};
use crate::problem::judges;
use std::env;
use std::ffi::OsString;
use std::path::Path;

pub struct Command {
    pub name: &'static str,
    pub operands: Operands,
    pub summary: &'static str,
    pub flags: &'static [Flag],
    pub run: fn(&Options) -> Result<()>,
}

/// What a command takes apart from its flags.
#[derive(Clone, Copy, PartialEq)]
#[allow(clippy::enum_variant_names)]
pub enum Operands {
    NameOrFile,
    NameAndFile,
    NamesAndFile,
}

pub struct Flag {
    pub name: &'static str,
    /// What follows the flag. Empty for a switch.
    pub value: &'static str,
    /// `{judges}` stands for their list.
    pub help: &'static str,
    /// Reads the value into the options. The error is to follow the flag's name.
    pub set: fn(&mut Options, &str) -> std::result::Result<(), String>,
}

/// Runs the command that `words` ask for, or shows help.
pub fn dispatch(commands: &[Command], words: impl Iterator<Item = OsString>) -> Result<()> {
    let not_text = |word| Failure::Usage(format!("the argument {word:?} is not valid Unicode"));
    let words = words.map(|word| word.into_string().map_err(not_text));
    let words = words.collect::<Result<Vec<_>>>()?;
    if words.iter().any(|word| word == "--help" || word == "-h") || words.first().is_some_and(|word| word == "help") {
        let topic = words.iter().find_map(|word| commands.iter().find(|command| command.name == word));
        say!("{}", topic.map_or(overview(commands), Command::help));
        return Ok(());
    }
    if words.first().is_some_and(|word| word == "--version" || word == "-V") {
        say!("judge {}", env!("CARGO_PKG_VERSION"));
        return Ok(());
    }
    let wrong = |cause: String| Failure::Usage(format!("{cause}\n\n{}", overview(commands)));
    let (name, rest) = words.split_first().ok_or_else(|| wrong("a command is missing".into()))?;
    let command = commands.iter().find(|command| command.name == name);
    let command = command.ok_or_else(|| wrong(format!("no command {name:?}")))?;
    (command.run)(&command.parse(rest).map_err(|cause| Failure::Usage(format!("{cause}\n{}", command.usage())))?)
}

/// What the user typed to start this program.
fn tool_name() -> &'static str {
    env::var_os("CARGO").map_or("judge", |_| "cargo judge")
}

fn overview(commands: &[Command]) -> String {
    let tool = tool_name();
    let line = |command: &Command| format!("  {:7} {}", command.name, command.summary);
    format!(
        "Usage: {tool} COMMAND [--help], or {tool} --version\n\n{}\n\n\
         Exit status: 0 for success, 1 for a failed check, 2 for wrong usage.",
        commands.iter().map(line).collect::<Vec<_>>().join("\n")
    )
}

impl Flag {
    fn spelling(&self) -> String {
        format!("{} {}", self.name, self.value).trim_end().into()
    }
}

impl Command {
    fn usage(&self) -> String {
        let flags: Vec<_> = self.flags.iter().map(|flag| format!("[{}]", flag.spelling())).collect();
        let operands = match self.operands {
            Operands::NameOrFile => "NAME|FILE",
            Operands::NameAndFile => "[NAME] [FILE]",
            Operands::NamesAndFile => "[NAME...] [FILE]",
        };
        format!("Usage: {} {} {operands} {}", tool_name(), self.name, flags.join(" "))
    }

    fn help(&self) -> String {
        let line = |flag: &Flag| format!("  {:22} {}", flag.spelling(), flag.help);
        let flags: Vec<_> = self.flags.iter().map(line).collect();
        let help = format!("{}\n\n{}\n\n{}", self.summary, self.usage(), flags.join("\n"));
        help.replace("{judges}", &judges::choices())
    }

    fn parse(&self, words: &[String]) -> std::result::Result<Options, String> {
        let (mut options, mut given, mut words) = (Options::default(), Vec::new(), words.iter());
        while let Some(word) = words.next() {
            if !word.starts_with('-') {
                self.add_operand(&mut options, word)?;
                continue;
            }
            let (name, attached) = word.split_once('=').map_or((&word[..], None), |(name, value)| (name, Some(value)));
            let flag = self.flags.iter().find(|flag| flag.name == name);
            let flag = flag.ok_or(format!("unknown option {name:?}"))?;
            let value = match (flag.value, attached) {
                ("", None) => "",
                ("", Some(_)) => return Err(format!("{name} takes no value")),
                (_, Some(value)) => value,
                (wanted, None) => {
                    let value = words.next().filter(|word| !word.starts_with("--"));
                    value.ok_or(format!("{name} needs {wanted}"))?
                }
            };
            if given.contains(&name) {
                return Err(format!("{name} is given twice"));
            }
            given.push(name);
            (flag.set)(&mut options, value).map_err(|cause| format!("{name} {cause}"))?;
        }
        match (self.operands, options.names.len(), &options.own) {
            (Operands::NameOrFile | Operands::NameAndFile, 0, None) => {
                Err("the problem's NAME, or your FILE, is missing".into())
            }
            (Operands::NameOrFile, 1, Some(_)) => Err("give a NAME or a FILE, and not both".into()),
            _ => Ok(options),
        }
    }

    fn add_operand(&self, options: &mut Options, word: &str) -> std::result::Result<(), String> {
        if Path::new(word).extension().is_some() {
            let advice = |cause| format!("\"{word}\" {cause}; put a COMMAND in quotes");
            options.set_own(Own::File(word.into())).map_err(advice)
        } else if options.names.is_empty() || self.operands == Operands::NamesAndFile {
            options.names.push(word.into());
            Ok(())
        } else {
            Err(format!("\"{word}\" is one word too many; put a COMMAND in quotes"))
        }
    }
}
