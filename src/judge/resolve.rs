//! The one place that works out a problem: its judge, then its signature, then its cases.

use crate::base::text::printable_lines;
use crate::base::{files, Bytes, Code, Failure, Result};
use crate::language::{self, rust, Language, Source};
use crate::problem::cases::names::Name;
use crate::problem::cases::redirected::{NamedFile, Redirected};
use crate::problem::signature::USUAL_NAME;
use crate::problem::{judge_hints, judges, CasePlaces, Header, Judge, Limit, Problem, Project, Shape, Signature};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The options that overrule what a problem states.
#[derive(Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory: Option<Bytes>,
    pub tolerance: Option<f64>,
    pub checker: Option<PathBuf>,
    pub cases: Option<PathBuf>,
}

/// The problem `name` of the project, or else the one that the user's `file` is. `asked` is the judge of `--for`.
pub fn problem(
    name: Option<&str>,
    file: Option<&Path>,
    asked: Option<&'static Judge>,
    options: &Overrides,
) -> Result<Problem> {
    let own = file.map(Solution::read).transpose()?;
    let name = name.map(String::from).or_else(|| Project::find().ok()?.name_of(file?));
    let stated = match (&name, &own) {
        (Some(name), _) => Problem::of_binary(Project::find()?, name)?,
        (None, Some(own)) => Problem::of_file(&own.source.path, &own.code())?,
        (None, None) => Problem::named("yours"),
    };
    let binary = name.map(|_| Solution::read(&stated.source)).transpose()?;
    let judge = judge(asked, &stated, own.as_ref());
    let signature = signature(&stated, judge, binary.as_ref(), own.as_ref())?;
    let redirected = own.as_ref().map(Solution::redirected).unwrap_or_default();
    let cases = match (&options.cases, &stated.project, &own) {
        (Some(folder), ..) if !folder.is_dir() => {
            return Err(Failure::Usage(format!("there is no folder {}", folder.display())))
        }
        (Some(folder), ..) => CasePlaces::in_folder(folder.clone(), redirected),
        (None, Some(_), _) => CasePlaces::in_folder(stated.usual_cases(), redirected),
        (None, None, Some(own)) => {
            let (path, name) = (&own.source.path, name_of(&own.source.path, &own.code()));
            CasePlaces::of_file(path, &name, redirected, || own.neighbours(stated.checker.as_deref()))
        }
        (None, None, None) => CasePlaces::default(),
    };
    Ok(Problem {
        judge,
        signature,
        cases,
        time_limit: options.time.map(Limit::exactly).or(stated.time_limit),
        memory_limit: options.memory.map(Limit::exactly).or(stated.memory_limit),
        tolerance: options.tolerance.or(stated.tolerance),
        checker: options.checker.clone().or(stated.checker.filter(|_| options.tolerance.is_none())),
        ..stated
    })
}

