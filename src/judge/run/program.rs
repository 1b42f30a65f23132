//! Something to run: a problem's Rust solution, a file of the user's, a command, or an export.

use super::command_line::split;
use super::harness::{CASE_FILE, RESULT_FILE};
use super::languages::{self, Language, Launch};
use super::process::{self, Ending, Limits, Run};
use super::tools::Tool;
use crate::base::failure::{Failure, Result};
use crate::base::files::{self, Scratch};
use crate::problem::project::Project;
use crate::problem::Problem;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone)]
pub enum Origin {
    /// A problem's binary.
    Solver(Project),
    /// A solution in a file of its own.
    File(PathBuf),
    Export,
    /// A generator or a checker.
    Helper,
    /// A `--run` command.
    Command,
}

/// How a program takes a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// The library's, which takes it as it stands.
    Library,
    /// The user's own. It gets a board as plain rows, however the case spells it.
    Foreign,
    /// The harness around a Programmers function.
    Harness,
}

pub struct Program {
    pub origin: Origin,
    /// None for a command whose language is not known.
    pub language: Option<&'static Language>,
    pub reader: Reader,
    /// What runs it. For a command, that is the whole of it.
    tool: Tool,
    /// What its language's build made.
    built: PathBuf,
    /// Holds the case. A solution file runs here, so that what it writes goes away.
    desk: Scratch,
}

impl Program {
    pub fn new(
        language: &'static Language,
        tool: Tool,
        built: PathBuf,
        origin: Origin,
        reader: Reader,
    ) -> Result<Self> {
        Ok(Self { origin, language: Some(language), reader, tool, built, desk: Scratch::new()? })
    }

    /// A finished Rust program that reads through the library.
    pub fn native(path: PathBuf, origin: Origin) -> Result<Self> {
        Self::new(&languages::RUST, Tool::at(&path), path, origin, Reader::Library)
    }

    pub fn from_command_line(line: &str) -> Result<Self> {
        let mut words = split(line)?;
        let language = languages::started_by(&files::stem(words[0].as_ref()));
        let options = language.map_or(&[][..], |language| language.utf8_options);
        words.splice(1..1, options.iter().map(Into::into));
        let (tool, desk) = (Tool { words, version: String::new() }, Scratch::new()?);
        Ok(Self { origin: Origin::Command, language, reader: Reader::Foreign, tool, built: PathBuf::new(), desk })
    }

    pub fn desk(&self) -> &Path {
        self.desk.path()
    }

    /// Runs it on `input`, after `adjust` has added any arguments.
    pub fn start(&self, input: &[u8], limits: Limits, adjust: impl FnOnce(&mut Command)) -> Result<Run> {
        let mut command = match (self.language, &self.origin) {
            (None, _) | (_, Origin::Command) => self.tool.command(),
            (Some(language), _) => {
                (language.launch)(&Launch { tool: &self.tool, built: &self.built, desk: self.desk(), limits })?
            }
        };
        command.env("PYTHONIOENCODING", "utf-8").env("RUST_BACKTRACE", "0");
        if matches!(self.origin, Origin::File(_) | Origin::Export) {
            command.current_dir(self.desk());
        }
        adjust(&mut command);
        // A new file each time: some file systems write one that is cut and refilled straight to the disk.
        let case = self.desk().join(CASE_FILE);
        let _ = fs::remove_file(&case);
        files::write(&case, input)?;
        process::run(&mut command, &case, limits)
    }

    /// Runs it on a case. For a function, `stdout` is then its result, and not what it printed.
    pub fn answer(&self, problem: &Problem, case: &[u8], limits: Limits) -> Result<Run> {
        let misfit = |cause| Failure::Check(format!("the input does not fit the signature: {cause}"));
        let respelled = match (&problem.signature, self.reader) {
            (Some(signature), Reader::Harness) => Some(signature.arguments(case).map_err(misfit)?),
            (Some(signature), Reader::Foreign) => signature.plain_rows(case),
            _ => None,
        };
        let mut run = self.start(respelled.as_deref().unwrap_or(case), limits, |_| {})?;
        if self.reader == Reader::Harness {
            let path = self.desk().join(RESULT_FILE);
            let result = fs::read(&path);
            let _ = fs::remove_file(&path);
            if run.succeeded() && result.is_err() {
                run.ending = Ending::ReturnedNothing;
            }
            run.stdout = result.unwrap_or_default();
        }
        Ok(run)
    }
}
