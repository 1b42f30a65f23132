//! Something to run: a problem's Rust solution, a file of the user's, a command, or an export.

use crate::base::hash::fingerprint;
use crate::base::{files, Bytes, Failure, Result, Scratch};
use crate::language::job::{CASE_FILE, RESULT_FILE};
use crate::language::table::RUST;
use crate::language::{rules, Language, Launch, Rules, Source};
use crate::problem::Problem;
use crate::process::command_line::split;
use crate::process::{tools, Ending, Limits, Run, Streams, Tool};
use crate::{language, process};
use gridkit::local::internal::{HAS_OWN_ARGUMENTS, IS_TYPED, RESULT_PATH};
use std::borrow::Cow;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::thread;

#[derive(Clone)]
pub enum Origin {
    /// A binary in `src/bin`.
    Solver,
    /// A solution in a file of its own, as it was built.
    File(Source),
    Export,
    /// A generator or a checker.
    Helper,
    /// A `--run` command.
    Command,
}

/// How a program takes a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// The library's, which takes it as it stands.
    Library,
    /// The user's own. It gets a board as plain rows, however the case spells it.
    User,
    /// The harness around a Programmers function.
    Harness,
}

pub struct Program {
    pub origin: Origin,
    /// None for a command whose language is not known.
    pub language: Option<&'static Language>,
    pub reader: Reader,
    /// Where it also gets its input as a file, from the folder that it runs in. It may then answer in a file too.
    input_file: Option<PathBuf>,
    /// What runs it. For a command, that is the whole of it.
    pub tool: Tool,
    /// What its language's build made.
    built: PathBuf,
    rules: Rules,
    /// Holds the case, and the empty folder that it runs in.
    scratch: Scratch,
    pub(super) footprint: OnceLock<Bytes>,
    /// Builds it again so that an integer overflow is an error, where its language can.
    pub build_checked: Option<Box<dyn Fn() -> Result<Program> + Send + Sync>>,
    checked: OnceLock<Option<Box<Program>>>,
}

impl Program {
    pub fn new(rules: &Rules, tool: Tool, built: PathBuf, origin: Origin, reader: Reader) -> Result<Self> {
        Ok(Self {
            origin,
            language: Some(rules.language),
            reader,
            input_file: None,
            tool,
            built,
            rules: *rules,
            scratch: Scratch::new()?,
            footprint: OnceLock::new(),
            build_checked: None,
            checked: OnceLock::new(),
        })
    }

    /// A finished Rust program that reads through the library.
    pub fn native(path: PathBuf, origin: Origin) -> Result<Self> {
        Self::new(rules::newest(&RUST), Tool::at(&path), path, origin, Reader::Library)
    }

    pub fn from_command_line(line: &str) -> Result<Self> {
        let mut words = split(line)?;
        let language = language::started_by(&files::stem(words[0].as_ref()));
        let options = language.map_or(&[][..], |language| language.utf8_options);
        words.splice(1..1, options.iter().map(Into::into));
        let native = Self::native(PathBuf::new(), Origin::Command)?;
        Ok(Self { language, reader: Reader::User, tool: Tool { words, version: String::new() }, ..native })
    }

    pub fn with_input_file(self, path: Option<&Path>) -> Self {
        Self { input_file: path.map(Path::to_owned), ..self }
    }

    pub fn has_input_file(&self) -> bool {
        self.input_file.is_some()
    }

    /// A folder for the files that it is given. Each thread has its own, so that runs can go side by side.
    pub fn work_dir(&self) -> Result<PathBuf> {
        let folder = self.scratch.path().join(format!("{:x}", fingerprint(thread::current().id())));
        fs::create_dir_all(&folder).map_err(|cause| Failure::in_file(&folder, cause))?;
        Ok(folder)
    }

    /// What `build_checked` gives, if that works. It is built only once.
    pub fn checked(&self) -> Option<&Self> {
        self.checked.get_or_init(|| self.build_checked.as_ref()?().ok().map(Box::new)).as_deref()
    }

    /// Runs it on `input`, after `adjust` has added any arguments.
    pub fn start(&self, input: &[u8], limits: Limits, adjust: impl FnOnce(&mut Command)) -> Result<Run> {
        let mut command = self.command(limits)?;
        adjust(&mut command);
        let (case, output) = (self.case_file(input)?, self.work_dir()?.join("printed"));
        let streams = Streams { input: Some(&case), output: Some(&output) };
        let Some(path) = &self.input_file else { return self.run(command, streams, limits) };

        let folder = self.empty_folder()?;
        let _ = fs::create_dir_all(files::folder_of(&folder.join(path)));
        files::write(&folder.join(path), input)?;
        let before = files::walk(&folder);
        let mut run = self.run(command, streams, limits)?;
        let written: Vec<_> = files::walk(&folder).into_iter().filter(|path| !before.contains(path)).collect();
        if let ([], [answer]) = (&run.stdout[..], &written[..]) {
            run.stdout = files::read(answer)?;
        }
        Ok(run)
    }

