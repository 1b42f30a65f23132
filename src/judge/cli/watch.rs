//! `--watch`

use super::subject::{Own, Subject};
use crate::base::reads::stamp;
use crate::base::{files, reads, Failure, Result, Stamp};
use crate::problem::cases::places::usual_folder;
use crate::problem::{cases, Project};
use crate::process::command_line::split;
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

type Snapshot = BTreeMap<PathBuf, Stamp>;

/// Calls `test` now and after each change, until Ctrl-C. `folder` is that of `--cases`.
pub fn repeat(subject: &Subject, folder: Option<&Path>, test: impl Fn() -> Result<()>) -> Result<()> {
    let mut is_first = true;
    loop {
        reads::remember(&Vec::from_iter(reads::all().into_keys()));
        let mut before = snapshot(subject, folder);
        match test() {
            // Later on, a program that cannot start may just be in the middle of its rebuild.
            Err(failure @ Failure::Usage(_)) if is_first => return Err(failure),
            Err(failure) => failure.report(),
            Ok(()) => {}
        }
        is_first = false;
        // The run may have read more files, or put some back.
        before.extend(reads::all());
        Failure::unless_interrupted()?;
        note!("Watching for changes. Ctrl-C stops.\n");
        // Editors save in steps, so wait until nothing changes any more.
        let (mut earlier, mut now) = (before.clone(), before.clone());
        while now == before || now != earlier {
            std::thread::sleep(Duration::from_millis(100));
            Failure::unless_interrupted()?;
            earlier = now;
            now = snapshot(subject, folder);
        }
    }
}

/// The state of each file that a run depends on.
fn snapshot(subject: &Subject, folder: Option<&Path>) -> Snapshot {
    let project = Project::find().ok().filter(|_| !subject.names.is_empty() || subject.own.is_none());
    let mut paths: Vec<_> = project.iter().flat_map(|project| [project.sources(), project.inputs()]).collect();
    paths.extend(subject.file().map(Path::to_owned));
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
