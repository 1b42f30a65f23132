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

type Stamps = BTreeMap<PathBuf, Stamp>;

/// Calls `test` now and after each change, until Ctrl-C. `folder` is that of `--cases`.
///
/// `test` adds the files of its cases to a list, since a redirect may name one in any folder.
pub fn repeat(subject: &Subject, folder: Option<&Path>, test: impl Fn(&mut Vec<PathBuf>) -> Result<()>) -> Result<()> {
    let project = Project::find().ok().filter(|_| !subject.names.is_empty() || subject.own.is_none());
    let (mut is_first, mut changed_while_running) = (true, false);
    loop {
        let (before, mut known_cases) = (stamps(sources(subject, project.as_ref())), Vec::new());
        reads::remember(&Vec::from_iter(reads::all().into_keys()));
        match test(&mut known_cases) {
            // Later on, a program that cannot start may just be in the middle of its rebuild.
            Err(failure @ Failure::Usage(_)) if is_first => return Err(failure),
            Err(failure) => failure.report(),
            Ok(()) => {}
        }
        is_first = false;
        let now = || {
            let cases = cases(subject, project.as_ref(), folder);
            stamps([sources(subject, project.as_ref()), cases, known_cases.clone()].concat())
        };
        // A source that was saved during the run starts the next. A case does not, since the program may have written it.
        let after = now();
        let mut seen = after.clone();
        seen.extend(reads::all());
        // A command may also write a file that it names, so that starts only one more run.
        if !(changed_while_running && matches!(subject.own, Some(Own::Command(_)))) {
            seen.extend(before);
        }
        seen.retain(|path, stamp| stamp.is_some() && after.contains_key(path));
        changed_while_running = seen != after;
        Failure::unless_interrupted()?;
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

fn stamps(paths: Vec<PathBuf>) -> Stamps {
    paths.iter().flat_map(|path| files::walk(path)).map(|path| (path.clone(), stamp(&path))).collect()
}

fn sources(subject: &Subject, project: Option<&Project>) -> Vec<PathBuf> {
    let own = match &subject.own {
        Some(Own::Command(line)) => files_of_command(line),
        _ => Vec::from_iter(subject.file().map(Path::to_owned)),
    };
    own.into_iter().chain(project.map(Project::sources)).chain(reads::all().into_keys()).collect()
}

fn cases(subject: &Subject, project: Option<&Project>, folder: Option<&Path>) -> Vec<PathBuf> {
    // The folder of a file's cases may hold much else.
    let lone = subject.file().filter(|_| project.is_none());
    let beside = lone.into_iter().flat_map(|file| [usual_folder(file), files::folder_of(file)]);
    let found = folder.map(Path::to_owned).into_iter().chain(beside).flat_map(|folder| pairs::find(&folder));
    found.flat_map(Pair::halves).chain(project.map(Project::inputs)).collect()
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
