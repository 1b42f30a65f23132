//! Where a problem's cases are: in its folder, in the files that its redirects name, or beside it.

use super::pairs::{self, CaseFiles};
use crate::base::files;
use std::path::{Component, Path, PathBuf};

/// What the top folder of a repository, or of an Eclipse project, holds.
const ROOT_MARKS: [&str; 2] = [".git", ".project"];

#[derive(Clone, Default)]
pub struct CasePlaces {
    /// The problem's own folder, where a new case belongs. It may not exist.
    pub folder: PathBuf,
    pub named: Vec<NamedInput>,
    /// The folder of the solution, if that is a lone file.
    beside: Option<PathBuf>,
    /// Whether that folder has the solution of another problem too.
    is_shared: bool,
    /// Whether the solution has a header, as one from `new` has. Such a file has had its own folder from the start.
    pub has_header: bool,
}

/// An input that a redirect names.
#[derive(Clone)]
pub struct NamedInput {
    pub path: PathBuf,
    /// As the redirect has it.
    written: PathBuf,
}

impl NamedInput {
    /// Its path from the folder that the program runs in, unless that leads more than one level up.
    pub fn near_path(&self) -> Option<&Path> {
        let stays = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        self.written.strip_prefix("..").unwrap_or(&self.written).components().all(stays).then_some(&self.written)
    }
}

impl CasePlaces {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder, ..Self::default() }
    }

    /// Those of the lone file `source`, whose redirects may each have these `paths`. A solution has one of `extensions`.
    pub fn of_file(source: &Path, paths: &[Vec<String>], extensions: &[&str]) -> Self {
        let beside = files::folder_of(source);
        let own_start = files::stem(source) + ".";
        let is_another = |path: &PathBuf| {
            let is_own = files::name(path).starts_with(&own_start) || files::name(path).starts_with('.');
            !is_own && extensions.iter().any(|extension| files::has_extension(path, extension))
        };
        let first_found = |paths: &Vec<String>| paths.iter().find_map(|path| named_input(&beside, path));
        let named = paths.iter().filter_map(first_found).collect();
        let is_shared = files::list(&beside).iter().any(is_another);
        Self { folder: usual_folder(source), named, beside: Some(beside), is_shared, has_header: false }
    }

    /// The folder beside the solution, if its cases are taken for those of other problems.
    pub fn left_out(&self) -> Option<&Path> {
        let has_own = !self.named.is_empty() || self.has_header && self.folder.is_dir();
        self.beside.as_deref().filter(|_| self.is_shared && has_own)
    }

    /// The cases that are judged now, and would be left out once `folder` is there.
    pub fn hidden_by_folder(&self) -> Vec<(PathBuf, PathBuf)> {
        let would_hide = self.is_shared && self.has_header && self.left_out().is_none();
        self.files().pairs.into_iter().filter(|(_, output)| would_hide && output.is_file()).collect()
    }

    /// Whether `input`, which has no output, is sure to be for this problem.
    pub fn owns(&self, input: &Path) -> bool {
        !self.is_shared || input.starts_with(&self.folder) || self.named.iter().any(|named| named.path == input)
    }

    /// The files of each place that has any, with the words that say where that is.
    pub fn by_place(&self) -> Vec<(String, CaseFiles)> {
        let in_folder = |folder: &Path| (format!("in '{}'", files::shortened(folder).display()), pairs::find(folder));
        let mut places = vec![in_folder(&self.folder)];
        places.extend(self.named.iter().map(|NamedInput { path, .. }| {
            (format!("from '{}', which its redirect names", path.display()), with_its_output(path))
        }));
        if let Some((place, found)) = self.beside.as_deref().filter(|_| self.left_out().is_none()).map(in_folder) {
            places.push((place + if self.is_shared { ", where other solutions lie too" } else { "" }, found));
        }

        let mut seen = std::collections::HashSet::new();
        for (_, CaseFiles { pairs, lone_inputs, lone_outputs }) in &mut places {
            for list in [pairs, lone_inputs, lone_outputs] {
                for (one, other) in std::mem::take(list) {
                    if seen.insert(files::identity(&one)) {
                        seen.insert(files::identity(&other));
                        list.push((one, other));
                    }
                }
            }
        }
        places
    }

    /// The files of all places.
    pub fn files(&self) -> CaseFiles {
        let mut all = CaseFiles::default();
        for (_, found) in self.by_place() {
            all.pairs.extend(found.pairs);
            all.lone_inputs.extend(found.lone_inputs);
            all.lone_outputs.extend(found.lone_outputs);
        }
        all
    }
}

/// Where a new problem in the file `source` keeps its cases.
pub fn usual_folder(source: &Path) -> PathBuf {
    source.with_file_name("inputs").join(files::stem(source))
}

/// The file at `written`, from `folder` or one above it. An editor may start a program in any folder of its project.
fn named_input(folder: &Path, written: &str) -> Option<NamedInput> {
    let real = files::identity(folder);
    let is_root = |folder: &Path| ROOT_MARKS.iter().any(|mark| folder.join(mark).exists());
    let (levels, root) = real.ancestors().enumerate().find(|(_, above)| is_root(above)).unwrap_or((0, &real));
    // After the name of the program's own folder, a path starts with a slash too.
    let (written, relative) = (Path::new(written), written.trim_start_matches('/'));
    let starts = std::iter::successors(Some(folder.to_owned()), |folder| Some(folder.join(".."))).take(levels + 1);
    let mut paths =
        starts.map(|start| start.join(relative)).chain([written.into()].into_iter().filter(|_| written.has_root()));
    let path = paths.find(|path| path.is_file() && (!written.has_root() || files::identity(path).starts_with(root)))?;
    Some(NamedInput { path: files::shortened(&path), written: written.into() })
}

/// A redirect may name any file. If its name does not say `input`, its output is `NAME.out` or `NAME.ans`.
fn with_its_output(input: &Path) -> CaseFiles {
    let CaseFiles { pairs, lone_inputs, .. } = pairs::find(&files::folder_of(input));
    let listed = pairs.into_iter().chain(lone_inputs).find(|(other, _)| other.file_name() == input.file_name());
    let [out, ans] = ["out", "ans"].map(|extension| input.with_extension(extension));
    let output = listed.map_or(if ans.is_file() && !out.is_file() { ans } else { out }, |(_, output)| output);
    let (mut found, has_output) = (CaseFiles::default(), output.is_file());
    if has_output { &mut found.pairs } else { &mut found.lone_inputs }.push((input.into(), output));
    found
}
