//! Folders of `.in` and `.out` pairs.

use crate::failure::{Failure, Result};
use crate::files;
use crate::problem::Problem;
use std::path::Path;

pub struct Case {
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

/// Each case with its name, in the order that people count. No cases is a failure.
pub fn load(folder: &Path, problem: &Problem) -> Result<Vec<(String, Case)>> {
    let mut inputs = files::list(folder);
    inputs.retain(|path| files::has_extension(path, "in"));
    if inputs.is_empty() {
        return Err(Failure::in_file(folder, "no cases; add a pair like sample1.in and sample1.out"));
    }
    inputs.sort_by_cached_key(|path| {
        let name = files::stem(path);
        (name.trim_end_matches(|last: char| last.is_ascii_digit()).to_owned(), name.len())
    });
    inputs.iter().map(|path| Ok((files::stem(path), read(path, problem)?))).collect()
}

fn read(input: &Path, problem: &Problem) -> Result<Case> {
    let output = input.with_extension("out");
    if !output.exists() {
        return Err(Failure::in_file(&output, "missing; each .in needs its expected output"));
    }
    let case = Case { input: files::read(input)?, expected: files::read(&output)? };
    if let Some(signature) = &problem.signature {
        signature.arguments(&case.input).map_err(|cause| Failure::in_file(input, cause))?;
        signature.result(&case.expected).map_err(|cause| Failure::in_file(&output, cause))?;
    }
    Ok(case)
}
