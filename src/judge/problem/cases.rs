//! Loading a folder of cases.

use super::case_files::{self, CaseFiles};
use super::Problem;
use crate::base::failure::{Failure, Result};
use crate::base::text::without_crlf;
use crate::base::{files, reads};
use std::path::{Path, PathBuf};

const RUN_HINT: &str = "`judge run` needs none, and shows what a program prints";

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

/// Where a new problem in the file `source` keeps its cases.
pub fn usual_folder(source: &Path) -> PathBuf {
    source.with_file_name("inputs").join(files::stem(source))
}

/// The usual folder, or if there is none, that of `source` itself.
pub fn beside(source: &Path) -> PathBuf {
    let own = source.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    Some(usual_folder(source)).filter(|folder| folder.is_dir()).unwrap_or(own.into())
}

/// The inputs and outputs in `folder`.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    case_files::find(folder).pairs.into_iter().flat_map(|(input, output)| [input, output]).collect()
}

/// Like `files_in`, with each lone half and the half that it lacks. A program that wrote that one would make a case.
pub fn halves_in(folder: &Path) -> Vec<PathBuf> {
    let CaseFiles { pairs, halves } = case_files::find(folder);
    pairs.into_iter().chain(halves).flat_map(|(one, other)| [one, other]).collect()
}

/// The input that `name` stands for: a case, another file among the cases, or a path. It needs no output.
pub fn input(problem: &Problem, name: &str) -> Result<Vec<u8>> {
    let inputs: Vec<_> = case_files::find(&problem.cases).pairs.into_iter().map(|(input, _)| input).collect();
    let short = name.strip_prefix(&format!("{}/", problem.name)).unwrap_or(name);
    let others = [problem.cases.join(short), problem.cases.join(format!("{short}.txt")), name.into()];
    let found = inputs.iter().filter(|input| files::stem(input) == short).chain(&others).find(|path| path.is_file());
    let lack = || Failure::Usage(format!("no case {name:?} in {}, and no such file", problem.cases.display()));
    files::read(found.ok_or_else(lack)?).map(without_crlf)
}

/// The cases in the order that people count, or the `only` one asked for. No cases is a failure.
pub fn load(problem: &Problem, only: Option<&str>) -> Result<Vec<Case>> {
    let found = case_files::find(&problem.cases);
    for warning in found.warnings() {
        warn!("{warning}");
    }
    let mut pairs = found.pairs;
    if pairs.is_empty() {
        let pair = "a pair like sample1.in and sample1.out, or sample_input.txt and sample_output.txt";
        let advice = format!("put {pair} in that folder, or name another with --cases");
        let folder = problem.cases.display();
        return Err(Failure::Check(format!("no cases in '{folder}'; {advice}. {RUN_HINT}")));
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
        return Err(Failure::in_file(output, format!("missing; each .in needs its expected output. {RUN_HINT}")));
    }
    reads::remember(&[input.into(), output.into()]);
    let [input_text, expected] = [input, output].map(|path| files::read(path).map(without_crlf));
    let case = Case { name: files::stem(input), input: input_text?, expected: expected? };
    if let Some(signature) = &problem.signature {
        signature.arguments(&case.input).map_err(|cause| Failure::in_file(input, cause))?;
        signature.result(&case.expected).map_err(|cause| Failure::in_file(output, cause))?;
    }
    Ok(case)
}
