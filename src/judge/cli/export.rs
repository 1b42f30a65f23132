//! `cargo judge export`

use super::{cases_folder, CASES};
use crate::arguments::{Arguments, Command, Flag};
use crate::cases::{self, Case};
use crate::export::{self, clipboard, SWEA_LIMIT};
use crate::failure::{Failure, Result};
use crate::generator::{Generator, PATIENCE};
use crate::problem::{Judge, Problem};
use crate::process::Limits;
use crate::project::Project;
use crate::terminal::count;
use crate::{files, harness, report, toolchain};
use gridkit::local::internal::{Recipe, Size};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "export",
    operands: "NAME",
    summary: "Give checked code to paste into a judge",
    flags: &[FOR, SAVE, COPY, CASES, NO_CHECK],
    run,
};

const FOR: Flag = Flag {
    name: "--for",
    value: "JUDGE",
    help: "boj, swea, programmers, or cpp for any other (default: the problem's)",
};
const SAVE: Flag = Flag { name: "-o", value: "FILE", help: "Write to FILE, not to standard output" };
const COPY: Flag = Flag { name: "--copy", value: "", help: "Put the code on the clipboard" };
const NO_CHECK: Flag = Flag { name: "--no-check", value: "", help: "Do not compile the code and run the cases" };

const PROJECT_PARTS: &str = "Cargo README docs inputs src tests";

fn run(arguments: &Arguments) -> Result<()> {
    let project = Project::find()?;
    let problem = project.problem(&arguments.names[0])?;
    let judge = arguments.parsed(&FOR, "boj, swea, programmers or cpp", Judge::named)?;
    if judge.is_none() && problem.judge == Judge::Other {
        note!("The header's judge is not BOJ, SWEA or Programmers, so this is plain C++");
    }
    let judge = judge.unwrap_or(problem.judge);
    let folder = cases_folder(arguments, &project, &problem.name)?;
    arguments.path(&SAVE).map_or(Ok(()), |path| check_destination(path, &project))?;

    let code = export::code(&project, &problem, judge)?;
    let size = code.len();
    match judge {
        Judge::Swea if size > SWEA_LIMIT => {
            let advice = "`write!`, `format!` and floats as text take the most room";
            let cause = format!("the export is {size} bytes, over SWEA's limit of {SWEA_LIMIT}");
            return Err(Failure::Check(format!("{cause}; {advice}")));
        }
        Judge::Swea => note!("Size: {size} bytes, of SWEA's {SWEA_LIMIT}"),
        _ => note!("Size: {size} bytes; no limit is known for this judge"),
    }
    if arguments.has(&NO_CHECK) {
        note!("warning: the result is unchecked: it was neither compiled nor run");
    } else {
        let mut cases = cases::load(&folder, &problem)?;
        if judge != Judge::Boj {
            cases.extend(generated_cases(&project, &problem)?);
        }
        check(&problem, judge, &code, &cases)?;
    }

    Failure::unless_interrupted()?;
    if let Some(path) = arguments.path(&SAVE) {
        files::replace(path, code.as_bytes())?;
        note!("Wrote {}", path.display());
    }
    if arguments.has(&COPY) {
        clipboard::copy(&code)?;
        note!("Copied to the clipboard");
    } else if !arguments.has(&SAVE) {
        files::emit(code.as_bytes())?;
    }
    let language = match judge {
        Judge::Boj => "Rust 2021",
        Judge::Swea | Judge::Programmers => "C++",
        Judge::Other => "C++14 or later",
    };
    note!("On the submit page, pick {language}");
    Ok(())
}

/// An export replaces its FILE, but never one that the project is made of.
fn check_destination(path: &Path, project: &Project) -> Result<()> {
    files::check_destination(path)?;
    let is_part = |name: &str| name.starts_with('.') || PROJECT_PARTS.split(' ').any(|part| part == name);
    let parts = files::list(&project.root).into_iter().filter(|part| is_part(&files::stem(part)));
    let target = path.canonicalize().unwrap_or_default();
    match parts.filter_map(|part| part.canonicalize().ok()).any(|part| target.starts_with(part)) {
        true => Err(Failure::Usage(format!("{} is part of the project; choose another file", path.display()))),
        false => Ok(()),
    }
}

/// Inputs up to the largest with the native answers, if the generator has been filled in. Samples
/// are too small to show that `usize` has only 32 bits in the C++.
fn generated_cases(project: &Project, problem: &Problem) -> Result<Vec<(String, Case)>> {
    let (generator, limits) = (Generator::build(project, problem)?, Limits { time: problem.time_limit, ..PATIENCE });
    let cases = (1..=8).map_while(|seed| {
        let size = if seed <= 4 { Size::UpTo(25 * seed) } else { Size::Largest };
        let input = generator.sample(&Recipe::Fresh(seed, size), limits).ok()?.input;
        problem.signature.iter().try_for_each(|signature| signature.arguments(&input).map(drop)).ok()?;
        Some((format!("generated input {seed}, against the Rust"), generator.case(&input, limits).ok()?))
    });
    Ok(cases.collect())
}

fn check(problem: &Problem, judge: Judge, code: &str, cases: &[(String, Case)]) -> Result<()> {
    note!("Compiling it as the judge would");
    let compiler = || {
        let advice = |cause| Failure::Check(format!("{cause}\nor export unchecked with --no-check"));
        toolchain::cpp_compiler(judge).map_err(advice)
    };
    let program = match (judge, &problem.signature) {
        (Judge::Boj, _) => toolchain::compile_rust(code)?,
        (Judge::Programmers, Some(signature)) => harness::build(compiler()?, signature, code.as_bytes())?,
        _ => toolchain::compile(compiler()?, &[("main.cpp", code.as_bytes())], "the export")?,
    };
    let passed = report::judge_all(problem, &program, cases, problem.time_limit, |trial, text| {
        if !trial.passed() {
            note!("{text}");
        }
    })?;
    let summary = format!("{passed} of {} accepted", count(cases.len(), "case"));
    if passed < cases.len() {
        let hint = if judge == Judge::Boj { "" } else { "\nIf the Rust is right: `usize` has 32 bits in the C++" };
        return Err(Failure::Check(format!("only {summary}, so nothing was exported{hint}")));
    }
    note!("Checked: {summary}");
    Ok(())
}
