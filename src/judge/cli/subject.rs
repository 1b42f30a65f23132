//! What a command works on: its problem, its cases, and the user's own solution.

use super::options::{Options, Own};
use crate::adapt::TrialInput;
use crate::base::text::printable_lines;
use crate::base::{Code, Failure, Result};
use crate::build::{cargo, Program};
use crate::language::{Language, Redirect, Source};
use crate::problem::signature::USUAL_NAME;
use crate::problem::{CasePlaces, Problem, Project, Shape, Signature};
use crate::verdict::Referee;
use crate::{adapt, language};
use std::path::Path;

/// The problem that is named, or else the one that the user's file is, with what the options say.
pub fn problem(options: &Options) -> Result<Problem> {
    named(options, options.names.first().map(String::as_str))
}

/// Like `problem`, for a command whose output the shell may be writing to a case file. It has then emptied that file.
pub fn problem_to_print(options: &Options) -> Result<Problem> {
    let mut problem = problem(options)?;
    problem.protected.retain(|path| path.metadata().map_or(true, |data| data.len() > 0));
    Ok(problem)
}

pub fn named(options: &Options, name: Option<&str>) -> Result<Problem> {
    if let Some(folder) = options.cases.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(Failure::Usage(format!("there is no folder {}", folder.display())));
    }
    let binary = options.file().and_then(|path| Project::find().ok()?.name_of(path));
    let stated = name.or(binary.as_deref()).map(|name| Problem::of_binary(Project::find()?, name)).transpose()?;
    let Some((source, language)) = own_source(options)? else {
        return Ok(options.apply_to(stated.unwrap_or(Problem::named("yours"))));
    };
    let code = Code::new(&source.text, language.syntax);
    let lone = || Problem::of_file(&source.path, &code, case_places(&source.path, &code, language));
    let mut problem = options.apply_to(stated.map_or_else(lone, Ok)?);
    // A binary with no signature reads standard input, as its header has always meant.
    let may_be_function = problem.project.is_none() || problem.has_other_judge;
    if may_be_function && problem.signature.is_none() && problem.judge.shape == Shape::Function {
        let untyped = || (language.defines)(&code, USUAL_NAME).then(Signature::untyped);
        // A `solution` that takes nothing is a part of a whole program.
        let takes_values = code.calls(USUAL_NAME).all(|call| !code.written(&call.arguments[0]).is_empty());
        problem.signature = (language.declaration)(&code).or_else(untyped).filter(|_| takes_values);
    }
    show_judge(&problem);
    Ok(problem)
}

pub fn case_places(path: &Path, code: &Code, language: &Language) -> CasePlaces {
    let inputs = language.redirects_in(code).into_iter().filter(Redirect::is_for_input);
    let paths: Vec<_> = inputs.map(|redirect| redirect.paths(code)).collect();
    CasePlaces::of_file(path, &paths, &language::extensions())
}

pub fn show_judge(problem: &Problem) {
    if let Some(origin) = &problem.judge_origin {
        let name = if problem.judge.hosts.is_empty() { "one whose rules are not known" } else { problem.judge.title };
        note!("Judge: {name}, from {}", printable_lines(origin.as_bytes()));
    }
}

fn own_source(options: &Options) -> Result<Option<(Source, &'static Language)>> {
    let Some(path) = options.file() else { return Ok(None) };
    let language = language::of_file(path)?;
    Ok(Some((Source::read(path)?, language)))
}

/// The user's own solution, or else the problem's Rust.
pub fn program(options: &Options, referee: &Referee, sample: TrialInput) -> Result<Program> {
    let problem = referee.problem;
    let Some((source, language)) = own_source(options)? else {
        return match &options.own {
            Some(Own::Command(line)) => Program::from_command_line(line),
            _ => cargo::solver(problem, cargo::Profile::Quick),
        };
    };
    adapt::solution(referee, &source, &adapt::builder(referee, language, &source)?, sample)
}

/// Refuses Rust whose output could be lost or out of order. That may show only on a larger input than any case.
pub fn check_output(options: &Options, problem: &Problem) -> Result<()> {
    let path = if options.own.is_some() { options.file() } else { Some(problem.source.as_path()) };
    path.map_or(Ok(()), |path| (language::of_file(path)?.check_output)(&Source::read(path)?))
}
