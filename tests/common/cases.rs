//! The cases in `inputs/`, found and decoded as the tool does it.

#[path = "../../src/judge/problem/cases/pairs.rs"]
mod case_files;
#[path = "../../src/judge/base/encoding.rs"]
mod encoding;
#[cfg_attr(unix, path = "../../src/judge/base/os/unix_text.rs")]
#[cfg_attr(windows, path = "../../src/judge/base/os/windows_text.rs")]
mod os;

use super::{root, stem};
use encoding::decode;
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: String,
}

/// A problem with no case is an error, and so is a file that cannot be read.
pub fn of(problem: &str) -> Result<Vec<Case>, String> {
    let files = case_files::find(&root().join("inputs").join(problem));
    files.warnings().iter().for_each(|warning| show(&format!("warning: {warning}\n")));
    if files.pairs.is_empty() {
        return Err(format!("inputs/{problem}: no cases; add a pair like sample1.in and sample1.out"));
    }
    let read = |path: &Path| std::fs::read(path).map(decode).map_err(|cause| format!("{}: {cause}", path.display()));
    let case = |(input, output): &(PathBuf, PathBuf)| {
        let expected = super::text(&read(output)?);
        Ok(Case { name: format!("{problem}/{}", stem(input)), input: read(input)?, expected })
    };
    files.pairs.iter().map(case).collect()
}

/// The lines of `text` without what the judges overlook: the kind of line end, trailing blanks, final blank lines.
pub fn lines(text: &str) -> Vec<&str> {
    let lines = text.trim_end_matches([' ', '\t', '\r', '\n']).lines().flat_map(|line| line.split('\r'));
    lines.map(|line| line.trim_end_matches([' ', '\t'])).collect()
}

/// Unlike `eprint!`, this is seen even when the test passes.
pub fn show(warnings: &str) {
    std::io::stderr().write_all(warnings.as_bytes()).unwrap();
}
