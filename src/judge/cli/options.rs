//! Every option, and the typed value that it is read into.

use super::arguments::Flag;
use crate::base::units::parse_time;
use crate::base::{files, Bytes};
use crate::problem::{cases, judges, parse_tolerance, CasePlaces, Judge, Limit, Problem};
use gridkit::local::internal::Size;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A grid of this side still fits the 256 MiB that a solver takes, with commands to spare.
const LARGEST_SIDE: u64 = 13_000;

/// The user's own solution.
pub enum Own {
    File(PathBuf),
    Command(String),
}

/// What the command line asks for. A command sets only those that it has flags for.
#[derive(Default)]
pub struct Options {
    pub names: Vec<String>,
    pub own: Option<Own>,
    pub judge: Option<&'static Judge>,
    pub cases: Option<PathBuf>,
    pub case: Option<String>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<Bytes>,
    pub tolerance: Option<f64>,
    pub checker: Option<PathBuf>,
    pub brute: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub seed: Option<u64>,
    pub size: Option<Size>,
    pub rounds: Option<u64>,
    pub shrink_time: Option<Duration>,
    pub page: Option<PathBuf>,
    pub output: Option<PathBuf>,
    pub listen: bool,
    pub watch: bool,
    pub copy: bool,
    pub no_check: bool,
    pub trace: bool,
}

pub const RUN: Flag = Flag {
    name: "--run",
    value: "COMMAND",
    help: "Any program, in place of FILE; no shell is used",
    set: |options, text| options.set_own(Own::Command(text.into())),
};
pub const FOR: Flag = Flag {
    name: "--for",
    value: "JUDGE",
    help: "{judges} (default: from the header, a link in a comment, or the path)",
    set: |options, text| parsed(&mut options.judge, judges::named(text), &judges::choices(), text),
};
pub const CASE: Flag = Flag {
    name: "--case",
    value: "NAME",
    help: "Only this case",
    set: |options, text| parsed(&mut options.case, Some(text.into()), "a name", text),
};
pub const CASES: Flag = Flag {
    name: "--cases",
    value: "DIR",
    help: "Another folder of cases",
    set: |options, text| path(&mut options.cases, text),
};
pub const TIME_LIMIT: Flag = Flag {
    name: "--time-limit",
    value: "SECONDS",
    help: "For one run, in any language (default: the problem's)",
    set: |options, text| time(&mut options.time_limit, text),
};
pub const MEMORY_LIMIT: Flag = Flag {
    name: "--memory-limit",
    value: "MB",
    help: "The most memory, in any language (default: the problem's)",
    set: |options, text| parsed(&mut options.memory_limit, Bytes::parse(text), "a size like 256 or 256MB", text),
};
pub const TOLERANCE: Flag = Flag {
    name: "--tolerance",
    value: "X",
    help: "Numbers may differ by X, absolutely or relatively",
    set: |options, text| parsed(&mut options.tolerance, parse_tolerance(text), "a number like 1e-9", text),
};
pub const CHECKER: Flag = Flag {
    name: "--checker",
    value: "FILE",
    help: "It gets the input, the output and the answer; status 0 accepts",
    set: |options, text| path(&mut options.checker, text),
};
pub const SEED: Flag = Flag {
    name: "--seed",
    value: "N",
    help: "The same seed gives the same input (default: a new one)",
    set: |options, text| number(text, 0..=u64::MAX).map(|seed| options.seed = Some(seed)),
};
pub const SIZE: Flag = Flag {
    name: "--size",
    value: "N",
    help: "The grid's side, beyond the judge's limits too",
    set: |options, text| number(text, 1..=LARGEST_SIDE).map(|side| options.size = Some(Size::Side(side as usize))),
};

impl Options {
    /// The user's own solution, if that is a file.
    pub fn file(&self) -> Option<&Path> {
        match &self.own {
            Some(Own::File(path)) => Some(path),
            _ => None,
        }
    }

    pub fn set_own(&mut self, own: Own) -> Result<(), String> {
        match self.own.replace(own) {
            None => Ok(()),
            Some(_) => Err("is a second solution: give only one of FILE and --run".into()),
        }
    }

    /// `problem` with what the options say in place of its header.
    pub fn apply_to(&self, mut problem: Problem) -> Problem {
        // Generators, checkers and commands run in the current folder, which may hold cases too.
        let folders = [problem.cases.folder.clone(), problem.source.with_file_name("."), ".".into()].into_iter();
        let folders = folders.chain(self.cases.clone()).chain(self.file().map(|file| file.with_file_name(".")));
        problem.protected = folders.flat_map(|folder| cases::halves_in(&folder)).collect();
        problem.protected.extend(cases::halves(problem.cases.files()));
        problem.protected.extend(problem.checker.iter().chain(&self.checker).cloned());
        problem.protected.extend(self.case.iter().map(PathBuf::from).filter(|path| path.is_file()));
        let mut seen = BTreeSet::new();
        problem.protected.retain(|path| seen.insert(files::identity(path)));

        problem.has_other_judge = self.judge.is_some_and(|judge| judge != problem.judge);
        problem.judge = self.judge.unwrap_or(problem.judge);
        problem.judge_origin = self.judge.map(|_| "--for".into()).or(problem.judge_origin);
        problem.cases = self.cases.clone().map_or(problem.cases, CasePlaces::in_folder);
        problem.time_limit = self.time_limit.map(Limit::exactly).or(problem.time_limit);
        problem.memory_limit = self.memory_limit.map(Limit::exactly).or(problem.memory_limit);
        if let Some(tolerance) = self.tolerance {
            problem.tolerance = Some(tolerance);
            problem.checker = None;
        }
        problem.checker = self.checker.clone().or(problem.checker);
        problem
    }

    pub fn seed_or_new(&self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.seed.unwrap_or((now.as_micros() % 1_000_000) as u64)
    }
}

/// Stores a `value` that was read from `text`. Without one, the error says what was `wanted`.
pub fn parsed<T>(field: &mut Option<T>, value: Option<T>, wanted: &str, text: &str) -> Result<(), String> {
    *field = Some(value.ok_or(format!("needs {wanted}, not {text:?}"))?);
    Ok(())
}

pub fn path(field: &mut Option<PathBuf>, text: &str) -> Result<(), String> {
    *field = Some(text.into());
    Ok(())
}

pub fn switch(field: &mut bool) -> Result<(), String> {
    *field = true;
    Ok(())
}

pub fn time(field: &mut Option<Duration>, text: &str) -> Result<(), String> {
    parsed(field, parse_time(text), "seconds from 0.001 to 86400", text)
}

pub fn number(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let wrong = format!("needs a whole number from {} to {}, not {text:?}", range.start(), range.end());
    text.parse().ok().filter(|number| range.contains(number)).ok_or(wrong)
}
