//! From a file as the user keeps it to a program. Only a copy is ever changed.

use super::languages::{self, Job, Language};
use super::program::{Origin, Program, Reader};
use super::tools;
use crate::base::cache::{self, Shelf};
use crate::base::code::Code;
use crate::base::failure::{Failure, Result};
use crate::base::files::{self, Scratch};
use crate::base::text::line_at;
use crate::problem::judges::{self, Export, Judge};
use crate::problem::Problem;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

/// A solution in the language of its extension. It is built again only when it has changed.
pub fn solution(path: &Path, problem: &Problem) -> Result<Program> {
    solution_with(path, problem, languages::of_file(path)?, None)
}

/// A C++ function, whatever its file is named.
pub fn cpp_function(path: &Path, problem: &Problem) -> Result<Program> {
    const ALWAYS_A_FUNCTION: Language = Language { defines: |_, _| true, ..languages::CPP };
    solution_with(path, problem, &ALWAYS_A_FUNCTION, None)
}

/// A Rust solution, built so that an integer overflow is a panic.
pub fn checking_overflow(path: &Path, problem: &Problem) -> Result<Program> {
    solution_with(path, problem, &languages::RUST, Some(&["--edition", "2021", "-Copt-level=1", "-Coverflow-checks"]))
}

fn solution_with(
    path: &Path,
    problem: &Problem,
    language: &'static Language,
    options: Option<&[&str]>,
) -> Result<Program> {
    let text = read(path)?;
    let code = Code::new(&text, language.syntax);
    let function = problem.signature.as_ref().filter(|signature| (language.defines)(&code, &signature.name));
    if let (Some(signature), None, None) = (&problem.signature, function, options) {
        note_if_uncalled(path, &code, language, &signature.name);
    }
    let job = Job {
        tool: &language.tool(problem.judge)?,
        path: &files::absolute(path),
        text: &on_standard_streams(path, &code, language, problem.judge),
        judge: problem.judge,
        function,
        options,
    };
    let reader = if function.is_some() { Reader::Harness } else { Reader::Foreign };
    build(language, &job, &path.display().to_string(), Origin::File(path.into()), reader)
}

/// For a file that no harness calls: says so if it seems to have the function `name`.
fn note_if_uncalled(path: &Path, code: &Code, language: &Language, name: &str) {
    let says = |word| code.words(word).next().is_some();
    let calls_it_itself =
        language.name == languages::RUST.name && (!says("main") || code.text.contains("run_function"));
    if says(name) && !calls_it_itself {
        note!(
            "{} is run as a whole program on standard input: its `{name}` is not one that can be called",
            path.display()
        );
    }
}

/// A generator or a checker, which may read any file that it likes.
pub fn helper(path: &Path) -> Result<Program> {
    let (language, judge) = (languages::of_file(path)?, &judges::OTHER);
    let (text, tool) = (&read(path)?, &language.tool(judge)?);
    let job = Job { tool, path: &files::absolute(path), text, judge, function: None, options: None };
    build(language, &job, &path.display().to_string(), Origin::Helper, Reader::Foreign)
}

/// An export in the form `export`, built as `judge` builds it.
pub fn export(text: &str, export: Export, problem: &Problem) -> Result<Program> {
    let judge = problem.judge;
    let language = if export == Export::Rust { &languages::RUST } else { &languages::CPP };
    let tool = &language.tool(judge).map_err(|failure| failure.with("\nor export unchecked with --no-check"))?;
    let function = problem.signature.as_ref().filter(|_| export == Export::CppFunction);
    let job = Job { tool, path: "export".as_ref(), text, judge, function, options: Some(judge.options) };
    build(
        language,
        &job,
        "the export",
        Origin::Export,
        if function.is_some() { Reader::Harness } else { Reader::Library },
    )
}

fn build(language: &'static Language, job: &Job, what: &str, origin: Origin, reader: Reader) -> Result<Program> {
    let dependencies: Vec<_> = (language.dependencies)(job.path).iter().map(|path| files::read(path).ok()).collect();
    let signature = job.function.map(ToString::to_string);
    // A newer tool may have other harnesses and options.
    let own_age = std::env::current_exe().and_then(|tool| tool.metadata()?.modified()).ok();
    let key = (job.tool, job.path, job.text, job.judge.title, job.options, signature, dependencies, own_age);
    let folder = cache::folder(Shelf::Builds, key, |folder| {
        (language.build)(job, folder)?.map_err(|messages| {
            note!("{messages}");
            Failure::Check(format!("{what} does not compile"))
        })
    })?;
    Program::new(language, job.tool.clone(), folder.join(language.product), origin, reader)
}

/// The code without its redirects to files. Every line keeps its number.
fn on_standard_streams(path: &Path, code: &Code, language: &Language, judge: &Judge) -> String {
    let mut redirects = (language.redirects)(code, judge);
    redirects.sort_by_key(|redirect| redirect.range.start);
    let (mut text, mut done, mut live_lines) = (String::new(), 0, BTreeSet::new());
    for redirect in redirects {
        if redirect.range.start < done {
            continue;
        }
        live_lines.extend(redirect.is_live.then(|| line_at(code.text, redirect.range.start)));
        let line_breaks = "\n".repeat(code.text[redirect.range.clone()].matches('\n').count());
        text.extend([&code.text[done..redirect.range.start], &redirect.replacement, &line_breaks]);
        done = redirect.range.end;
    }
    for line in live_lines {
        warn!(
            "{}: line {line} redirects input or output. That is undone here, but the judge would fail it",
            path.display()
        );
    }
    text + &code.text[done..]
}

fn read(path: &Path) -> Result<String> {
    if !path.is_file() {
        return Err(Failure::Usage(format!("there is no file {}", path.display())));
    }
    let text = String::from_utf8(files::read(path)?).or_else(|error| {
        Ok(from_cp949(error.as_bytes())?.unwrap_or_else(|| {
            warn!("{} cannot be read as UTF-8 or as CP949, so what is not ASCII in it is lost", path.display());
            String::from_utf8_lossy(error.as_bytes()).into_owned()
        }))
    })?;
    Ok(text.replace("\r\n", "\n"))
}

/// The system has the table, which is far larger than this tool.
fn from_cp949(bytes: &[u8]) -> Result<Option<String>> {
    const POWERSHELL: &str = "$text = [Text.Encoding]::GetEncoding(949).GetString([IO.File]::ReadAllBytes('text')); \
                              $bytes = [Text.Encoding]::UTF8.GetBytes($text); \
                              [Console]::OpenStandardOutput().Write($bytes, 0, $bytes.Length)";
    let words: &[&str] = match cfg!(windows) {
        true => &["powershell", "-NoProfile", "-Command", POWERSHELL],
        false => &["iconv", "-f", "CP949", "-t", "UTF-8", "text"],
    };
    let folder = Scratch::new()?;
    files::write(&folder.path().join("text"), bytes)?;
    let output = tools::output(Command::new(words[0]).args(&words[1..]).current_dir(folder.path())).ok();
    Ok(output.filter(|output| output.status.success()).and_then(|output| String::from_utf8(output.stdout).ok()))
}
