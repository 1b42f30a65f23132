//! The options that several commands share.

use super::arguments::{Arguments, Flag};
use crate::base::failure::{Failure, Result};
use crate::base::files;
use crate::base::units::Bytes;
use crate::problem::project::Project;
use crate::problem::{parse_tolerance, Problem, TimeLimit};
use crate::run::program::Program;
use crate::run::source;
use gridkit::local::internal::Size;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

pub const RUN: Flag = Flag { name: "--run", value: "COMMAND", help: "Any program, in place of FILE; no shell is used" };
pub const FUNCTION: Flag = Flag { name: "--function", value: "FILE.cpp", help: "A C++ `solution`, in place of FILE" };
pub const CASES: Flag = Flag { name: "--cases", value: "DIR", help: "Another folder of cases" };
pub const TIME_LIMIT: Flag =
    Flag { name: "--time-limit", value: "SECONDS", help: "For one run, in any language (default: the problem's)" };
pub const MEMORY_LIMIT: Flag = Flag { name: "--memory-limit", value: "MB", help: "Likewise for memory" };
pub const TOLERANCE: Flag =
    Flag { name: "--tolerance", value: "X", help: "Numbers may differ by X, absolutely or relatively" };
pub const CHECKER: Flag =
    Flag { name: "--checker", value: "FILE", help: "It gets the input, the output and the answer; status 0 accepts" };
pub const SEED: Flag =
    Flag { name: "--seed", value: "N", help: "The same seed gives the same input (default: a new one)" };
pub const SIZE: Flag = Flag { name: "--size", value: "N", help: "The grid's side, beyond the judge's limits too" };

/// A grid of this side still fits the 256 MiB that a solver takes, with commands to spare.
const LARGEST_SIDE: u64 = 13_000;

impl Arguments {
    /// `problem` with what the options say in place of its header.
    pub fn amend(&self, mut problem: Problem) -> Result<Problem> {
        if let Some(time) = self.seconds(&TIME_LIMIT)? {
            problem.time_limit = TimeLimit::exactly(time);
        }
        if let Some(memory) = self.parsed(&MEMORY_LIMIT, "a size like 256 or 256MB", Bytes::parse)? {
            problem.memory_limit = Some(memory);
            problem.is_memory_exact = true;
        }
        if let Some(tolerance) = self.parsed(&TOLERANCE, "a number like 1e-9", parse_tolerance)? {
            problem.tolerance = Some(tolerance);
            problem.checker = None;
        }
        if let Some(checker) = self.path(&CHECKER) {
            problem.checker = Some(checker.into());
        }
        Ok(problem)
    }

    /// The problem where none is named: one that has nothing but the options.
    pub fn nameless_problem(&self) -> Result<Problem> {
        self.amend(Problem::named(&self.file.as_deref().map_or("yours".into(), files::stem)))
    }

    pub fn has_own_program(&self) -> bool {
        self.file.is_some() || self.has(&RUN) || self.has(&FUNCTION)
    }

    /// The user's own solution, if one is given.
    pub fn own_program(&self, problem: &Problem) -> Result<Option<Program>> {
        match (self.file.as_deref(), self.text(&RUN), self.path(&FUNCTION)) {
            (None, None, None) => Ok(None),
            (Some(path), None, None) => source::solution(path, problem).map(Some),
            (None, Some(line), None) => Program::from_command_line(line).map(Some),
            (None, None, Some(_)) if problem.signature.is_none() => Err(problem.lacks_signature("--function")),
            (None, None, Some(path)) => source::cpp_function(path, problem).map(Some),
            _ => Err(Failure::Usage("give only one of FILE, --run and --function; put a COMMAND in quotes".into())),
        }
    }

    pub fn other_cases(&self) -> Result<Option<&Path>> {
        match self.path(&CASES) {
            Some(folder) if !folder.is_dir() => Err(Failure::Usage(format!("there is no folder {}", folder.display()))),
            folder => Ok(folder),
        }
    }

    pub fn cases_folder(&self, project: &Project, problem: &Problem) -> Result<PathBuf> {
        Ok(self.other_cases()?.map_or(project.inputs().join(&problem.name), PathBuf::from))
    }

    pub fn seed(&self) -> Result<u64> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(self.number(&SEED, 0..=u64::MAX)?.unwrap_or((now.as_micros() % 1_000_000) as u64))
    }

    pub fn size(&self) -> Result<Option<Size>> {
        Ok(self.number(&SIZE, 1..=LARGEST_SIDE)?.map(|side| Size::Side(side as usize)))
    }
}
