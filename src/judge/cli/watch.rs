//! `--watch`

use super::subject::{cases_of, Own, Subject};
use crate::base::reads::stamp;
use crate::base::{files, reads, Failure, Result, Stamp};
use crate::problem::cases::pairs::CaseFiles;
use crate::problem::cases::places::usual_folder;
use crate::problem::{cases, Project};
use crate::process::command_line::split;
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(100);
/// A program may itself change a file in each run. So after this many such runs in a row, a new change must come first.
const MOST_RUNS_IN_A_ROW: usize = 3;
/// The wait between those runs. A change in that time is not a program's, so the count starts again.
const PAUSE: Duration = Duration::from_secs(1);

type Stamps = BTreeMap<PathBuf, Stamp>;

/// Calls `test` now and after each change, until Ctrl-C. `folder` is that of `--cases`.
pub fn repeat(subject: &Subject, folder: Option<&Path>, test: impl Fn() -> Result<()>) -> Result<()> {
    let (mut is_first, mut runs_in_a_row) = (true, 0);
    loop {
        // A redirect may name a case in any folder.
        let known = subject
            .file()
            .map_or(Vec::new(), |file| CaseFiles { lone_outputs: Vec::new(), ..cases_of(file).files() }.halves());
        let stamps = || stamps(subject, folder, &known);
        reads::remember(&Vec::from_iter(reads::all().into_keys()));
        let mut before = stamps();
        match test() {
            // Later on, a program that cannot start may just be in the middle of its rebuild.
            Err(failure @ Failure::Usage(_)) if is_first => return Err(failure),
            Err(failure) => failure.report(),
            Ok(()) => {}
        }
        Failure::unless_interrupted()?;
        is_first = false;
        runs_in_a_row += 1;
        note!("Watching for changes. Ctrl-C stops.\n");

        // The sources count as they were when the run read them, so a save of one always starts a run.
        let after = stamps();
        let mut ended = after.clone();
        ended.extend(reads::all());
        before.extend(reads::all());
        let may_be_own_write = before != after && ended == after;
        if may_be_own_write && runs_in_a_row >= MOST_RUNS_IN_A_ROW {
            note!("Files changed during each of the last {MOST_RUNS_IN_A_ROW} runs, so the next waits for a save.");
            before = stamps();
        }
        if wait_for_change(&before, if may_be_own_write { PAUSE } else { POLL }, stamps)? != ended {
            runs_in_a_row = 0;
        }
    }
}

/// Gives the stamps once they differ from those `before`. Editors save in steps, so they must also have settled.
fn wait_for_change(before: &Stamps, pause: Duration, stamps: impl Fn() -> Stamps) -> Result<Stamps> {
    let (mut earlier, start) = (before.clone(), Instant::now());
    loop {
        std::thread::sleep(POLL);
        Failure::unless_interrupted()?;
        let now = stamps();
        if now != *before && now == earlier && start.elapsed() >= pause {
            return Ok(now);
        }
        earlier = now;
    }
}

/// The state of each file that a run depends on.
fn stamps(subject: &Subject, folder: Option<&Path>, cases: &[PathBuf]) -> Stamps {
    let project = Project::find().ok().filter(|_| !subject.names.is_empty() || subject.own.is_none());
    let mut paths: Vec<_> = project.iter().flat_map(|project| [project.sources(), project.inputs()]).collect();
    paths.extend(subject.file().map(Path::to_owned));
    paths.extend_from_slice(cases);
    // The folder of a file's cases may hold much else.
    let lone = subject.file().filter(|_| project.is_none());
    let beside = lone.into_iter().flat_map(|file| [usual_folder(file), files::folder_of(file)]);
    paths.extend(folder.map(Path::to_owned).into_iter().chain(beside).flat_map(|folder| cases::files_in(&folder)));
    if let Some(Own::Command(line)) = &subject.own {
        paths.extend(files_of_command(line));
    }
    let files = paths.iter().flat_map(|path| files::walk(path)).chain(reads::all().into_keys());
    files.map(|path| (path.clone(), stamp(&path))).collect()
}

/// The files that a command names, and the classes that it may load. The rest of a folder may be its own output.
fn files_of_command(line: &str) -> Vec<PathBuf> {
    let words = split(line).unwrap_or_default();
    let named: Vec<_> = words.iter().flat_map(env::split_paths).collect();
    let mut found: Vec<_> = named.iter().flat_map(|path| [path.clone(), path.with_extension("exe")]).collect();
    found.retain(|path| path.is_file());

    // A class such as `pkg.Main` lies in its package's folder, under the class path or the current folder.
    let packages = words.iter().map(|word| PathBuf::from(word.to_string_lossy().replace('.', "/")).with_file_name(""));
    let roots = named.iter().map(PathBuf::as_path).filter(|path| path.is_dir()).chain([Path::new(".")]);
    let folders = roots.flat_map(|root| packages.clone().map(|package| root.join(package)));
    found.extend(folders.flat_map(|folder| files::list(&folder)).filter(|path| files::has_extension(path, "class")));
    found
}
