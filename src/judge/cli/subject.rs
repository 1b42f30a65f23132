//! What a command works on: a problem by its name, the user's own solution, or both, and the judge.

use super::arguments::Arguments;
use super::options::{self, needs};
use crate::adapt::TrialInput;
use crate::base::text::{indent, printable_lines};
use crate::base::{files, Code, Failure, Result};
use crate::build::{cargo, Program};
use crate::language::table::RUST;
use crate::language::{rust, Language, Source};
use crate::problem::signature::USUAL_NAME;
use crate::problem::{
    judge_hints, judges, CasePlaces, Header, Judge, Problem, Project, Shape, Signature, SolutionFacts,
};
use crate::verdict::Referee;
use crate::{adapt, export, language};
use std::path::{Path, PathBuf};

pub const UNFLUSHED: &str = "the output may be lost or out of order, so this is not exported:";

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
        let stated = name.or(binary.as_deref()).map(|name| self.binary(name)).transpose()?;
        let Some((source, language)) = self.source()? else {
            return Ok(stated.unwrap_or(self.applied_to(Problem::named("yours"))));
        };
        let code = Code::new(&source.text, language.syntax);
        let lone = || Problem::of_file(&source.path, &code, cases_of(&source.path)).map(|it| self.applied_to(it));
        let mut problem = stated.map_or_else(lone, Ok)?;
        let whole = if language.is_translated { rust::whole_text(&source)? } else { source.text.clone() };
        let whole = Code::new(&whole, language.syntax);
        check_signature(&problem, &whole, language)?;
        let signature = own_signature(&whole, language);
        if problem.judge_origin.is_none() {
            guess_judge(&mut problem, signature.is_some(), reads_input(&code, language));
        }
        let takes_files_types = match problem.signature {
            // A binary that states no signature and has none reads standard input.
            None => problem.project.is_none() || problem.has_other_judge,
            // The types of a Rust file count before those of the problem's own Rust.
            Some(_) => problem.signature_place.is_none() && language.is_translated,
        };
        if takes_files_types && problem.judge.shape == Shape::Function {
            problem.signature = signature.or(problem.signature);
        }
        show_judge(&problem);
        Ok(problem)
    }

    /// The problem `name` of the project. If its Rust is a function, that is its signature.
    fn binary(&self, name: &str) -> Result<Problem> {
        let mut problem = self.applied_to(Problem::of_binary(Project::find()?, name)?);
        let text = rust::whole_text(&Source::read(&problem.source)?)?;
        let code = Code::new(&text, RUST.syntax);
        check_signature(&problem, &code, &RUST)?;
        let declared = (RUST.declaration)(&code).filter(|_| problem.judge.shape == Shape::Function);
        problem.signature = problem.signature.or(declared);
        Ok(problem)
    }

    /// The user's own solution, or else the problem's Rust. It gets one warning, of all that an export would meet.
    pub fn program(&self, referee: &Referee, input: TrialInput) -> Result<Program> {
        let program = match (self.source()?, &self.own) {
            (Some((source, language)), _) => {
                adapt::solution(referee, &source, &adapt::builder(referee, language, &source)?, input)?
            }
            (_, Some(Own::Command(line))) => return Program::from_command_line(line),
            _ => cargo::solver(referee.problem, cargo::Profile::Quick)?,
        };
        // What cannot be put into one file still gets its verdict. `export` says what is wrong with it.
        let unflushed = indent(&self.unflushed_lines(referee.problem).unwrap_or_default().join("\n"));
        if !unflushed.is_empty() {
            warn!("{UNFLUSHED}{unflushed}");
        }
        Ok(program)
    }

    pub fn unflushed_lines(&self, problem: &Problem) -> Result<Vec<String>> {
        let path = self.file().unwrap_or(&problem.source);
        if !language::of_file(path)?.has_library {
            return Ok(Vec::new());
        }
        export::unflushed_lines(&Source::read(path)?)
    }

    fn source(&self) -> Result<Option<(Source, &'static Language)>> {
        let Some(path) = self.file() else { return Ok(None) };
        let language = language::of_file(path)?;
        Ok(Some((Source::read(path)?, language)))
    }

    fn applied_to(&self, mut problem: Problem) -> Problem {
        if let Some(judge) = self.judge {
            problem.has_other_judge = judge != problem.judge;
            (problem.judge, problem.judge_origin) = (judge, Some("--for".into()));
        }
        problem
    }
}

