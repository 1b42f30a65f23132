//! Loading a problem's cases.

use super::pairs::{self, CaseFiles};
use super::snapshot::Snapshot;
use crate::base::text::{count, first_lines, is_blank, printable_lines};
use crate::base::{files, Failure, Result};
use crate::problem::definition::Problem;
use crate::problem::signature::Signature;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const RUN_HINT: &str = "`judge run` needs none, and shows what a program prints";
const LEFT_OUT_SHOWN: usize = 3;
const A_PAIR: &str = "a pair like sample1.in and sample1.out, or sample_input.txt and sample_output.txt,";

#[derive(Clone, Default)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

/// The inputs and outputs in `folder`.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    pairs::find(folder).pairs.into_iter().flat_map(|(input, output)| [input, output]).collect()
}

/// The file that `name` stands for: a case's input, another file among the cases, or a path. It needs no output.
pub fn input_path(problem: &Problem, name: &str) -> Result<PathBuf> {
    let (CaseFiles { pairs, lone_inputs, .. }, folder) = (problem.cases.files(), &problem.cases.folder);
    let inputs = pairs.into_iter().chain(lone_inputs).map(|(input, _)| input);
    let short = name.strip_prefix(&format!("{}/", problem.name)).unwrap_or(name);
    let others = [folder.clone(), files::folder_of(&problem.source)];
    let others = others.into_iter().flat_map(|folder| [folder.join(short), folder.join(format!("{short}.txt"))]);
    let found =
        inputs.filter(|input| is_named(input, short)).chain(others).chain([name.into()]).find(|path| path.is_file());
    found.ok_or_else(|| Failure::Usage(format!("no case {name:?} in {}, and no such file", folder.display())))
}

pub fn has_outputs(problem: &Problem) -> bool {
    problem.cases.files().pairs.iter().any(|(_, output)| output.exists())
}

/// The cases in the order that people count, or the `only` one asked for. No cases is a failure.
pub fn load(problem: &Problem, only: Option<&str>, snapshot: &Snapshot) -> Result<Vec<Case>> {
    let found = problem.cases.files();
    found.warnings().for_each(|(_, warning)| warn!("{warning}"));
    warn_of_others(problem);
    let mut pairs = found.pairs;
    if pairs.is_empty() {
        return Err(found.lone_inputs.iter().find(|(_, output)| !output.exists()).map_or_else(
            || Failure::Check(format!("no cases; {}. {RUN_HINT}", how_to_add(problem))),
            |(input, output)| lacks_output(input, output),
        ));
    }
    if let Some(name) = only {
        let names: Vec<_> = pairs.iter().map(|(input, _)| files::stem(input)).collect();
        let name = name.strip_prefix(&format!("{}/", problem.name)).unwrap_or(name);
        pairs.retain(|(input, _)| is_named(input, name));
        if pairs.is_empty() {
            return Err(Failure::Usage(format!("no case {name:?}; the cases are: {}", names.join(", "))));
        }
    }
    let mut cases: Vec<Case> = Vec::new();
    for (input, output) in &pairs {
        let mut case = read(input, Some(output), problem, snapshot)?;
        // Two places may each have a case of this name.
        if cases.iter().any(|other| other.name == case.name) {
            case.name = input.display().to_string();
        }
        cases.push(case);
    }
    Ok(cases)
}

/// The inputs of a problem that has no expected output. An empty file is no input.
pub fn load_inputs(problem: &Problem, snapshot: &Snapshot) -> Result<Vec<Case>> {
    let (found, mut cases) = (problem.cases.files(), Vec::new());
    for (input, _) in found.pairs.iter().chain(&found.lone_inputs) {
        if is_blank(&files::read(input)?) {
            note!("{} is not used: it is empty", input.display());
        } else {
            cases.push(Case { name: files::name(input), ..read(input, None, problem, snapshot)? });
        }
    }
    let unused = CaseFiles { lone_outputs: found.lone_outputs, ..CaseFiles::default() };
    unused.warnings().for_each(|(_, warning)| warn!("{warning}"));
    Ok(cases)
}

/// Says where the cases come from, and which are left out.
pub fn show_places(problem: &Problem) {
    let has_outputs = has_outputs(problem);
    let describe = |(place, found): &(String, CaseFiles)| {
        let whole = found.pairs.iter().filter(|(_, output)| output.exists()).count();
        match (whole, found.pairs.len() + found.lone_inputs.len()) {
            (0, lone) if lone == 0 || has_outputs => None,
            (0, lone) => Some(format!("{} with no output {place}", count(lone, "input"))),
            _ => Some(format!("{whole} {place}")),
        }
    };
    let places: Vec<_> = problem.cases.found.iter().filter_map(describe).collect();
    if !places.is_empty() {
        note!("Cases: {}", places.join(", and "));
    }
    let left_out = first_lines(problem.cases.left_out.clone(), LEFT_OUT_SHOWN);
    if !left_out.is_empty() {
        note!("Left out, unless --cases names the folder:{}", printable_lines(left_out.as_bytes()));
    }
}

pub fn how_to_add(problem: &Problem) -> String {
    format!("put {A_PAIR} in '{}', or name another folder with --cases", problem.cases.folder.display())
}

/// The input that shows best whether a program reads and prints: a short one, where there is something to do both.
pub fn sample(cases: &[Case]) -> Option<Vec<u8>> {
    let best = cases.iter().min_by_key(|case| (is_blank(&case.expected), is_blank(&case.input), case.input.len()));
    best.map(|case| case.input.clone())
}

/// In a folder that is only for cases, any other text or folder may have been meant as one.
fn warn_of_others(problem: &Problem) {
    let folder = &problem.cases.folder;
    if files::name(&files::folder_of(folder)) == "inputs" {
        let known = HashSet::<_>::from_iter(pairs::find(folder).halves());
        let is_data = |path: &&PathBuf| {
            (path.is_dir() || files::has_extension(path, "txt")) && !files::name(path).starts_with('.')
        };
        for path in files::list(folder).iter().filter(is_data).filter(|path| !known.contains(*path)) {
            warn!("{} is not judged: a case is a pair of files like NAME.in and NAME.out", path.display());
        }
    }
}

fn is_named(input: &Path, name: &str) -> bool {
    files::stem(input) == name || files::name(input) == name || input == Path::new(name)
}

fn lacks_output(input: &Path, output: &Path) -> Failure {
    Failure::in_file(output, format!("missing; {} needs its expected output. {RUN_HINT}", files::name(input)))
}

fn read(input: &Path, output: Option<&Path>, problem: &Problem, snapshot: &Snapshot) -> Result<Case> {
    if let Some(output) = output.filter(|output| !output.exists()) {
        return Err(lacks_output(input, output));
    }
    let expected = output.map(|path| snapshot.read(path)).transpose()?.unwrap_or_default();
    let case = Case { name: files::stem(input), input: snapshot.read(input)?, expected };
    if let Some(signature) = &problem.signature {
        let misfit = |path, cause: String| Failure::in_file(path, cause + &advice_on_types(problem, signature));
        signature.arguments(&case.input).map_err(|cause| misfit(input, cause))?;
        if let Some(output) = output {
            signature.result(&case.expected).map_err(|cause| misfit(output, cause))?;
        }
    }
    Ok(case)
}

fn advice_on_types(problem: &Problem, signature: &Signature) -> String {
    match &problem.signature_place {
        Some(place) => format!("\nIf the case is right, edit the `Signature` line at {place}"),
        None if signature.is_untyped() => String::new(),
        None => {
            format!("\nIf the case is right, change the function or add a `Signature` line. It is now `{signature}`")
        }
    }
}
