//! Where an export may be saved.

use crate::base::{files, reads, Failure, Result};
use crate::language;
use crate::problem::cases::pairs::{self, Pair};
use crate::problem::cases::redirected::Redirected;
use crate::problem::{Helper, Problem, Project};
use std::path::{Path, PathBuf};

const PROJECT_PARTS: &str = "Cargo README docs inputs src tests";

/// An export replaces its output file, but never one that the solution or the project is made of.
pub fn check(path: &Path, problem: &Problem) -> Result<()> {
    files::check_destination(path)?;
    let target = files::identity(path);
    let holds_it = |part: &PathBuf| target.starts_with(files::identity(part));
    let helpers = language::extensions()
        .into_iter()
        .flat_map(|extension| [Helper::Generator, Helper::Brute].map(|helper| problem.helper_path(helper, extension)));
    // It may be a case of another problem.
    let beside =
        pairs::find(&target.with_file_name("")).into_iter().flat_map(Pair::halves).filter(|path| path.exists());
    let Redirected { read, written } = &problem.cases.redirected;
    let named = read.iter().chain(written).map(|file| file.path.clone()).chain(problem.checker.clone());
    let cases = problem.cases.all().cloned().flat_map(Pair::halves).chain(named);
    let mut own = cases.chain(helpers).chain(beside).chain(reads::all().into_keys());
    let is_part = |name: &str| name.starts_with('.') || PROJECT_PARTS.split(' ').any(|part| part == name);
    let parts = Project::find().map_or(Vec::new(), |project| files::list(&project.root));
    let whose = if path.exists() && parts.iter().filter(|part| is_part(&files::stem(part))).any(holds_it) {
        "the project"
    } else if own.any(|path| holds_it(&path)) {
        "your solution or its cases"
    } else {
        return Ok(());
    };
    Err(Failure::Usage(format!("{} is part of {whose}; choose another file", path.display())))
}
