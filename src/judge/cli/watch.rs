//! `--watch`

use super::subject::{Own, Subject};
use crate::base::reads::stamp;
use crate::base::{files, reads, Failure, Result, Stamp};
use crate::problem::cases::pairs::{self, Pair};
use crate::problem::cases::places::usual_folder;
use crate::problem::Project;
use crate::process::command_line::split;
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(100);
/// So many runs may follow one with no wait between.
const MOST_RUNS_IN_A_ROW: usize = 2;

type Stamps = BTreeMap<PathBuf, Stamp>;

/// Calls `test` now and after each change, until Ctrl-C. `folder` is that of `--cases`.
///
/// `test` adds the files of its cases to a list, since a redirect may name one in any folder.
pub fn repeat(subject: &Subject, folder: Option<&Path>, test: impl Fn(&mut Vec<PathBuf>) -> Result<()>) -> Result<()> {
    let (mut is_first, mut runs_in_a_row, mut cases) = (true, 0, Vec::new());
    loop {
        reads::remember(&Vec::from_iter(reads::all().into_keys()));
        let mut seen = stamps(subject, folder, &cases);
        cases.clear();
        let outcome = test(&mut cases);
        let now = || stamps(subject, folder, &cases);
        // A save during a run starts the next. But the program may have written a case, or a file that its command names.
        if matches!(outcome, Err(Failure::CaseWritten)) || runs_in_a_row >= MOST_RUNS_IN_A_ROW {
            seen = now();
        }
        for path in cases.iter().filter(|path| path.is_file()) {
            seen.entry(path.clone()).or_insert(stamp(path));
        }
        seen.extend(reads::all());
        runs_in_a_row = if seen == now() { 0 } else { runs_in_a_row + 1 };
        match outcome {
            // Later on, a program that cannot start may just be in the middle of its rebuild.
            Err(failure @ Failure::Usage(_)) if is_first => return Err(failure),
            Err(failure) => failure.report(),
            Ok(()) => {}
        }
        Failure::unless_interrupted()?;
        is_first = false;
        note!("Watching for changes. Ctrl-C stops.\n");
        wait_for_change(&seen, now)?;
    }
}

/// Returns once the stamps differ from those `before`. Editors save in steps, so they must also have settled.
fn wait_for_change(before: &Stamps, stamps: impl Fn() -> Stamps) -> Result<()> {
    let mut earlier = before.clone();
    loop {
        std::thread::sleep(POLL);
        Failure::unless_interrupted()?;
        let now = stamps();
        if now != *before && now == earlier {
            return Ok(());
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
    paths.extend(
        folder.map(Path::to_owned).into_iter().chain(beside).flat_map(|it| pairs::find(&it)).flat_map(Pair::halves),
    );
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
