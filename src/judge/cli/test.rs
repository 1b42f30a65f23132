//! `cargo judge test`

use super::{cases_folder, own_program, CASES, FUNCTION, RUN, TIME_LIMIT};
use crate::arguments::{Arguments, Command, Flag};
use crate::failure::{Failure, Result};
use crate::problem::Problem;
use crate::project::Project;
use crate::terminal::{count, paint};
use crate::{cases, files, program, report, toolchain};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const COMMAND: Command = Command {
    name: "test",
    operands: "[NAME...]",
    summary: "Judge the Rust solutions, or your own, on the cases in inputs/",
    flags: &[RUN, FUNCTION, CASES, TIME_LIMIT, WATCH],
    run,
};

const WATCH: Flag = Flag { name: "--watch", value: "", help: "Run again when a source or a case changes" };

fn run(arguments: &Arguments) -> Result<()> {
    let project = Project::find()?;
    let for_one = [RUN, FUNCTION, CASES].into_iter().find(|flag| arguments.has(flag));
    if let Some(flag) = for_one.filter(|_| arguments.names.len() != 1) {
        let cause = "needs exactly one problem's NAME; put a COMMAND in quotes";
        return Err(Failure::Usage(format!("{} {cause}", flag.name)));
    }
    if !arguments.has(&WATCH) {
        return test_all(arguments, &project);
    }

    let mut is_first = true;
    loop {
        let before = snapshot(arguments, &project);
        match test_all(arguments, &project) {
            // Later on, a program that cannot start may just be in the middle of its rebuild.
            Err(failure @ Failure::Usage(_)) if is_first => return Err(failure),
            Err(failure) => failure.report(),
            Ok(()) => {}
        }
        is_first = false;
        Failure::unless_interrupted()?;
        note!("Watching for changes. Ctrl-C stops.\n");
        // Editors save in steps, so wait until the change has come to rest.
        let (mut earlier, mut now) = (before.clone(), before.clone());
        while now == before || now != earlier {
            std::thread::sleep(Duration::from_millis(150));
            Failure::unless_interrupted()?;
            (earlier, now) = (now, snapshot(arguments, &project));
        }
    }
}

fn test_all(arguments: &Arguments, project: &Project) -> Result<()> {
    let time_limit = arguments.seconds(&TIME_LIMIT)?;
    let names = if arguments.names.is_empty() { project.names() } else { arguments.names.clone() };
    let (mut passed, mut total, mut unjudged) = (0, 0, 0);
    for (name, source) in names.iter().map(|name| project.binary(name)).collect::<Result<Vec<_>>>()? {
        let judged = Problem::load(name, source).and_then(|problem| {
            let folder = cases_folder(arguments, project, &problem.name)?;
            let own = own_program(arguments, &problem)?;
            let cases = cases::load(&folder, &problem)?;
            let program = own.map_or_else(|| toolchain::build_solver(project, &problem), Ok)?;
            let limit = time_limit.unwrap_or(problem.time_limit);
            passed += report::judge_all(&problem, &program, &cases, limit, |_, text| say!("{text}"))?;
            total += cases.len();
            Ok(())
        });
        // One unfinished problem does not keep the others from being judged.
        if let Err(failure @ Failure::Check(_)) = &judged {
            failure.report();
            unjudged += 1;
        } else {
            judged?;
        }
    }
    let is_pass = total > 0 && passed == total && unjudged == 0;
    let mut summary = format!("{passed} of {} accepted", count(total, "case"));
    if unjudged > 0 {
        summary += &format!(", {} not judged", count(unjudged, "problem"));
    }
    say!("{}", paint(&summary, is_pass));
    is_pass.then_some(()).ok_or(Failure::Shown)
}

type Stamp = (PathBuf, u64, Option<SystemTime>);

/// The state of each file that a run depends on.
fn snapshot(arguments: &Arguments, project: &Project) -> Vec<Stamp> {
    let mut paths = vec![project.sources(), project.inputs()];
    paths.extend([CASES, FUNCTION].iter().filter_map(|flag| arguments.path(flag)).map(PathBuf::from));
    for word in arguments.text(&RUN).and_then(|line| program::split(line).ok()).unwrap_or_default() {
        // A folder in a command is a class path. The rest of it may be the program's own output.
        let word = PathBuf::from(word);
        paths.extend(files::list(&word).into_iter().filter(|path| files::has_extension(path, "class")));
        paths.extend([word.with_extension("exe"), word].into_iter().filter(|path| path.is_file()));
    }
    paths.iter().flat_map(|path| stamps(path)).collect()
}

fn stamps(path: &Path) -> Vec<Stamp> {
    let is_hidden = |path: &PathBuf| files::stem(path).starts_with('.');
    match path.metadata() {
        Ok(data) if data.is_file() => vec![(path.into(), data.len(), data.modified().ok())],
        _ => files::list(path).iter().filter(|path| !is_hidden(path)).flat_map(|path| stamps(path)).collect(),
    }
}
