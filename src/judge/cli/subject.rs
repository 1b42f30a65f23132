//! What a command works on: its problem, its cases, and the user's own solution.

use super::options::{Options, Own};
use crate::base::failure::{Failure, Result};
use crate::base::files;
use crate::problem::project::Project;
use crate::problem::Problem;
use crate::run::program::Program;
use crate::run::source;
use std::path::PathBuf;

/// The problem that is named, or else one that has nothing but the options.
pub fn problem(options: &Options) -> Result<Problem> {
    Ok(options.amend(match (options.names.first(), &options.own) {
        (Some(name), _) => Project::find()?.problem(name)?,
        (None, Some(Own::File(path))) => Problem::named(&files::stem(path)),
        (None, _) => Problem::named("yours"),
    }))
}

pub fn cases_folder(options: &Options, problem: &Problem) -> Result<PathBuf> {
    match &options.cases {
        Some(folder) if folder.is_dir() => Ok(folder.clone()),
        Some(folder) => Err(Failure::Usage(format!("there is no folder {}", folder.display()))),
        None => Ok(Project::find()?.inputs().join(&problem.name)),
    }
}

pub fn program(own: &Own, problem: &Problem) -> Result<Program> {
    match own {
        Own::File(path) => source::solution(path, problem),
        Own::Function(_) if problem.signature.is_none() => Err(problem.lacks_signature("--function")),
        Own::Function(path) => source::cpp_function(path, problem),
        Own::Command(line) => Program::from_command_line(line),
    }
}
