//! What a language is given to find its tool, to build a program, and to start it.

use super::source::Source;
use crate::base::{files, Failure, Result};
use crate::problem::Signature;
use crate::process::{tools, Limits, Tool};
use std::path::Path;
use std::process::Command;

/// A harness calls a Programmers function. It reads one JSON value a line from the first file, and writes the result
/// to the second, so that nothing that the function prints can be taken for it. A solution runs in an empty folder.
///
/// With `ONLY_LOAD` set, that of a script runs the file and calls nothing.
pub const CASE_FILE: &str = "../case.in";
pub const RESULT_FILE: &str = "../result.out";
pub const ONLY_LOAD: &str = "GRIDKIT_INTERNAL_ONLY_LOAD";

/// What a native build makes.
pub const PROGRAM: &str = if cfg!(windows) { "program.exe" } else { "program" };
/// Where its compiler lists the files that it read. This is the name that rustc chooses.
pub const DEPFILE: &str = "program.d";

/// Has the switch that a build needed, if the first standard did not take it.
pub const LATER_STANDARD: &str = "standard.txt";

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Purpose {
    Solution,
    /// A solution again, to find where an integer overflows.
    OverflowCheck,
    /// Code to hand in. It gets nothing that a judge lacks.
    Export,
    /// A generator or a checker.
    Helper,
}

/// Which compiler or interpreter to look for.
pub struct Wanted<'a> {
    pub programs: &'a [&'a str],
    pub version: Option<u32>,
    /// Where the user keeps the file.
    pub folder: &'a Path,
}

pub struct Job<'a> {
    pub tool: &'a Tool,
    pub source: &'a Source,
    /// These four are the judge's, from its `Rules`.
    pub standards: &'a [&'a [&'a str]],
    pub defines: &'a [&'a str],
    pub version: Option<u32>,
    pub class: Option<&'a str>,
    /// These two are from the language's row.
    pub search_paths: &'a [&'a str],
    pub overflow_checks: &'a [&'a str],
    /// The function to call, if it is not a whole program.
    pub function: Option<&'a Signature>,
    pub purpose: Purpose,
    /// Whether the judge's own version has just refused it. Most often it has a plain error.
    pub is_second_try: bool,
}

pub struct Launch<'a> {
    pub tool: &'a Tool,
    pub built: &'a Path,
    pub defines: &'a [&'a str],
    pub work_dir: &'a Path,
    pub limits: Limits,
}

impl Job<'_> {
    /// The compiler, with the switches of one standard.
    pub(super) fn compiler(&self, standard: &[&str]) -> Command {
        let mut command = self.tool.command();
        command.args(standard);
        command.envs(tools::absolute_search_paths(self.search_paths));
        if self.purpose == Purpose::OverflowCheck {
            command.args(self.overflow_checks);
        }
        command
    }

    /// Has `compile` try each of the judge's standards until one takes it. The messages are those of the first.
    pub(super) fn in_any_standard(&self, folder: &Path, compile: impl Fn(&[&str]) -> Result<()>) -> Result<()> {
        let mut first_messages = None;
        for switches in self.standards {
            match compile(switches) {
                Err(Failure::Compile(messages)) => first_messages = first_messages.or(Some(messages)),
                Ok(()) if first_messages.is_some() => return files::write(&folder.join(LATER_STANDARD), switches[0]),
                outcome => return outcome,
            }
        }
        Err(Failure::Compile(first_messages.unwrap_or_default()))
    }

    /// `failure`, with the user's file named in place of its `copy`.
    pub(super) fn renamed(&self, failure: Failure, copy: &str) -> Failure {
        match failure {
            Failure::Compile(messages) => Failure::Compile(messages.replace(copy, &self.source.name())),
            other => other,
        }
    }

    /// Writes what tells a launcher its task: `subject`, and for a function what its harness needs.
    pub(super) fn write_launch(&self, folder: &Path, subject: &str, separator: &str) -> Result<()> {
        let call = self.function.into_iter().flat_map(|signature| [&signature.name[..], CASE_FILE, RESULT_FILE]);
        files::write(&folder.join("launch.txt"), [subject].into_iter().chain(call).collect::<Vec<_>>().join(separator))
    }
}
