//! Loading a folder of cases.

use super::case_files::{self, CaseFiles};
use super::Problem;
use crate::base::failure::{Failure, Result};
use crate::base::text::with_line_feeds;
use crate::base::{files, reads};
use std::path::Path;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

/// The cases in the order that people count, or the `only` one asked for. No cases is a failure.
pub fn load(folder: &Path, problem: &Problem, only: Option<&str>) -> Result<Vec<Case>> {
    let CaseFiles { mut pairs, warnings } = case_files::find(folder);
    for warning in warnings {
        warn!("{warning}");
    }
    if pairs.is_empty() {
        return Err(Failure::in_file(folder, "no cases; add a pair like sample1.in and sample1.out"));
    }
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

/// The input that shows best whether a program reads and prints: a short one, where there is something to do both.
pub fn sample(cases: &[Case]) -> Vec<u8> {
    let is_blank = |text: &[u8]| text.iter().all(u8::is_ascii_whitespace);
    let best = cases.iter().min_by_key(|case| (is_blank(&case.expected), is_blank(&case.input), case.input.len()));
    best.map(|case| case.input.clone()).unwrap_or_default()
}

fn read(input: &Path, output: &Path, problem: &Problem) -> Result<Case> {
    if !output.exists() {
        return Err(Failure::in_file(output, "missing; each .in needs its expected output"));
    }
    reads::remember(&[input.into(), output.into()]);
    let [input_text, expected] = [input, output].map(|path| files::read(path).map(with_line_feeds));
    let case = Case { name: files::stem(input), input: input_text?, expected: expected? };
    if let Some(signature) = &problem.signature {
        signature.arguments(&case.input).map_err(|cause| Failure::in_file(input, cause))?;
        signature.result(&case.expected).map_err(|cause| Failure::in_file(output, cause))?;
    }
    Ok(case)
}
