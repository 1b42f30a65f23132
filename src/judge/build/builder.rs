//! From a source to a program: as its judge builds it, or else with a newer version.

use super::program::{Origin, Program, Reader};
use super::surroundings;
use crate::base::hash::fingerprint;
use crate::base::text::printable_lines;
use crate::base::{cache, edit, files, CacheKind, Code, Failure, Result};
use crate::language::job::LATER_STANDARD;
use crate::language::{self, rules, Job, Language, Objection, Purpose, Rules, Source};
use crate::problem::Signature;
use crate::process::Tool;
use std::fs;
use std::path::{Path, PathBuf};

/// What the judge's version said, in the folder of a build that needed a newer one.
const REFUSAL: &str = "refusal.txt";

#[derive(Clone)]
pub struct Builder {
    pub rules: Rules,
    pub tool: Tool,
    /// The function to call, if it is not a whole program.
    pub function: Option<Signature>,
    pub purpose: Purpose,
    /// Where the user keeps the file.
    pub folder: PathBuf,
}

pub struct Build {
    pub program: Program,
    /// The other files that the compiler read.
    pub read: Vec<PathBuf>,
    /// Why the judge's version does not build it.
    pub objections: Vec<Objection>,
    /// The switch that it needed, if the judge's first standard did not take it.
    pub later_standard: Option<String>,
}

/// A generator or a checker. No judge gets it, so its redirects stay.
pub fn helper(path: &Path) -> Result<Program> {
    let language = language::of_file(path)?;
    let source = Source::read(path)?;
    let modules = language.track_modules(&Code::new(&source.text, language.syntax), &source);
    let text = edit::apply(&source.text, modules.iter().flat_map(|module| &module.edits));
    let builder = Builder::new(*rules::newest(language), None, Purpose::Helper, source.folder())?;
    builder
        .build(&source.with_text(text))
        .map(|build| build.program)
        .map_err(|failure| not_compiled(failure, path.display()))
}

/// Shows a compiler's messages, and says whose they are.
pub fn not_compiled(failure: Failure, what: impl std::fmt::Display) -> Failure {
    let Failure::Compile(messages) = failure else { return failure };
    note!("{messages}");
    Failure::Check(format!("{what} does not compile"))
}

impl Builder {
    pub fn new(rules: Rules, function: Option<Signature>, purpose: Purpose, folder: PathBuf) -> Result<Self> {
        Ok(Self { tool: rules.tool(&folder)?, rules, function, purpose, folder })
    }

