//! Finding compilers and interpreters, and running a build.

use super::command_line::split;
use crate::base::text::printable_lines;
use crate::base::{files, Failure, Result};
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// A program with its first arguments.
#[derive(Clone, Hash)]
pub struct Tool {
    pub words: Vec<OsString>,
    /// Its answer to the question about its version.
    pub version: String,
}

impl Tool {
    pub fn at(program: impl Into<OsString>) -> Self {
        Self { words: vec![program.into()], version: String::new() }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// The tool, if it answers `question`. The placeholder programs of the Microsoft Store and of macOS do not.
    pub fn answering(self, question: &[&str]) -> Option<Self> {
        let answer = self.command().args(question).stdin(Stdio::null()).output().ok()?;
        let version = String::from_utf8_lossy(if answer.stdout.is_empty() { &answer.stderr } else { &answer.stdout });
        answer.status.success().then(|| Self { version: version.trim().into(), ..self })
    }
}

/// The compiler that `variable` names, or else the first of `names` that works. The error says what was tried.
pub fn compiler(variable: &str, names: &[&str]) -> std::result::Result<Tool, String> {
    find(variable, names, &["--version"])
}

/// Like `compiler`, for a tool that is to answer this `question`.
pub fn find(variable: &str, names: &[&str], question: &[&str]) -> std::result::Result<Tool, String> {
    let chosen = env::var(variable).ok().filter(|line| !line.is_empty());
    let unasked = |mut words: Vec<OsString>| {
        // A build does not start in the user's folder.
        if Path::new(&words[0]).components().count() > 1 {
            words[0] = files::absolute(words[0].as_ref()).into();
        }
        Tool { words, version: String::new() }
    };
    let candidates = match &chosen {
        Some(path) if Path::new(path).is_file() => vec![Tool::at(files::absolute(path.as_ref()))],
        Some(line) => split(line).into_iter().map(unasked).collect(),
        None => names.iter().flat_map(|name| split(name)).map(unasked).collect(),
    };
    let found = candidates.into_iter().find_map(|tool| tool.answering(question));
    found.ok_or_else(|| chosen.map_or(names.join(", "), |line| format!("{variable}={line}")))
}

/// One word of an option and a path, such as `name=path`.
pub fn prefixed(prefix: &str, path: &Path) -> OsString {
    [OsStr::new(prefix), path.as_os_str()].into_iter().collect()
}

pub fn executable(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| files::absolute(&folder.join(executable(name)))).find(|path| path.is_file())
}

/// Those of the `variables` that are set, with no relative folder. Builds and programs do not start in the user's folder.
pub fn absolute_search_paths<'a>(variables: &'a [&str]) -> impl Iterator<Item = (&'a str, OsString)> {
    variables.iter().filter_map(|&name| {
        let list = env::var_os(name)?;
        let folders = env::split_paths(&list).filter(|path| !path.as_os_str().is_empty());
        Some((name, env::join_paths(folders.map(|path| files::absolute(&path))).ok()?))
    })
}

/// Runs a build tool to its end, whatever its status.
pub fn output(command: &mut Command) -> Result<Output> {
    finish(command.stdin(Stdio::null()))
}

/// Like `output`, with the file `input` on its standard input.
pub fn output_on(command: &mut Command, input: &Path) -> Result<Output> {
    finish(command.stdin(File::open(input).map_err(|cause| Failure::in_file(input, cause))?))
}

fn finish(command: &mut Command) -> Result<Output> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.output();
    Failure::unless_interrupted()?;
    output.map_err(|cause| Failure::Check(format!("cannot start {name}: {cause}")))
}

/// Runs a build tool in `folder`, where it is to find its files by relative names: MinGW's linker fails on a
/// path that is not ASCII.
pub fn output_in(command: &mut Command, folder: &Path) -> Result<Output> {
    if cfg!(windows) {
        command.envs(["TMP", "TEMP", "TMPDIR"].map(|name| (name, OsStr::new("."))));
    }
    output(command.current_dir(folder))
}

/// Runs a compiler in `folder`.
pub fn compile(command: &mut Command, folder: &Path) -> Result<()> {
    compiled(output_in(command, folder)?)
}

/// A compiler's messages as a failure, unless it succeeded.
pub fn compiled(output: Output) -> Result<()> {
    if output.status.success() {
        Ok(())
    } else {
        Err(Failure::Compile(printable_lines(&[output.stdout, output.stderr].concat())))
    }
}
