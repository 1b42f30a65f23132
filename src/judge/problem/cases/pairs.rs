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

#[derive(Clone)]
pub struct Pair {
    pub input: PathBuf,
    pub output: PathBuf,
    pub state: State,
}

/// The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Whole,
    /// The solution itself writes the output.
    OwnOutput,
    NoOutput,
    NoInput,
}

impl Pair {
    /// The input, or else the output.
    pub fn present(&self) -> &Path {
        if self.state == State::NoInput {
            &self.output
        } else {
            &self.input
        }
    }

    /// Whether it must be judged, in a folder that is only for cases. There an `.in` with no output is an error.
    pub fn is_required(&self) -> bool {
        self.state == State::Whole || self.state == State::NoOutput && extension(&self.input) == "in"
    }

    /// Why it is not judged, where it is not whole.
    pub fn warning(&self) -> String {
        let cause = match self.state {
            State::OwnOutput => format!("the solution itself writes {}", name(&self.output)),
            State::NoInput => format!("there is no {} beside it", name(&self.input)),
            _ => format!("there is no {} beside it", name(&self.output)),
        };
        format!("{} is not judged: {cause}", self.present().display())
    }

    pub fn halves(self) -> [PathBuf; 2] {
        [self.input, self.output]
    }
}

/// The cases of `folder`, whole or not, in the order that people count.
pub fn find(folder: &Path) -> Vec<Pair> {
    find_except(folder, &|_| false)
}

/// Like `find`, for a solution that writes some files itself.
pub fn find_except(folder: &Path, is_written: &dyn Fn(&Path) -> bool) -> Vec<Pair> {
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    // macOS adds a `._` file for each file of an archive.
    paths.retain(|path| path.is_file() && !name(path).starts_with("._") && !is_program(path) && !is_written(path));
    paths.sort();
    let in_any_case: HashMap<_, _> = paths.iter().map(|path| (name(path).to_ascii_lowercase(), path)).collect();
    let existing = |path: &PathBuf| match paths.binary_search(path) {
        Ok(index) => Some(&paths[index]),
        Err(_) => in_any_case.get(&name(path).to_ascii_lowercase()).copied(),
    };
    let mut found = Vec::new();
    for path in &paths {
        let is_output = ["out", "ans"].contains(&&extension(path)[..]);
        let outputs = if is_output { Vec::new() } else { other_halves(path, HALVES) };
        let inputs = other_halves(path, HALVES.map(|(input, output)| (output, input)));
        let lacking = |others: &[OtherHalf]| {
            others.iter().find(|other| other.is_sure && !is_program(&other.path)).map(|other| other.path.clone())
        };
        let first_existing = |others: &[OtherHalf]| others.iter().find_map(|other| existing(&other.path));
        if let Some(output) = first_existing(&outputs) {
            found.push(Pair { input: path.clone(), output: output.clone(), state: State::Whole });
        } else if is_data(path) && first_existing(&inputs).is_none() {
            let input = lacking(&inputs).filter(|input| extension(path) != "in" && !input.exists());
            if let Some(input) = input {
                found.push(Pair { input, output: path.clone(), state: State::NoInput });
            } else if let Some(output) = lacking(&outputs) {
                let state = if is_written(&output) { State::OwnOutput } else { State::NoOutput };
                found.push(Pair { input: path.clone(), output, state });
            }
        }
    }
    found.sort_by_cached_key(|pair| counting_order(&pair.input));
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
