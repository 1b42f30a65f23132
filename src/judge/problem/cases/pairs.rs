//! Which files of a folder are cases: names that differ only by `input` and `output`, or by `in` and `out` or `ans`.
//!
//! The golden test includes this file, so it uses only `std`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A word of an input's name, and what stands for it in the output's.
const HALVES: [(&str, &str); 3] = [("input", "output"), ("in", "out"), ("in", "ans")];

/// How a compiled program starts on Linux, on Windows, and on macOS for one processor or for several.
const PROGRAM_MARKS: [&[u8]; 4] = [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

#[derive(Clone, Default)]
pub struct CaseFiles {
    /// Each input with its output. The `.out` of an `.in` may be missing.
    pub pairs: Vec<(PathBuf, PathBuf)>,
    /// Each other input, with the output that it lacks.
    pub lone_inputs: Vec<(PathBuf, PathBuf)>,
    /// Each other output, with the input that it lacks.
    pub lone_outputs: Vec<(PathBuf, PathBuf)>,
}

impl CaseFiles {
    /// Every file, and each one that is lacking.
    pub fn halves(&self) -> Vec<PathBuf> {
        let all = self.pairs.iter().chain(&self.lone_inputs).chain(&self.lone_outputs);
        all.cloned().flat_map(|(one, other)| [one, other]).collect()
    }

    /// Each file that is not judged, and why.
    pub fn warnings(&self) -> impl Iterator<Item = (&Path, String)> {
        let lone = self.lone_inputs.iter().chain(&self.lone_outputs).filter(|(_, other)| !other.exists());
        lone.map(|(half, other)| {
            (half.as_path(), format!("{} is not judged: there is no {} beside it", half.display(), name(other)))
        })
    }
}

/// The cases of `folder`, in the order that people count.
pub fn find(folder: &Path) -> CaseFiles {
    find_except(folder, &|_| false)
}

/// Like `find`, for a solution that writes some files itself. An input lacks its output if that is one of them.
pub fn find_except(folder: &Path, is_written: &dyn Fn(&Path) -> bool) -> CaseFiles {
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    // macOS adds a `._` file for each file of an archive.
    paths.retain(|path| path.is_file() && !name(path).starts_with("._") && !is_program(path) && !is_written(path));
    paths.sort();
    let in_any_case: HashMap<_, _> = paths.iter().map(|path| (name(path).to_ascii_lowercase(), path)).collect();
    let existing = |path: &PathBuf| match paths.binary_search(path) {
        Ok(index) => Some(&paths[index]),
        Err(_) => in_any_case.get(&name(path).to_ascii_lowercase()).copied(),
    };
    let mut found = CaseFiles::default();
    for path in &paths {
        let is_output = ["out", "ans"].contains(&&extension(path)[..]);
        let outputs = if is_output { Vec::new() } else { other_halves(path, HALVES) };
        let inputs = other_halves(path, HALVES.map(|(input, output)| (output, input)));
        let lacking = |others: &[OtherHalf]| {
            others.iter().find(|other| other.is_sure && !is_program(&other.path)).map(|other| other.path.clone())
        };
        let first_existing = |others: &[OtherHalf]| others.iter().find_map(|other| existing(&other.path));
        if let Some(output) = first_existing(&outputs) {
            found.pairs.push((path.clone(), output.clone()));
        } else if is_data(path) && first_existing(&inputs).is_none() {
            match (lacking(&outputs), lacking(&inputs)) {
                (Some(output), _) if extension(path) == "in" && !output.exists() => {
                    found.pairs.push((path.clone(), output))
                }
                (_, Some(input)) => found.lone_outputs.push((path.clone(), input)),
                (Some(output), _) => found.lone_inputs.push((path.clone(), output)),
                _ => {}
            }
        }
    }
    found.pairs.sort_by_cached_key(|(input, _)| counting_order(input));
    found
}

/// Compilers name a program `a.out`, and some people `NAME.out`.
pub fn is_program(path: &Path) -> bool {
    let mut start = [b' '; 16];
    let is_read = extension(path) == "out" && File::open(path).and_then(|mut file| file.read(&mut start)).is_ok();
    is_read && start.contains(&0) && PROGRAM_MARKS.iter().any(|mark| start.starts_with(mark))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Whether its name is not that of a program, such as `in.cpp`.
fn is_data(path: &Path) -> bool {
    ["txt", "dat", "in", "out", "ans", ""].contains(&extension(path).trim_matches(|digit: char| digit.is_ascii_digit()))
}

struct OtherHalf {
    path: PathBuf,
    /// Not where a short word is the end of a longer one: `testin` has a `testout`, but `main` lacks no `maout`.
    is_sure: bool,
}

/// `path` with one of `swaps` made in its name, in each possible way. A word near the end counts first.
fn other_halves(path: &Path, swaps: [(&str, &str); 3]) -> Vec<OtherHalf> {
    let (name, mut others) = (name(path), Vec::new());
    let is_letter = |letter: char| letter.is_ascii_alphabetic();
    for (from, to) in swaps {
        for (at, _) in name.to_ascii_lowercase().match_indices(from) {
            let (before, word, after) = (&name[..at], &name[at..at + from.len()], &name[at + from.len()..]);
            let is_long = from.ends_with("put");
            if is_long || is_data(path) && !after.starts_with(is_letter) {
                let path = path.with_file_name([before, &with_capitals_of(word, to), after].concat());
                others.push((at, OtherHalf { path, is_sure: is_long || !before.ends_with(is_letter) }));
            }
        }
    }
    others.sort_by_key(|&(at, _)| Reverse(at));
    others.into_iter().map(|(_, other)| other).collect()
}

/// `word` as `out`, `Out` or `OUT`, in the way of `model`.
fn with_capitals_of(model: &str, word: &str) -> String {
    let is_capital = |letter: char| letter.is_ascii_uppercase();
    let capitals = if model.ends_with(is_capital) { word.len() } else { usize::from(model.starts_with(is_capital)) };
    word[..capitals].to_ascii_uppercase() + &word[capitals..]
}

/// Puts 2 before 10, and `input` before `input (1)`.
fn counting_order(path: &Path) -> (String, usize) {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    (name.replace(|letter: char| letter.is_ascii_digit(), ""), name.len())
}
