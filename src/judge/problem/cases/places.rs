//! Where a problem's cases are.
//!
//! A lone file has those in its folder, the one that its redirect names, and those beside it. A case beside it is left
//! out when its name or another file's redirect ties it to another solution.

use super::names::{self, NameComparison};
use super::pairs::{self, CaseFiles};
use crate::base::files;
use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

/// What the top folder of a repository, or of an Eclipse project, holds.
const ROOT_MARKS: [&str; 2] = [".git", ".project"];

#[derive(Clone, Default)]
pub struct CasePlaces {
    /// The problem's own folder, where a new case belongs. It may not exist.
    pub folder: PathBuf,
    pub named: Vec<NamedFile>,
    /// The files of each place, with the words that say where that is.
    pub found: Vec<(String, CaseFiles)>,
    /// A line for each file that looks like a part of a case, and is not one of this problem's.
    pub left_out: Vec<String>,
}

/// What a solution's text says of its cases.
#[derive(Default)]
pub struct SolutionFacts {
    /// That of its problem, from its header.
    pub number: Option<String>,
    /// What its redirects name. Each has the paths that it may mean.
    pub read: Vec<Vec<String>>,
    pub written: Vec<Vec<String>>,
}

/// A file that a redirect names.
#[derive(Clone)]
pub struct NamedFile {
    pub path: PathBuf,
    in_code: PathBuf,
}

impl NamedFile {
    /// Its path from the folder that the program runs in, unless that leads more than one level up.
    pub fn near_path(&self) -> Option<&Path> {
        let stays = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        self.in_code.strip_prefix("..").unwrap_or(&self.in_code).components().all(stays).then_some(&self.in_code)
    }
}

