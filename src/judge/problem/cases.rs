//! Folders of cases: `.in` and `.out`, or names that differ only by `input` and `output`.

use super::Problem;
use crate::base::failure::{Failure, Result};
use crate::base::files;
use std::path::{Path, PathBuf};

const HALVES: [(&str, &str); 3] = [("input", "output"), ("Input", "Output"), ("INPUT", "OUTPUT")];

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

/// The cases in the order that people count, or the `only` one asked for. No cases is a failure.
pub fn load(folder: &Path, problem: &Problem, only: Option<&str>) -> Result<Vec<Case>> {
    let mut pairs = pairs(folder);
    if pairs.is_empty() {
        return Err(Failure::in_file(folder, "no cases; add a pair like sample1.in and sample1.out"));
    }
    pairs.sort_by_cached_key(|(input, _)| counting_order(&files::stem(input)));
    if let Some(name) = only {
        let names: Vec<_> = pairs.iter().map(|(input, _)| files::stem(input)).collect();
        let name = name.strip_prefix(&format!("{}/", problem.name)).unwrap_or(name);
        pairs.retain(|(input, _)| files::stem(input) == name || files::name(input) == name);
        if pairs.is_empty() {
            return Err(Failure::Usage(format!("no case {name:?}; the cases are: {}", names.join(", "))));
        }
    }
    pairs.iter().map(|(input, output)| read(input, output, problem)).collect()
}

/// Each input with its output. Half of a pair gets a warning.
fn pairs(folder: &Path) -> Vec<(PathBuf, PathBuf)> {
    let mut paths = files::list(folder);
    paths.retain(|path| path.is_file());
    let mut pairs = Vec::new();
    let mut halves = Vec::new();
    for path in &paths {
        let outputs = other_halves(path, HALVES);
        let inputs = other_halves(path, HALVES.map(|(input, output)| (output, input)));
        if files::has_extension(path, "in") {
            pairs.push((path.clone(), path.with_extension("out")));
        } else if files::has_extension(path, "out") {
            halves.push((path, path.with_extension("in")));
        } else if let Some(output) = outputs.iter().find(|output| paths.contains(output)) {
            pairs.push((path.clone(), output.clone()));
        } else if path.extension().map_or(true, |extension| extension.eq_ignore_ascii_case("txt")) {
            halves.extend(inputs.into_iter().chain(outputs).next().map(|other| (path, other)));
        }
    }
    for (half, other) in halves {
        if !pairs.iter().any(|(_, output)| output == half) {
            warn!("{} is not judged: there is no {} beside it", half.display(), files::name(&other));
        }
    }
    pairs
}

/// `path` with one of `swaps` made in its name, in each possible way.
fn other_halves(path: &Path, swaps: [(&str, &str); 3]) -> Vec<PathBuf> {
    let name = files::name(path);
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

fn read(input: &Path, output: &Path, problem: &Problem) -> Result<Case> {
    if !output.exists() {
        return Err(Failure::in_file(output, "missing; each .in needs its expected output"));
    }
    let case = Case { name: files::stem(input), input: files::read(input)?, expected: files::read(output)? };
    if let Some(signature) = &problem.signature {
        signature.arguments(&case.input).map_err(|cause| Failure::in_file(input, cause))?;
        signature.result(&case.expected).map_err(|cause| Failure::in_file(output, cause))?;
    }
    Ok(case)
}
