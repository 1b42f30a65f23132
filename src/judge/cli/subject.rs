//! What a command works on: a problem by its name, the user's own solution, or both, and the judge.

use super::arguments::Arguments;
use super::options::{self, needs};
use crate::adapt::TrialInput;
use crate::base::text::printable_lines;
use crate::base::{files, Code, Result};
use crate::build::{cargo, Program};
use crate::language::{Language, Redirect, Source};
use crate::problem::signature::USUAL_NAME;
use crate::problem::{cases, judges, CasePlaces, Judge, Problem, Project, Shape, Signature};
use crate::verdict::Referee;
use crate::{adapt, language};
use std::path::{Path, PathBuf};

/// What a command takes apart from its options.
#[derive(Clone, Copy, PartialEq)]
#[allow(clippy::enum_variant_names)]
pub enum Operands {
    NameOrFile,
    NameAndFile,
    NamesAndFile,
}

/// The user's own solution.
pub enum Own {
    File(PathBuf),
    Command(String),
}

pub struct Subject {
    pub names: Vec<String>,
    pub own: Option<Own>,
    pub judge: Option<&'static Judge>,
}

impl Subject {
    /// It takes all the words that are left, so a command reads it last.
    pub fn read(arguments: &mut Arguments, operands: Operands) -> Self {
        Self::read_beside(arguments, operands, None)
    }

    /// Like `read`, where any program can stand for the user's file.
    pub fn read_with_command(arguments: &mut Arguments, operands: Operands) -> Self {
        let command =
            arguments.value("--run COMMAND", "Any program, in place of FILE; no shell is used", options::text);
        Self::read_beside(arguments, operands, command.map(Own::Command))
    }

    fn read_beside(arguments: &mut Arguments, operands: Operands, mut own: Option<Own>) -> Self {
        let choices = judges::choices();
        let help = format!("{choices}; by default, as the page, header, link or path says");
        let judge = arguments.value("--for JUDGE", &help, |text| needs(&choices, text, judges::named(text)));
        let spelling = ["NAME|FILE", "[NAME] [FILE]", "[NAME...] [FILE]"][operands as usize];
        let mut names = Vec::new();
        for word in arguments.operands(spelling) {
            let is_file = Path::new(&word).extension().is_some();
            if is_file && own.is_none() {
                own = Some(Own::File(word.into()));
            } else if !is_file && (names.is_empty() || operands == Operands::NamesAndFile) {
                names.push(word);
            } else {
                let cause =
                    if is_file { "a second solution: give only one of FILE and --run" } else { "one word too many" };
                arguments.fail(format!("\"{word}\" is {cause}; put a COMMAND in quotes"));
            }
        }
        match (operands, names.len(), &own) {
            (Operands::NameOrFile | Operands::NameAndFile, 0, None) => {
                arguments.fail("the problem's NAME, or your FILE, is missing")
            }
            (Operands::NameOrFile, 1, Some(_)) => arguments.fail("give a NAME or a FILE, and not both"),
            _ => {}
        }
        Self { names, own, judge }
    }

    /// The user's own solution, if that is a file.
    pub fn file(&self) -> Option<&Path> {
        match &self.own {
            Some(Own::File(path)) => Some(path),
            _ => None,
        }
    }

    pub fn is_only_a_command(&self) -> bool {
        self.names.is_empty() && matches!(self.own, Some(Own::Command(_)))
    }

    /// The problem that is named, or else the one that the user's file is.
    pub fn problem(&self) -> Result<Problem> {
        self.named(self.names.first().map(String::as_str))
    }

    pub fn named(&self, name: Option<&str>) -> Result<Problem> {
        let binary = self.file().and_then(|path| Project::find().ok()?.name_of(path));
        let stated = name.or(binary.as_deref()).map(|name| Problem::of_binary(Project::find()?, name)).transpose()?;
        let Some((source, language)) = self.source()? else {
            return Ok(self.applied_to(stated.unwrap_or(Problem::named("yours"))));
        };
        let code = Code::new(&source.text, language.syntax);
        let mut problem = self.applied_to(stated.map_or_else(|| lone_problem(&source.path, &code, language), Ok)?);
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

    /// The user's own solution, or else the problem's Rust.
    pub fn program(&self, referee: &Referee, input: TrialInput) -> Result<Program> {
        match (self.source()?, &self.own) {
            (Some((source, language)), _) => {
                adapt::solution(referee, &source, &adapt::builder(referee, language, &source)?, input)
            }
            (_, Some(Own::Command(line))) => Program::from_command_line(line),
            _ => cargo::solver(referee.problem, cargo::Profile::Quick),
        }
    }

    /// Refuses a solution whose output could be lost or out of order.
    pub fn check_output(&self, problem: &Problem) -> Result<()> {
        let path = if self.own.is_some() { self.file() } else { Some(problem.source.as_path()) };
        path.map_or(Ok(()), |path| (language::of_file(path)?.check_output)(&Source::read(path)?))
    }

    fn source(&self) -> Result<Option<(Source, &'static Language)>> {
        let Some(path) = self.file() else { return Ok(None) };
        let language = language::of_file(path)?;
        Ok(Some((Source::read(path)?, language)))
    }

    fn applied_to(&self, mut problem: Problem) -> Problem {
        // Generators, checkers and commands run in the current folder, which may hold cases too.
        let folders = [&problem.source, self.file().unwrap_or("".as_ref())].map(files::folder_of);
        problem.protected = folders.iter().chain([&".".into()]).flat_map(|folder| cases::halves_in(folder)).collect();
        problem.protected.extend(cases::halves(problem.cases.files()).into_iter().chain(problem.checker.clone()));
        if let Some(judge) = self.judge {
            problem.has_other_judge = judge != problem.judge;
            (problem.judge, problem.judge_origin) = (judge, Some("--for".into()));
        }
        problem
    }
}

/// The problem that the file at `path` is by itself.
pub fn lone_problem(path: &Path, code: &Code, language: &Language) -> Result<Problem> {
    let inputs = language.redirects_in(code).into_iter().filter(Redirect::is_for_input);
    let paths: Vec<_> = inputs.map(|redirect| redirect.paths(code)).collect();
    Problem::of_file(path, code, CasePlaces::of_file(path, &paths, &language::extensions()))
}

pub fn show_judge(problem: &Problem) {
    if let Some(origin) = &problem.judge_origin {
        let name = if problem.judge.is_known() { problem.judge.title } else { "one whose rules are not known" };
        note!("Judge: {name}, from {}", printable_lines(origin.as_bytes()));
    }
}