    pub fn language(&self) -> &'static Language {
        self.rules.language
    }

    pub fn build(&self, source: &Source) -> Result<Build> {
        let text = match self.purpose {
            Purpose::Helper => source.text.clone(),
            _ => surroundings::as_on_a_judge(self.language(), &source.text),
        };
        let copy = Source { path: files::absolute(&source.path), text };
        let entry =
            cache::entry(CacheKind::Builds, self.key(&copy), |draft| match self.compile(&copy, draft, false) {
                Err(Failure::Compile(messages)) if self.purpose != Purpose::Export && !self.rules.is_newest() => {
                    let Ok(relaxed) = self.relaxed() else { return Err(Failure::Compile(messages)) };
                    relaxed.compile(&copy, draft, true)?;
                    files::write(&draft.folder.join(REFUSAL), messages)
                }
                outcome => outcome,
            })?;
        let (builder, objections) = match fs::read_to_string(entry.folder.join(REFUSAL)) {
            Ok(messages) => (self.relaxed()?, self.objections(source, &messages)),
            Err(_) => (self.clone(), Vec::new()),
        };
        let later_standard = fs::read_to_string(entry.folder.join(LATER_STANDARD)).ok();
        let reader = self.reader(source);
        let origin = match self.purpose {
            Purpose::Helper => Origin::Helper,
            Purpose::Export => Origin::Export,
            Purpose::Solution | Purpose::OverflowCheck => Origin::File(source.clone()),
        };
        let built = entry.folder.join(self.language().product);
        let mut program = Program::new(&builder.rules, builder.tool, built, origin, reader)?;
        if self.purpose == Purpose::Solution && !self.language().overflow_checks.is_empty() {
            let (checking, source) = (Self { purpose: Purpose::OverflowCheck, ..self.clone() }, source.clone());
            program.build_checked = Some(Box::new(move || Ok(checking.build(&source)?.program)));
        }
        Ok(Build { program, read: entry.read, objections, later_standard })
    }

    fn reader(&self, source: &Source) -> Reader {
        let Language { is_rust, declaration, syntax, .. } = *self.language();
        match self.function {
            _ if is_rust && declaration(&Code::new(&source.text, syntax)).is_some() => Reader::Library,
            Some(_) if !is_rust => Reader::Harness,
            _ => Reader::User,
        }
    }

    fn key(&self, source: &Source) -> u64 {
        let Self { rules, tool, function, purpose, .. } = self;
        // A newer tool may have other harnesses and options.
        let own_age = std::env::current_exe().and_then(|tool| tool.metadata()?.modified()).ok();
        let switches = (rules.standards, rules.defines, rules.version, rules.class);
        let signature = function.as_ref().map(ToString::to_string);
        let search_paths: Vec<_> = rules.language.search_paths.iter().map(std::env::var_os).collect();
        fingerprint((tool, &source.path, &source.text, switches, search_paths, signature, purpose, own_age))
    }

    fn compile(&self, source: &Source, draft: &mut cache::Entry, is_second_try: bool) -> Result<()> {
        let Rules { standards, defines, version, class, language, .. } = self.rules;
        let job = Job {
            tool: &self.tool,
            source,
            standards,
            defines,
            version,
            class,
            search_paths: language.search_paths,
            overflow_checks: language.overflow_checks,
            function: self.function.as_ref(),
            purpose: self.purpose,
            is_second_try,
        };
        (language.build)(&job, draft)
    }

    fn relaxed(&self) -> Result<Self> {
        Self::new(self.rules.relaxed(), self.function.clone(), self.purpose, self.folder.clone())
    }

    /// One for each line of `source` that has an error in the compiler's `messages`.
    fn objections(&self, source: &Source, messages: &str) -> Vec<Objection> {
        let version = self.rules.pick;
        let objection = |line, cause: &str| {
            Objection::unmendable(line, format!("is not {version}: {cause}"), format!("write it as {version} allows"))
        };
        let mut errors = errors(messages, &printable_lines(source.name().as_bytes()));
        errors.dedup_by_key(|(line, _)| *line);
        if errors.is_empty() {
            let first = messages.lines().find(|line| line.contains("error")).or(messages.lines().next());
            return vec![objection(None, first.unwrap_or_default())];
        }
        errors.iter().map(|(line, cause)| objection(Some(*line), cause)).collect()
    }
}

/// The line and the cause of each error that `messages` place in the file `name`, as `name:7: error: cause`.
fn errors(messages: &str, name: &str) -> Vec<(usize, String)> {
    let (mut errors, place) = (Vec::<(usize, String)>::new(), format!("{name}:"));
    for text in messages.lines() {
        let placed = text.split_once(&place).map(|(_, rest)| rest.split_once(':').unwrap_or((rest, "")));
        let cause = text.split_once("rror: ").map(|(_, cause)| cause);
        match (placed, errors.last_mut()) {
            (Some((line, rest)), _) if cause.is_some() || rest.is_empty() => {
                errors.extend(line.parse().ok().map(|line| (line, cause.unwrap_or_default().into())));
            }
            // Some compilers give the cause, or the name that it is about, on a later line.
            (None, Some((_, last))) if last.is_empty() => *last += cause.unwrap_or_default(),
            (None, Some((_, last))) => {
                last.extend(text.trim().strip_prefix("symbol:").map(|symbol| format!(" ({})", symbol.trim())));
            }
            _ => {}
        }
    }
    errors
}
