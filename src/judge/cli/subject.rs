//! What a command works on: a problem by its name, the user's own solution, or both, and the judge.

use super::arguments::Arguments;
use super::options::{self, needs};
use crate::adapt::{Adapted, TrialInput};
use crate::base::Result;
use crate::build::{cargo, Program};
use crate::language::Source;
use crate::problem::{judges, Judge, Problem};
use crate::resolve::{self, Overrides};
use crate::verdict::Referee;
use crate::{adapt, export, language};
use std::path::{Path, PathBuf};

/// What a command takes apart from its options.
#[derive(Clone, Copy, PartialEq)]
#[allow(clippy::enum_variant_names)]
pub enum Operands {
    NameOrFile,
    NameAndFile,
    NamesAndFile,
}

/// The user's own solution.
pub enum Own {
    File(PathBuf),
    Command(String),
}

pub struct Subject {
    pub names: Vec<String>,
    pub own: Option<Own>,
    pub judge: Option<&'static Judge>,
}

impl Subject {
    /// It takes all the words that are left, so a command reads it last.
    pub fn read(arguments: &mut Arguments, operands: Operands) -> Self {
        Self::read_beside(arguments, operands, None)
    }

    /// Like `read`, where any program can stand for the user's file.
    pub fn read_with_command(arguments: &mut Arguments, operands: Operands) -> Self {
        let command =
            arguments.value("--run COMMAND", "Any program, in place of FILE; no shell is used", options::text);
        Self::read_beside(arguments, operands, command.map(Own::Command))
    }

    fn read_beside(arguments: &mut Arguments, operands: Operands, mut own: Option<Own>) -> Self {
        let choices = judges::choices();
        let help = format!("{choices}; by default, as the page, header, link or path says");
        let judge = arguments.value("--for JUDGE", &help, |text| needs(&choices, text, judges::named(text)));
        let spelling = ["NAME|FILE", "[NAME] [FILE]", "[NAME...] [FILE]"][operands as usize];
        let mut names = Vec::new();
        for word in arguments.operands(spelling) {
            let is_file = Path::new(&word).extension().is_some();
            if is_file && own.is_none() {
                own = Some(Own::File(word.into()));
            } else if !is_file && (names.is_empty() || operands == Operands::NamesAndFile) {
                names.push(word);
            } else {
                let cause =
                    if is_file { "a second solution: give only one of FILE and --run" } else { "one word too many" };
                arguments.fail(format!("\"{word}\" is {cause}; put a COMMAND in quotes"));
            }
        }
        match (operands, names.len(), &own) {
            (Operands::NameOrFile | Operands::NameAndFile, 0, None) => {
                arguments.fail("the problem's NAME, or your FILE, is missing")
            }
            (Operands::NameOrFile, 1, Some(_)) => arguments.fail("give a NAME or a FILE, and not both"),
            _ => {}
        }
        Self { names, own, judge }
    }

    /// The user's own solution, if that is a file.
    pub fn file(&self) -> Option<&Path> {
        match &self.own {
            Some(Own::File(path)) => Some(path),
            _ => None,
        }
    }

    pub fn is_only_a_command(&self) -> bool {
        self.names.is_empty() && matches!(self.own, Some(Own::Command(_)))
    }

    /// The problem that is named, or else the one that the user's file is.
    pub fn problem(&self, overrides: &Overrides) -> Result<Problem> {
        resolve::problem(self.names.first().map(String::as_str), self.file(), self.judge, overrides)
    }

    /// The user's own solution, or else the problem's Rust. It gets one warning, of what an export would meet.
    pub fn program(&self, referee: &Referee, input: TrialInput) -> Result<Program> {
        if let Some(Own::Command(line)) = &self.own {
            return Program::from_command_line(line);
        }
        let problem = referee.problem;
        let source = Source::read(self.file().unwrap_or(&problem.source))?;
        let language = language::of_file(&source.path)?;
        let (program, objections) = match self.own {
            Some(_) => {
                let builder = adapt::builder(referee, language, &source)?;
                let Adapted { program, objections, .. } = adapt::adapt(referee, &source, &builder, input)?;
                (program, objections)
            }
            None => (cargo::solver(problem, cargo::Profile::Quick)?, Vec::new()),
        };
        // What cannot be put into one file still gets its verdict. `export` says what is wrong with it.
        match export::two_writers(problem, language, &source) {
            Ok(Some(cause)) => warn!("`export` will stop: {cause}"),
            _ => adapt::warning::show(problem, language, &source, objections),
        }
        Ok(program)
    }
}
