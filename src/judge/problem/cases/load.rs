//! Loading a problem's cases.

use super::pairs::{self, CaseFiles};
use crate::base::text::{count, is_blank, without_crlf};
use crate::base::{files, reads, Failure, Result};
use crate::problem::definition::Problem;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const RUN_HINT: &str = "`judge run` needs none, and shows what a program prints";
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

/// Like `files_in`, with each lone half and the half that it lacks. A program that wrote that one would make a case.
pub fn halves_in(folder: &Path) -> Vec<PathBuf> {
    halves(pairs::find(folder))
}

pub fn halves(CaseFiles { pairs, lone_inputs, lone_outputs }: CaseFiles) -> Vec<PathBuf> {
    [pairs, lone_inputs, lone_outputs].into_iter().flatten().flat_map(|(one, other)| [one, other]).collect()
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

/// A file of a case, as a program gets it.
pub fn text(path: &Path) -> Result<Vec<u8>> {
    reads::remember(&[path.into()]);
    files::read(path).map(without_crlf)
}

pub fn has_outputs(problem: &Problem) -> bool {
    problem.cases.files().pairs.iter().any(|(_, output)| output.exists())
}

/// The cases in the order that people count, or the `only` one asked for. No cases is a failure.
pub fn load(problem: &Problem, only: Option<&str>) -> Result<Vec<Case>> {
    let found = problem.cases.files();
    // `--watch` is to notice when one of these comes.
    reads::remember(&Vec::from_iter(found.lone_inputs.iter().map(|(_, output)| output.clone())));
    found.warnings().iter().for_each(|warning| warn!("{warning}"));
    warn_of_others(problem);
    let mut pairs = found.pairs;
    if pairs.is_empty() {
        let lack = found.lone_inputs.iter().find(|(input, _)| problem.cases.owns(input));
        return Err(lack.map_or_else(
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
        let mut case = read(input, Some(output), problem)?;
        // Two places may each have a case of this name.
        if cases.iter().any(|other| other.name == case.name) {
            case.name = input.display().to_string();
        }
        cases.push(case);
    }
    Ok(cases)
}

/// The inputs of a problem that has no expected output. An empty file is no input.
pub fn load_inputs(problem: &Problem) -> Result<Vec<Case>> {
    let (found, mut cases) = (problem.cases.files(), Vec::new());
    for (input, _) in found.pairs.iter().chain(&found.lone_inputs) {
        if !problem.cases.owns(input) {
            note!("{} is not used: it may be for another solution in that folder", input.display());
        } else if is_blank(&text(input)?) {
            note!("{} is not used: it is empty", input.display());
        } else {
            cases.push(Case { name: files::name(input), ..read(input, None, problem)? });
        }
    }
    let unused = CaseFiles { lone_outputs: found.lone_outputs, ..CaseFiles::default() };
    unused.warnings().iter().for_each(|warning| warn!("{warning}"));
    Ok(cases)
}

/// Says where the cases come from, and which are left out.
pub fn show_places(problem: &Problem) {
    let describe = |(place, found): (String, CaseFiles)| {
        let whole = found.pairs.iter().filter(|(_, output)| output.exists()).count();
        let lone = found.pairs.iter().chain(&found.lone_inputs).filter(|(input, _)| problem.cases.owns(input)).count();
        match (whole, lone) {
            (0, _) if lone == 0 || has_outputs(problem) => None,
            (0, _) => Some(format!("{} with no output {place}", count(lone, "input"))),
            _ => Some(format!("{whole} {place}")),
        }
    };
    let places: Vec<_> = problem.cases.by_place().into_iter().filter_map(describe).collect();
    if !places.is_empty() {
        note!("Cases: {}", places.join(", and "));
    }
    let Some(folder) = problem.cases.left_out() else { return };
    let own: Vec<_> = halves(problem.cases.files()).iter().map(|path| files::identity(path)).collect();
    let others = pairs::find(folder).pairs.iter().filter(|(input, _)| !own.contains(&files::identity(input))).count();
    if others > 0 {
        let (others, folder) = (count(others, "other case"), folder.display());
        note!("Not judged: {others} in '{folder}', which may be for other problems. --cases can name that folder");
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
        let known = HashSet::<_>::from_iter(halves_in(folder));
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

fn read(input: &Path, output: Option<&Path>, problem: &Problem) -> Result<Case> {
    if let Some(output) = output.filter(|output| !output.exists()) {
        return Err(lacks_output(input, output));
    }
    let expected = output.map(text).transpose()?.unwrap_or_default();
    let case = Case { name: files::stem(input), input: text(input)?, expected };
    if let Some(signature) = &problem.signature {
        signature.arguments(&case.input).map_err(|cause| Failure::in_file(input, cause))?;
        if let Some(output) = output {
            signature.result(&case.expected).map_err(|cause| Failure::in_file(output, cause))?;
        }
    }
    Ok(case)
}