    /// Runs it on a `case`, or else on the tool's own input, and lets it print to the user. Only a result is collected.
    pub fn show(&self, problem: &Problem, case: Option<&[u8]>, arguments: &[&str], limits: Limits) -> Result<Run> {
        let input = case.map(|case| self.case_file(&self.spelled(problem, case)?)).transpose()?;
        let mut command = self.command(limits)?;
        command.envs(language::ALL.iter().flat_map(|language| language.unbuffered).copied());
        command.args(arguments).envs(io::stdin().is_terminal().then_some((IS_TYPED, "1")));
        self.run(command, Streams { input: input.as_deref(), output: None }, limits)
            .and_then(|run| self.with_result(run))
    }

    fn run(&self, command: Command, streams: Streams, limits: Limits) -> Result<Run> {
        let stack = Bytes(limits.stack.0 + self.language.map_or(0, |language| language.stack_margin.0));
        process::run(command, streams, limits, stack)
    }

    fn command(&self, limits: Limits) -> Result<Command> {
        let mut command = match (self.language, &self.origin) {
            (None, _) | (_, Origin::Command) => self.tool.command(),
            (Some(language), _) => {
                let Self { tool, built, rules: Rules { defines, .. }, .. } = self;
                let limits = Limits { stack: limits.stack.min(language.most_stack()), ..limits };
                (language.launch)(&Launch { tool, built, defines, work_dir: &self.work_dir()?, limits })?
            }
        };
        let is_export = matches!(self.origin, Origin::Export);
        // A command may start a program in any language.
        for language in &language::ALL {
            command.envs(language.environment.iter().copied());
            command.envs(tools::absolute_search_paths(language.search_paths));
            for name in language.unset.iter().chain(language.search_paths.iter().filter(|_| is_export)) {
                command.env_remove(name);
            }
        }
        // There it finds none of the user's files, as on a judge. A command may name its own by relative paths.
        if !matches!(self.origin, Origin::Command) {
            command.current_dir(self.empty_folder()?);
        }
        command.envs(matches!(self.origin, Origin::Helper).then_some((HAS_OWN_ARGUMENTS, "1")));
        Ok(command)
    }

    /// Writes the case, and gives the file for standard input. That of a function is empty, as on its judge.
    fn case_file(&self, input: &[u8]) -> Result<PathBuf> {
        let case = self.work_dir()?.join(files::name(CASE_FILE.as_ref()));
        files::recreate(&case)?.write_all(input).map_err(|cause| Failure::in_file(&case, cause))?;
        if self.reader != Reader::Harness {
            return Ok(case);
        }
        let empty = case.with_file_name("nothing");
        files::recreate(&empty).map(|_| empty)
    }

    fn empty_folder(&self) -> Result<PathBuf> {
        let folder = self.work_dir()?.join("empty");
        if !files::list(&folder).is_empty() {
            let _ = fs::remove_dir_all(&folder);
        }
        fs::create_dir_all(&folder).map_err(|cause| Failure::in_file(&folder, cause))?;
        Ok(folder)
    }

    /// Runs it on a case. For a function, `stdout` is then its result, and not what it printed.
    pub fn answer(&self, problem: &Problem, case: &[u8], limits: Limits) -> Result<Run> {
        let result = self.result_file()?;
        let run = self.start(&self.spelled(problem, case)?, limits, |command| {
            command.envs(problem.signature.as_ref().map(|_| (RESULT_PATH, result)));
        })?;
        self.with_result(run)
    }

    /// Whether it read its input in `run`. A read by `/dev/stdin` or `mmap` shows only by another run, with no input.
    pub fn has_read(&self, problem: &Problem, run: &Run) -> Result<bool> {
        if run.has_read || self.reader == Reader::Harness {
            return Ok(true);
        }
        let other = self.answer(problem, b"", run.limits)?;
        Ok(other.succeeded() != run.succeeded() || other.stdout != run.stdout)
    }

    fn result_file(&self) -> Result<PathBuf> {
        Ok(self.work_dir()?.join(files::name(RESULT_FILE.as_ref())))
    }

    /// `case` as its reader takes it.
    fn spelled<'a>(&self, problem: &Problem, case: &'a [u8]) -> Result<Cow<'a, [u8]>> {
        let misfit = |cause| Failure::Check(format!("the input does not fit the signature: {cause}"));
        Ok(match (&problem.signature, self.reader) {
            (Some(signature), Reader::Harness) => signature.arguments(case).map_err(misfit)?.into(),
            (Some(signature), Reader::User) => signature.plain_rows(case).map_or(case.into(), Cow::from),
            _ if self.rules.hides_last_line_end && case.last().is_some_and(|&last| last != b'\n') => {
                [case, b"\n"].concat().into()
            }
            _ => case.into(),
        })
    }

    fn with_result(&self, mut run: Run) -> Result<Run> {
        let path = self.result_file()?;
        // The library's `run_function` writes that file too.
        if self.reader == Reader::Harness || path.exists() {
            run.stdout = fs::read(&path).unwrap_or_default();
            let _ = fs::remove_file(&path);
            if run.succeeded() && run.stdout.is_empty() {
                run.ending = Ending::ReturnedNothing;
            }
        }
        Ok(run)
    }
}