impl CasePlaces {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { found: vec![(inside(&folder), pairs::find(&folder))], folder, ..Self::default() }
    }

    /// Those of the lone file `source`. `facts_of` gives none for a file that is no solution.
    pub fn of_file(source: &Path, facts_of: fn(&Path) -> Option<SolutionFacts>) -> Self {
        let (folder, beside) = (usual_folder(source), files::folder_of(source));
        let facts = facts_of(source).unwrap_or_default();
        let (named, written) = (named_files(&beside, &facts.read), identities(&beside, &facts.written));
        let is_written = |path: &Path| !written.is_empty() && written.contains(&files::identity(path));
        let find = |folder: &Path| pairs::find_except(folder, &is_written);

        let mut places = Self { folder: folder.clone(), named: named.clone(), ..Self::default() };
        places.add(inside(&folder), find(&folder));
        for NamedFile { path, .. } in &named {
            let found = with_its_output(path, find(&files::folder_of(path)), &is_written);
            places.add(format!("from '{}', which its redirect names", path.display()), found);
        }
        let mut found = places.only_new(find(&beside));
        places.left_out = remove_those_of_others(&mut found, source, facts.number, facts_of);
        places.found.push((inside(&beside), found));

        for (input, output) in places.files().lone_inputs.iter().filter(|(_, output)| is_written(output)) {
            let (input, output) = (files::name(input), files::shortened(output));
            places
                .left_out
                .push(format!("{}: the solution writes it, so {input} has no expected output", output.display()));
        }
        places
    }

    fn add(&mut self, place: String, found: CaseFiles) {
        self.found.push((place, self.only_new(found)));
    }

    fn only_new(&self, mut found: CaseFiles) -> CaseFiles {
        let known: HashSet<_> = self.files().halves().iter().map(|path| files::identity(path)).collect();
        for list in [&mut found.pairs, &mut found.lone_inputs, &mut found.lone_outputs] {
            list.retain(|(path, _)| known.is_empty() || !known.contains(&files::identity(path)));
        }
        found
    }

    /// The files of all places.
    pub fn files(&self) -> CaseFiles {
        let mut all = CaseFiles::default();
        for (_, found) in self.found.clone() {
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

fn inside(folder: &Path) -> String {
    format!("in '{}'", files::shortened(folder).display())
}

/// The solution of another problem, in the same folder.
struct OtherSolution {
    path: PathBuf,
    names: NameComparison,
    /// The identities of the inputs that its redirects tie to it.
    inputs: Vec<PathBuf>,
}

/// Takes the cases of other solutions out of those `found` beside `source`. Gives a line for each.
fn remove_those_of_others(
    found: &mut CaseFiles,
    source: &Path,
    number: Option<String>,
    facts_of: fn(&Path) -> Option<SolutionFacts>,
) -> Vec<String> {
    if found.halves().is_empty() {
        return Vec::new();
    }
    let beside = files::folder_of(source);
    let other_solution = |path: PathBuf| {
        let facts = facts_of(&path).filter(|_| !files::name(&path).starts_with('.'))?;
        let has_other_number = number.as_ref().zip(facts.number).is_some_and(|(own, other)| *own != other);
        if !has_other_number && names::is_same_problem(source, &path) {
            return None;
        }
        let is_variant = !has_other_number && names::has_same_number(source, &path);
        let inputs = if is_variant { Vec::new() } else { identities(&beside, &facts.read) };
        Some(OtherSolution { names: NameComparison::new(source, &path), path, inputs })
    };
    let others: Vec<_> = files::list(&beside).into_iter().filter_map(other_solution).collect();

    let cause = |input: &Path, has_output: bool| {
        let (words, real) = (names::stem_words(input), files::identity(input));
        let is_own = names::is_named_after(&words, source);
        if let Some(other) = others.iter().find(|other| other.names.fits_other_better(&words)) {
            Some(format!("it is named after {}", files::name(&other.path)))
        } else if let Some(other) = others.iter().find(|other| !is_own && other.inputs.contains(&real)) {
            Some(format!("a redirect in {} names it", files::name(&other.path)))
        } else {
            // People paste each new problem's sample into one scratch file.
            let may_be_scratch = !has_output && !is_own && !others.is_empty();
            may_be_scratch.then(|| "it has no expected output, and may be for another solution there".into())
        }
    };
    let mut lines = Vec::new();
    for (list, has_output) in [(&mut found.pairs, true), (&mut found.lone_inputs, false)] {
        for (input, output) in std::mem::take(list) {
            match cause(&input, has_output) {
                Some(cause) => lines.push(format!("{}: {cause}", files::shortened(&input).display())),
                None => list.push((input, output)),
            }
        }
    }
    lines
}

/// For each redirect, the first of its `paths` that is a file.
fn named_files(folder: &Path, paths: &[Vec<String>]) -> Vec<NamedFile> {
    paths.iter().filter_map(|paths| paths.iter().find_map(|path| named_file(folder, path))).collect()
}

fn identities(folder: &Path, paths: &[Vec<String>]) -> Vec<PathBuf> {
    named_files(folder, paths).iter().map(|file| files::identity(&file.path)).collect()
}

/// The file at `in_code`, from `folder` or one above it. An editor may start a program in any folder of its project.
fn named_file(folder: &Path, in_code: &str) -> Option<NamedFile> {
    let real = files::identity(folder);
    let is_root = |folder: &Path| ROOT_MARKS.iter().any(|mark| folder.join(mark).exists());
    let (levels, root) = real.ancestors().enumerate().find(|(_, above)| is_root(above)).unwrap_or((0, &real));
    // After the name of the program's own folder, a path starts with a slash too.
    let (in_code, relative) = (Path::new(in_code), in_code.trim_start_matches('/'));
    let starts = std::iter::successors(Some(folder.to_owned()), |folder| Some(folder.join(".."))).take(levels + 1);
    let mut paths =
        starts.map(|start| start.join(relative)).chain([in_code.into()].into_iter().filter(|_| in_code.has_root()));
    let path = paths.find(|path| path.is_file() && (!in_code.has_root() || files::identity(path).starts_with(root)))?;
    Some(NamedFile { path: files::shortened(&path), in_code: in_code.into() })
}

/// A redirect may name any file. If it is not among those `listed`, its output is `NAME.out` or `NAME.ans`.
fn with_its_output(input: &Path, listed: CaseFiles, is_written: &dyn Fn(&Path) -> bool) -> CaseFiles {
    let mut listed = listed.pairs.into_iter().chain(listed.lone_inputs);
    let mut outputs = match listed.find(|(other, _)| other.file_name() == input.file_name()) {
        Some((_, output)) => vec![output],
        None => vec![input.with_extension("out"), input.with_extension("ans")],
    };
    outputs.retain(|output| !pairs::is_program(output));
    let mut found = CaseFiles::default();
    match outputs.iter().find(|output| output.is_file() && !is_written(output)) {
        Some(output) => found.pairs.push((input.into(), output.clone())),
        None => found.lone_inputs.push((input.into(), outputs.into_iter().next().unwrap_or_default())),
    }
    found
}
