//! What a command works on: its problem, its cases, and the user's own solution.

use super::options::{Options, Own};
use crate::base::failure::{Failure, Result};
use crate::base::files;
use crate::problem::project::Project;
use crate::problem::Problem;
use crate::run::adapt::{self, Sample};
use crate::run::program::Program;
use crate::run::referee::Referee;
use crate::run::source::Source;
use crate::run::{languages, rules};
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

pub fn program(own: &Own, referee: &Referee, sample: Sample) -> Result<Program> {
    let problem = referee.problem;
    let (path, language) = match own {
        Own::File(path) => (path, languages::of_file(path)?),
        Own::Function(_) if problem.signature.is_none() => return Err(problem.lacks_signature("--function")),
        Own::Function(path) => (path, rules::TRANSLATIONS),
        Own::Command(line) => return Program::from_command_line(line),
    };
    let source = Source::read(path)?;
    let mut builder = adapt::builder(referee, language, &source)?;
    if let Own::Function(_) = own {
        builder.function.clone_from(&problem.signature);
    }
    adapt::solution(referee, &source, &builder, sample)
}
