//! `cargo judge export`

use super::arguments::{Command, Flag, Operands};
use super::options::{self, path, switch, Options, CASES, CHECKER, MEMORY_LIMIT, TOLERANCE};
use super::{clipboard, report, subject};
use crate::base::failure::{Failure, Result};
use crate::base::files;
use crate::export::{self, check};
use crate::problem::judges::Export;
use crate::problem::project::Project;
use crate::problem::Problem;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "export",
    operands: Operands::Name,
    summary: "Give checked code to paste into a judge",
    flags: &[FOR, SAVE, COPY, CASES, MEMORY_LIMIT, TOLERANCE, CHECKER, NO_CHECK],
    run,
};

const FOR: Flag = Flag {
    name: "--for",
    value: "JUDGE",
    help: "{judges} (default: the problem's)",
    set: |options, text| options::judge(options, text, |_| true),
};
const SAVE: Flag = Flag {
    name: "-o",
    value: "FILE",
    help: "Write to FILE, not to standard output",
    set: |options, text| path(&mut options.output, text),
};
const COPY: Flag = Flag {
    name: "--copy",
    value: "",
    help: "Put the code on the clipboard",
    set: |options, _| switch(&mut options.copy),
};
const NO_CHECK: Flag = Flag {
    name: "--no-check",
    value: "",
    help: "Do not compile the code and run the cases",
    set: |options, _| switch(&mut options.no_check),
};

const PROJECT_PARTS: &str = "Cargo README docs inputs src tests";

fn run(options: &Options) -> Result<()> {
    let project = Project::find()?;
    let problem = subject::problem(options)?;
    let chosen = options.judge;
    if chosen.is_none() && problem.judge.shape.is_none() {
        note!("The header's judge is not BOJ, SWEA or Programmers, so this is plain C++; --for rust gives Rust");
    }
    let judge = chosen.unwrap_or(problem.judge);
    let form = match (judge.export, &problem.signature) {
        (Export::CppFunction, None) if judge != problem.judge => {
            return Err(problem.lacks_signature("--for programmers"))
        }
        (Export::CppFunction, None) => {
            note!("The header has no signature, so this is a whole program, for a problem that reads standard input");
            Export::CppProgram
        }
        (form, _) => form,
    };
    let problem = Problem { judge, ..problem };
    let folder = subject::cases_folder(options, &problem)?;
    options.output.as_deref().map_or(Ok(()), |path| check_destination(path, &project))?;

    let code = export::code(&project, &problem, form)?;
    match judge.source_limit {
        Some(limit) => note!("Size: {} bytes, of {}'s {limit}", code.text.len(), judge.title),
        None => note!("Size: {} bytes; no limit is known for this judge", code.text.len()),
    }
    let last_line = match options.no_check {
        true => "warning: the result is unchecked: it was neither compiled nor run".into(),
        false => check::run(&project, &problem, &code, &folder, report::case)?,
    };

    Failure::unless_interrupted()?;
    if let Some(path) = options.output.as_deref() {
        files::replace(path, code.text.as_bytes())?;
        note!("Wrote {}", path.display());
    }
    if options.copy {
        clipboard::copy(&code.text)?;
        note!("Copied to the clipboard");
    } else if options.output.is_none() {
        files::emit(code.text.as_bytes())?;
    }
    note!("On the submit page, pick {}\n{last_line}", judge.pick);
    Ok(())
}

/// An export replaces its FILE, but never one that the project is made of.
fn check_destination(path: &Path, project: &Project) -> Result<()> {
    files::check_destination(path)?;
    let is_part = |name: &str| name.starts_with('.') || PROJECT_PARTS.split(' ').any(|part| part == name);
    let parts = files::list(&project.root).into_iter().filter(|part| is_part(&files::stem(part)));
    let target = path.canonicalize().unwrap_or_default();
    match parts.filter_map(|part| part.canonicalize().ok()).any(|part| target.starts_with(part)) {
        true => Err(Failure::Usage(format!("{} is part of the project; choose another file", path.display()))),
        false => Ok(()),
    }
}
