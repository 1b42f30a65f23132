//! The command line: its parsing and its help.

use crate::base::failure::{Failure, Result};
use crate::base::units::parse_time;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Command {
    pub name: &'static str,
    pub operands: Operands,
    pub summary: &'static str,
    pub flags: &'static [Flag],
    pub run: fn(&Arguments) -> Result<()>,
}

/// What a command takes apart from its flags.
#[derive(Clone, Copy, PartialEq)]
pub enum Operands {
    Name,
    NameAndFile,
    NamesAndFile,
}

pub struct Flag {
    pub name: &'static str,
    /// What follows the flag. Empty for a switch.
    pub value: &'static str,
    pub help: &'static str,
}

#[derive(Default)]
pub struct Arguments {
    pub names: Vec<String>,
    /// The operand with an extension.
    pub file: Option<PathBuf>,
    values: Vec<(&'static str, String)>,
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
    let wrong = |cause: String| Failure::Usage(format!("{cause}\n\n{}", overview(commands)));
    let (name, rest) = words.split_first().ok_or_else(|| wrong("a command is missing".into()))?;
    let command = commands.iter().find(|command| command.name == name);
    let command = command.ok_or_else(|| wrong(format!("no command {name:?}")))?;
    (command.run)(&command.parse(rest).map_err(|cause| Failure::Usage(format!("{cause}\n{}", command.usage())))?)
}

fn overview(commands: &[Command]) -> String {
    let line = |command: &Command| format!("  {:7} {}", command.name, command.summary);
    format!(
        "Usage: cargo judge COMMAND [--help]\n\n{}\n\n\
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
            Operands::Name => "NAME",
            Operands::NameAndFile => "[NAME] [FILE]",
            Operands::NamesAndFile => "[NAME...] [FILE]",
        };
        format!("Usage: cargo judge {} {operands} {}", self.name, flags.join(" "))
    }

    fn help(&self) -> String {
        let line = |flag: &Flag| format!("  {:22} {}", flag.spelling(), flag.help);
        let flags: Vec<_> = self.flags.iter().map(line).collect();
        format!("{}\n\n{}\n\n{}", self.summary, self.usage(), flags.join("\n"))
    }

    fn parse(&self, words: &[String]) -> std::result::Result<Arguments, String> {
        let (mut arguments, mut words) = (Arguments::default(), words.iter());
        while let Some(word) = words.next() {
            if !word.starts_with('-') {
                self.add_operand(&mut arguments, word)?;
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
            if arguments.has(flag) {
                return Err(format!("{name} is given twice"));
            }
            arguments.values.push((flag.name, value.into()));
        }
        match self.operands == Operands::Name && arguments.names.is_empty() {
            true => Err("the problem's NAME is missing".into()),
            false => Ok(arguments),
        }
    }

    fn add_operand(&self, arguments: &mut Arguments, word: &str) -> std::result::Result<(), String> {
        let is_file = self.operands != Operands::Name && Path::new(word).extension().is_some();
        if is_file && arguments.file.is_none() {
            arguments.file = Some(word.into());
        } else if !is_file && (arguments.names.is_empty() || self.operands == Operands::NamesAndFile) {
            arguments.names.push(word.into());
        } else {
            return Err(format!("{word:?} is one word too many; put a COMMAND in quotes"));
        }
        Ok(())
    }
}

impl Arguments {
    pub fn text(&self, flag: &Flag) -> Option<&str> {
        self.values.iter().find(|(name, _)| *name == flag.name).map(|(_, value)| &value[..])
    }

    pub fn has(&self, flag: &Flag) -> bool {
        self.text(flag).is_some()
    }

    pub fn path(&self, flag: &Flag) -> Option<&Path> {
        self.text(flag).map(Path::new)
    }

    /// The flag's value as `parse` reads it. The error says what was `wanted`.
    pub fn parsed<T>(&self, flag: &Flag, wanted: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let wrong = |text| Failure::Usage(format!("{} needs {wanted}, not {text:?}", flag.name));
        self.text(flag).map(|text| parse(text).ok_or_else(|| wrong(text))).transpose()
    }

    pub fn number(&self, flag: &Flag, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.parsed(flag, &wanted, |text| text.parse().ok().filter(|number| range.contains(number)))
    }

    pub fn seconds(&self, flag: &Flag) -> Result<Option<Duration>> {
        self.parsed(flag, "seconds from 0.001 to 86400", parse_time)
    }
}
