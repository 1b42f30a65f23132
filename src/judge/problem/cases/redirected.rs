//! The files that a solution's redirects name.

use super::pairs::{self, Pair, State};
use crate::base::files;
use std::path::{Component, Path, PathBuf};

/// What the top folder of a repository, or of an Eclipse project, holds.
const ROOT_MARKS: [&str; 2] = [".git", ".project"];

#[derive(Clone, Default)]
pub struct Redirected {
    pub read: Vec<NamedFile>,
    pub written: Vec<NamedFile>,
}

#[derive(Clone)]
pub struct NamedFile {
    pub path: PathBuf,
    in_code: PathBuf,
}

impl Redirected {
    pub fn is_written(&self, path: &Path) -> bool {
        self.written.iter().any(|file| files::identity(&file.path) == files::identity(path))
    }

    /// The cases of `folder`. A file that the solution writes is no part of one.
    pub fn cases_in(&self, folder: &Path) -> Vec<Pair> {
        pairs::find_except(folder, &|path| self.is_written(path))
    }

    /// A redirect may read any file. If its name is not that of an input, its output is `NAME.out` or `NAME.ans`.
    pub fn case_of(&self, input: &Path) -> Pair {
        let is_it = |pair: &Pair| pair.input.file_name() == input.file_name();
        if let Some(listed) = self.cases_in(&files::folder_of(input)).into_iter().find(is_it) {
            return Pair { input: input.into(), ..listed };
        }
        let outputs = ["out", "ans"].map(|kind| input.with_extension(kind));
        let outputs = outputs.into_iter().filter(|output| !pairs::is_program(output));
        let pairs = outputs.map(|output| match in_any_case(&output) {
            Some(output) if self.is_written(&output) => (State::OwnOutput, output),
            Some(output) => (State::Whole, output),
            None => (State::NoOutput, output),
        });
        let (state, output) = pairs.min_by_key(|&(state, _)| state).unwrap_or((State::NoOutput, PathBuf::new()));
        Pair { input: input.into(), output, state }
    }
}

impl NamedFile {
    /// The file at `in_code`, from `folder` or one above it. An editor may start a program in any folder of its project.
    pub fn find(folder: &Path, in_code: &str) -> Option<Self> {
        let real = files::identity(folder);
        let is_root = |folder: &Path| ROOT_MARKS.iter().any(|mark| folder.join(mark).exists());
        let (levels, root) = real.ancestors().enumerate().find(|(_, above)| is_root(above)).unwrap_or((0, &real));
        // After the name of the program's own folder, a path starts with a slash too.
        let (in_code, relative) = (Path::new(in_code), in_code.trim_start_matches('/'));
        let starts = std::iter::successors(Some(folder.to_owned()), |folder| Some(folder.join(".."))).take(levels + 1);
        let paths = starts.map(|start| start.join(relative)).chain(in_code.has_root().then(|| in_code.into()));
        let is_near = |path: &PathBuf| !in_code.has_root() || files::identity(path).starts_with(root);
        let path = paths.filter_map(|path| in_any_case(&path)).find(is_near)?;
        Some(Self { path: files::shortened(&path), in_code: in_code.into() })
    }

    /// Its path from the folder that the program runs in, unless that leads more than one level up.
    pub fn near_path(&self) -> Option<&Path> {
        let stays = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        self.in_code.strip_prefix("..").unwrap_or(&self.in_code).components().all(stays).then_some(&self.in_code)
    }
}

/// The file at `path`, with its name as its folder spells it.
fn in_any_case(path: &Path) -> Option<PathBuf> {
    let (name, all) = (files::name(path), files::list(&files::folder_of(path)));
    let alike = all.into_iter().filter(|other| files::name(other).eq_ignore_ascii_case(&name) && other.is_file());
    alike.min_by_key(|other| files::name(other) != name)
}