/// A Rust function is its own signature, so a line that differs is an error. In other languages the line counts.
fn check_signature(problem: &Problem, code: &Code, language: &Language) -> Result<()> {
    let (Some(stated), Some(place)) = (&problem.signature, &problem.signature_place) else { return Ok(()) };
    let cause = format!("{place}: the `Signature` line, `{stated}`, has other types than the function");
    if !language.is_translated {
        if (language.declaration)(code).is_some_and(|own| !own.types().eq(stated.types())) {
            warn!("{cause}. If the function is right, edit that line");
        }
    } else if rust::signature::contradicts(code, stated) {
        let own = (language.declaration)(code).filter(|own| !own.is_untyped());
        let own = own.map_or(String::new(), |own| format!(", which is `{own}`"));
        return Err(Failure::Check(format!("{cause}{own}.\nIf the function has the judge's types, delete that line")));
    }
    Ok(())
}

/// That of the `solution` in `code`. One that takes nothing is a part of a whole program.
fn own_signature(code: &Code, language: &Language) -> Option<Signature> {
    let untyped = || (language.defines)(code, USUAL_NAME).then(Signature::untyped);
    let takes_values = code.calls(USUAL_NAME).all(|call| !code.written(&call.arguments[0]).is_empty());
    (language.declaration)(code).or_else(untyped).filter(|_| takes_values)
}

/// Whether `code` reads input, and calls its `solution` itself.
fn reads_input(code: &Code, language: &Language) -> bool {
    let is_called = code.words(USUAL_NAME).count() > 1 && !code.has_word("run_function");
    is_called && (language.names_stdin(code) || !language.redirects_in(code).is_empty())
}

/// Takes the judge from the file's path. That is only a guess, so it must fit the code.
fn guess_judge(problem: &mut Problem, has_function: bool, reads_input: bool) {
    let Some((judge, name)) = judge_hints::by_path(&problem.source) else { return };
    let misfit = match judge.shape {
        Shape::Function if !has_function => "has no `solution` to call",
        Shape::Single | Shape::Numbered if has_function && !reads_input => "has a `solution`, and reads no input",
        _ => {
            (problem.judge, problem.judge_origin) = (judge, Some(format!("'{name}' in the path")));
            return;
        }
    };
    warn!("'{name}' in the path names {}, but the code {misfit}. Name its judge with --for", judge.title);
}

/// The cases of the lone file at `path`.
pub fn cases_of(path: &Path) -> CasePlaces {
    CasePlaces::of_file(path, |solution| {
        let language = language::of_file(solution).ok()?;
        let text = String::from_utf8_lossy(&files::read(solution).ok()?).replace("\r\n", "\n");
        let code = Code::new(&text, language.syntax);
        let number = Header::in_first_comment(&code).number().map(String::from);
        let mut facts = SolutionFacts { number, ..SolutionFacts::default() };
        for redirect in language.redirects_in(&code) {
            let list = if redirect.is_for_input() { &mut facts.read } else { &mut facts.written };
            list.push(redirect.paths(&code));
        }
        Some(facts)
    })
}

pub fn show_judge(problem: &Problem) {
    if let Some(origin) = &problem.judge_origin {
        let name = if problem.judge.is_known() { problem.judge.title } else { "one whose rules are not known" };
        note!("Judge: {name}, from {}", printable_lines(origin.as_bytes()));
    }
}
