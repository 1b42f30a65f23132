//! Which files of a folder are cases: `.in` and `.out`, or names that differ only by `input` and `output`.
//!
//! The golden test includes this file, so it uses only `std`.

use std::path::{Path, PathBuf};

const HALVES: [(&str, &str); 3] = [("input", "output"), ("Input", "Output"), ("INPUT", "OUTPUT")];

pub struct CaseFiles {
    /// Each input with its output. The `.out` of an `.in` may be missing.
    pub pairs: Vec<(PathBuf, PathBuf)>,
    /// Each other file that looks like half of a pair, with the half that it lacks.
    pub halves: Vec<(PathBuf, PathBuf)>,
}

impl CaseFiles {
    pub fn warnings(&self) -> Vec<String> {
        let warning = |(half, other): &(PathBuf, PathBuf)| {
            format!("{} is not judged: there is no {} beside it", half.display(), name(other))
        };
        self.halves.iter().map(warning).collect()
    }
}

/// The cases of `folder`, in the order that people count.
pub fn find(folder: &Path) -> CaseFiles {
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_file());
    paths.sort();
    let (mut pairs, mut halves) = (Vec::new(), Vec::new());
    for path in &paths {
        let outputs = other_halves(path, HALVES);
        let inputs = other_halves(path, HALVES.map(|(input, output)| (output, input)));
        let extension = path.extension().unwrap_or("txt".as_ref());
        if extension == "in" {
            pairs.push((path.clone(), path.with_extension("out")));
        } else if extension == "out" {
            halves.push((path, path.with_extension("in")));
        } else if let Some(output) = outputs.iter().find(|output| paths.contains(output)) {
            pairs.push((path.clone(), output.clone()));
        } else if extension.eq_ignore_ascii_case("txt") {
            halves.extend(inputs.into_iter().chain(outputs).next().map(|other| (path, other)));
        }
    }
    halves.retain(|&(half, _)| !pairs.iter().any(|(_, output)| output == half));
    pairs.sort_by_cached_key(|(input, _)| counting_order(&input.file_stem().unwrap_or_default().to_string_lossy()));
    CaseFiles { pairs, halves: halves.into_iter().map(|(half, other)| (half.clone(), other)).collect() }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// `path` with one of `swaps` made in its name, in each possible way.
fn other_halves(path: &Path, swaps: [(&str, &str); 3]) -> Vec<PathBuf> {
    let name = name(path);
    let mut others = Vec::new();
    for (from, to) in swaps.into_iter().filter(|_| !name.starts_with('.')) {
        for (at, _) in name.rmatch_indices(from) {
            others.push(path.with_file_name([&name[..at], to, &name[at + from.len()..]].concat()));
        }
    }
    others
}

/// Puts 2 before 10, and `input` before `input (1)`.
fn counting_order(name: &str) -> (String, usize) {
    (name.replace(|letter: char| letter.is_ascii_digit(), ""), name.len())
}