/// For a file of the user's, it also says what has named the judge.
fn judge(asked: Option<&'static Judge>, stated: &Problem, own: Option<&Solution>) -> &'static Judge {
    let Some(own) = own else { return asked.unwrap_or(stated.judge) };
    let found = (asked.map(|judge| (judge, "--for".into())))
        .or_else(|| (*stated.judge != judges::UNKNOWN).then(|| (stated.judge, "the header".into())))
        .or_else(|| Some((judge_hints::by_link(&own.code())?, "a link in a comment".into())))
        .or_else(|| judge_in_path(own));
    let Some((judge, origin)) = found else { return stated.judge };
    let name = if judge.is_known() { judge.title } else { "one whose rules are not known" };
    note!("Judge: {name}, from {}", printable_lines(origin.as_bytes()));
    judge
}

/// A path only hints at a judge, so it must fit the code.
fn judge_in_path(own: &Solution) -> Option<(&'static Judge, String)> {
    let (judge, name) = judge_hints::by_path(&own.source.path)?;
    let misfit = match (judge.shape, own.function().is_some(), own.reads_input()) {
        (Shape::Function, false, _) => "has no `solution` to call",
        (Shape::Function, true, true) => "reads input",
        (Shape::Single | Shape::Numbered, true, false) => "has a `solution`, and reads no input",
        _ => return Some((judge, format!("'{name}' in the path"))),
    };
    warn!("'{name}' in the path names {}, but the code {misfit}. Name its judge with --for", judge.title);
    None
}

/// That of the header, or else that of the function. `binary` is the problem's own Rust.
fn signature(
    stated: &Problem,
    judge: &Judge,
    binary: Option<&Solution>,
    own: Option<&Solution>,
) -> Result<Option<Signature>> {
    let signature = if let Some(line) = &stated.signature {
        binary.into_iter().chain(own).try_for_each(|solution| solution.check_against(line))?;
        Some(line.clone())
    } else if judge.shape == Shape::Function {
        let of_binary = binary.and_then(Solution::function);
        // A binary with no function shows that its problem reads standard input.
        let is_program = binary.is_some() && of_binary.is_none() && judge == stated.judge;
        let own = own.filter(|own| !is_program && (own.language.is_rust || of_binary.is_none()));
        own.and_then(Solution::function).or(of_binary)
    } else {
        None
    };
    let rust = own.filter(|own| own.language.is_rust).into_iter().chain(binary);
    let mut codes = rust.map(Solution::whole_code);
    Ok(signature.map(|it| Signature { takes_grid: codes.any(|code| rust::signature::takes_grid(&code)), ..it }))
}

fn name_of(path: &Path, code: &Code) -> Name {
    Name::new(path, Header::in_first_comment(code).number())
}

struct Solution {
    source: Source,
    language: &'static Language,
    /// In Rust, the text of its modules follows its own.
    whole_text: String,
}

impl Solution {
    fn read(path: &Path) -> Result<Self> {
        let (language, source) = (language::of_file(path)?, Source::read(path)?);
        let whole_text = if language.is_rust { rust::whole_text(&source)? } else { source.text.clone() };
        Ok(Self { source, language, whole_text })
    }

    fn code(&self) -> Code<'_> {
        Code::new(&self.source.text, self.language.syntax)
    }

    fn whole_code(&self) -> Code<'_> {
        Code::new(&self.whole_text, self.language.syntax)
    }

    /// The signature of its `solution`. One that takes nothing is a part of a whole program.
    fn function(&self) -> Option<Signature> {
        let code = &self.whole_code();
        let untyped = || (self.language.defines)(code, USUAL_NAME).then(Signature::untyped);
        let takes_values = code.calls(USUAL_NAME).all(|call| !code.written(&call.arguments[0]).is_empty());
        (self.language.declaration)(code).or_else(untyped).filter(|_| takes_values)
    }

    /// Whether it reads input, and calls its `solution` itself.
    fn reads_input(&self) -> bool {
        let code = &self.whole_code();
        let is_called = code.words(USUAL_NAME).count() > 1 && !code.has_call("run_function");
        is_called && (self.language.names_stdin(code) || !self.language.redirects_in(code).is_empty())
    }

    /// A Rust function is called as it is declared, so a line that differs is an error. Elsewhere the line counts.
    fn check_against(&self, stated: &Signature) -> Result<()> {
        let Some(own) = self.function().filter(|own| !own.can_be(stated)) else { return Ok(()) };
        let place = stated.place.as_deref().unwrap_or_default();
        let cause = format!("{place}: the `Signature` line, `{stated}`, has other types than the function");
        if self.language.is_rust {
            let advice = "If the function has the judge's types, delete that line";
            return Err(Failure::Check(format!("{cause}, which is `{own}`.\n{advice}")));
        }
        warn!("{cause}. If the function is right, edit that line");
        Ok(())
    }

    fn redirected(&self) -> Redirected {
        let (code, folder, mut found) = (self.code(), files::folder_of(&self.source.path), Redirected::default());
        for redirect in self.language.redirects_in(&code) {
            let list = if redirect.is_for_input() { &mut found.read } else { &mut found.written };
            list.extend(redirect.paths(&code).iter().find_map(|path| NamedFile::find(&folder, path)));
        }
        found
    }

    /// The solutions in its folder. Its `checker` and its modules are none.
    fn neighbours(&self, checker: Option<&Path>) -> Vec<Name> {
        let (code, folder) = (self.code(), self.source.folder());
        let modules = (self.language.modules)(&code, &folder).into_iter().flat_map(|module| module.files);
        let of_rust = rust::module_files(&code, &folder);
        let parts: Vec<_> =
            modules.chain(of_rust).chain(checker.map(Path::to_owned)).map(|it| files::name(&it)).collect();
        let name = |path: PathBuf| {
            let (language, name) = (language::of_file(&path).ok()?, files::name(&path));
            let bytes = files::read(&path).ok().filter(|_| !parts.contains(&name) && !name.starts_with('.'))?;
            Some(name_of(&path, &Code::new(&String::from_utf8_lossy(&bytes), language.syntax)))
        };
        files::list(&files::folder_of(&self.source.path)).into_iter().filter_map(name).collect()
    }
}
