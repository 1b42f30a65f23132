//! Loading a problem's cases.

use super::pairs::{Pair, State};
use super::snapshot::Snapshot;
use crate::base::text::{count, is_blank, listed, printable_lines};
use crate::base::{files, Failure, Result};
use crate::problem::definition::Problem;
use crate::problem::signature::Signature;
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

/// The file that `name` stands for: a case's input, another file among the cases, or a path. It needs no output.
pub fn input_path(problem: &Problem, name: &str) -> Result<PathBuf> {
    let (inputs, folder) =
        (problem.cases.all().chain(&problem.cases.left_out).map(|pair| pair.input.clone()), &problem.cases.folder);
    let short = name.strip_prefix(&format!("{}/", problem.name)).unwrap_or(name);
    let others = [folder.clone(), files::folder_of(&problem.source)];
    let others = others.into_iter().flat_map(|folder| [folder.join(short), folder.join(format!("{short}.txt"))]);
    let found =
        inputs.filter(|input| is_named(input, short)).chain(others).chain([name.into()]).find(|path| path.is_file());
    found.ok_or_else(|| Failure::Usage(format!("no case {name:?} in {}, and no such file", folder.display())))
}

pub fn has_outputs(problem: &Problem) -> bool {
    problem.cases.all().any(|pair| pair.state == State::Whole)
}

/// How many inputs are not run. With `needs_outputs`, that counts those that lack one.
pub fn count_left_out(problem: &Problem, needs_outputs: bool) -> usize {
    let lone =
        problem.cases.all().filter(|pair| needs_outputs && matches!(pair.state, State::OwnOutput | State::NoOutput));
    problem.cases.left_out.len() + lone.count()
}

/// The cases in the order that people count, or the `only` one asked for. No cases is a failure.
pub fn load(problem: &Problem, only: Option<&str>, snapshot: &Snapshot) -> Result<Vec<Case>> {
    let [folder, beside] = [&problem.cases.folder, &files::folder_of(&problem.source)].map(|it| files::identity(it));
    let is_among_cases = |pair: &Pair| folder != beside && files::folder_of(&pair.input) == problem.cases.folder;
    let is_judged = |pair: &&Pair| pair.state == State::Whole || pair.is_required() && is_among_cases(pair);
    let (mut pairs, lone): (Vec<_>, Vec<_>) = problem.cases.all().partition(is_judged);
    lone.iter().for_each(|pair| warn_of(problem, pair));
    warn_of_others(problem);
    if pairs.is_empty() {
        let no_cases = || Failure::Check(format!("no cases; {}. {RUN_HINT}", how_to_add(problem)));
        return Err(lone.into_iter().find(|pair| pair.state == State::NoOutput).map_or_else(no_cases, lacks_output));
    }
    if let Some(name) = only {
        let names: Vec<_> = pairs.iter().map(|pair| files::stem(&pair.input)).collect();
        let name = name.strip_prefix(&format!("{}/", problem.name)).unwrap_or(name);
        pairs.retain(|pair| is_named(&pair.input, name));
        if pairs.is_empty() {
            return Err(Failure::Usage(format!("no case {name:?}; the cases are: {}", names.join(", "))));
        }
    }
    let mut cases: Vec<Case> = Vec::new();
    for pair @ Pair { input, output, state } in pairs {
        if *state != State::Whole {
            return Err(lacks_output(pair));
        }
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
    let mut cases = Vec::new();
    for pair @ Pair { input, state, .. } in problem.cases.all() {
        if *state != State::NoOutput {
            warn_of(problem, pair);
        }
        match state {
            State::NoInput => {}
            _ if is_blank(&files::read(input)?) => note!("{} is not used: it is empty", input.display()),
            _ => cases.push(Case { name: files::name(input), ..read(input, None, problem, snapshot)? }),
        }
    }
    Ok(cases)
}

/// Says where the cases come from, and which are left out.
pub fn show_places(problem: &Problem) {
    let has_outputs = has_outputs(problem);
    let describe = |(place, pairs): &(String, Vec<Pair>)| {
        let inputs = pairs.iter().filter(|pair| pair.state != State::NoInput).count();
        match pairs.iter().filter(|pair| pair.state == State::Whole).count() {
            0 if inputs == 0 || has_outputs => None,
            0 => Some(format!("{} with no output {place}", count(inputs, "input"))),
            whole => Some(format!("{whole} {place}")),
        }
    };
    let places: Vec<_> = problem.cases.found.iter().filter_map(describe).collect();
    if !places.is_empty() {
        note!("Cases: {}", places.join(", and "));
    }
    let names: Vec<_> = problem.cases.left_out.iter().map(|pair| files::name(&pair.input)).collect();
    if !names.is_empty() {
        let advice = format!("Move its own into '{}', or take all with --cases", problem.cases.folder.display());
        let line = format!("Left out, since they may be for other solutions there: {}. {advice}", listed(&names));
        note!("{}", printable_lines(line.as_bytes()));
    }
}

fn warn_of(problem: &Problem, pair: &Pair) {
    if pair.state == State::OwnOutput {
        let folder = files::shortened(&problem.usual_cases());
        warn!("{}. Copy the input and the true answer into '{}'", pair.warning(), folder.display());
    } else {
        warn!("{}", pair.warning());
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
        let known = HashSet::<_>::from_iter(problem.cases.all().cloned().flat_map(Pair::halves));
        let is_data = |path: &&PathBuf| {
            (path.is_dir() || files::has_extension(path, "txt")) && !files::name(path).starts_with('.')
        };
        for path in files::list(folder).iter().filter(is_data).filter(|path| !known.contains(*path)) {
            warn!("{} is not judged: a case is a pair of files like NAME.in and NAME.out", path.display());
        }
    }
}

fn is_named(input: &Path, name: &str) -> bool {
    [files::stem(input), files::name(input)].iter().any(|own| own.eq_ignore_ascii_case(name))
        || input == Path::new(name)
}

fn lacks_output(Pair { input, output, .. }: &Pair) -> Failure {
    Failure::in_file(output, format!("missing; {} needs its expected output. {RUN_HINT}", files::name(input)))
}

fn read(input: &Path, output: Option<&Path>, problem: &Problem, snapshot: &Snapshot) -> Result<Case> {
    let expected = output.map(|path| snapshot.read_expected(path)).transpose()?.unwrap_or_default();
    let case = Case { name: files::stem(input), input: snapshot.read(input)?, expected };
    if let Some(signature) = &problem.signature {
        let misfit = |path, cause: String| Failure::in_file(path, cause + &advice_on_types(signature));
        signature.arguments(&case.input).map_err(|cause| misfit(input, cause))?;
        if let Some(output) = output {
            signature.result(&case.expected).map_err(|cause| misfit(output, cause))?;
        }
    }
    Ok(case)
}

fn advice_on_types(signature: &Signature) -> String {
    match &signature.place {
        Some(place) => format!("\nIf the case is right, edit the `Signature` line at {place}"),
        None if !signature.is_exact() => String::new(),
        None => {
            format!("\nIf the case is right, change the function or add a `Signature` line. It is now `{signature}`")
        }
    }
}
