//! What the tool needs of a language: one row of the table.

use super::job::{self, Job, Launch, Wanted};
use super::objection::Objection;
use super::redirect::{names_linux_stdin, Module, Redirect};
use super::source::Source;
use super::starter::Starter;
use crate::base::{files, os, reads, Bytes, Code, Entry, Failure, Result, Syntax};
use crate::problem::Signature;
use crate::process::{stack, Run, Tool};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// What a `--run` command in this language starts with, without a version.
    pub commands: &'static [&'static str],
    /// What makes such a command write UTF-8.
    pub utf8_options: &'static [&'static str],
    pub environment: &'static [(&'static str, &'static str)],
    /// The variables that would change what a program does. A judge has none of them.
    pub unset: &'static [&'static str],
    /// The variables that lead to more of the user's files. An export runs without them.
    pub search_paths: &'static [&'static str],
    /// The variables that make it print at once, even into a pipe.
    pub unbuffered: &'static [(&'static str, &'static str)],
    /// The command that installs it on Windows, on macOS, and on Debian or Ubuntu.
    pub install: [&'static str; 3],
    pub syntax: Syntax,
    /// Only Rust has the library, and only Rust is translated for a judge that does not take it.
    pub is_rust: bool,
    /// The error says what was tried.
    pub find: fn(&Wanted) -> std::result::Result<Tool, String>,
    /// The tool's name and version, as `Rules::runs` spells them. None where switches hold it to the judge's.
    pub release: fn(&Tool) -> Option<String>,
    /// Whether a whole program must have a `main`.
    pub needs_main: bool,
    /// Whether the code defines a function of this name for a harness to call.
    pub defines: fn(&Code, &str) -> bool,
    /// The signature of the code's own `solution`, if it declares types that are known here.
    pub declaration: fn(&Code) -> Option<Signature>,
    pub starter: Starter,
    /// A whole generator, for a user to start from.
    pub generator: Option<&'static str>,
    /// The words that show that the code may read standard input. One that ends with `(` must be called.
    pub stdin_words: &'static [&'static str],
    pub redirects: fn(&Code) -> Vec<Redirect>,
    /// The files in this folder that the code imports when it runs.
    pub modules: fn(&Code, &Path) -> Vec<Module>,
    pub own_files: OwnFiles,
    pub build: fn(&Job, &mut Entry) -> Result<()>,
    /// The switches that make an integer overflow an error.
    pub overflow_checks: &'static [&'static str],
    /// What `launch` gets as `built`: a file in the folder of the build, or "" for that folder.
    pub product: &'static str,
    pub launch: fn(&Launch) -> Result<Command>,
    /// Where its runtime has a stack that cannot be changed.
    pub largest_stack: Option<Bytes>,
    /// What its runtime needs of the system's stack, beyond what a program may use.
    pub stack_margin: Bytes,
    /// For a failed run: what is different on this machine, and may be the cause.
    pub local_cause: fn(&Code, &Tool, &Run) -> Option<&'static str>,
    /// For a language with a runtime: a program that only waits, long enough for its memory to be seen.
    pub empty_program: Option<&'static str>,
    /// How far past a memory limit its process may go.
    pub memory_margin: fn(Bytes) -> Bytes,
    pub error_phrases: ErrorPhrases,
}

/// The places that have the compiler read another file of the user's. Without a list of those read, any may be.
type OwnFiles = fn(&Code, &Source, Option<&[PathBuf]>) -> Result<Vec<Objection>>;

/// What a program writes to standard error when it ends in each way.
pub struct ErrorPhrases {
    pub full_stack: &'static [&'static str],
    pub full_heap: &'static [&'static str],
    pub uncaught: &'static [&'static str],
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// The default values of a row.
pub const PLAIN: Language = Language {
    name: "",
    extensions: &[],
    commands: &[],
    utf8_options: &[],
    environment: &[],
    unbuffered: &[],
    install: [""; 3],
    syntax: Syntax::Braces,
    unset: &[],
    search_paths: &[],
    is_rust: false,
    find: |_| Err(String::new()),
    release: |_| None,
    needs_main: true,
    defines: |_, _| false,
    declaration: |_| None,
    starter: |_| None,
    generator: None,
    stdin_words: &[],
    redirects: |_| Vec::new(),
    modules: |_, _| Vec::new(),
    own_files: |_, _, _| Ok(Vec::new()),
    build: |_, _| Ok(()),
    overflow_checks: &[],
    product: job::PROGRAM,
    launch: |launch| stack::program_with(launch.limits.stack, launch.built, launch.work_dir).map(Command::new),
    largest_stack: None,
    stack_margin: Bytes(0),
    local_cause: |_, _, _| None,
    empty_program: None,
    memory_margin: |_| Bytes(0),
    error_phrases: ErrorPhrases { full_stack: &[], full_heap: &[], uncaught: &[] },
};

impl Language {
    /// Its compiler or interpreter. The error says how to get one.
    pub fn tool(&self, wanted: &Wanted) -> Result<Tool> {
        let [windows, macos, linux] = self.install;
        let system_install = if cfg!(target_os = "macos") { macos } else { linux };
        let install = if cfg!(windows) { windows } else { system_install };
        let missing = |tried| format!("{} was not found (tried {tried}). Install it with:\n    {install}", self.name);
        (self.find)(wanted).map_err(|tried| Failure::Check(missing(tried)))
    }

    /// What `tool` is called, in lower case. A virtual environment may have PyPy under the name `python`.
    pub fn runtime(&self, tool: &Tool) -> String {
        (self.release)(tool).unwrap_or_else(|| files::stem(tool.words[0].as_ref())).to_lowercase()
    }

    /// The most stack that a program can have on this system.
    pub fn most_stack(&self) -> Bytes {
        Bytes(self.largest_stack.unwrap_or(os::largest_stack()).0.saturating_sub(self.stack_margin.0))
    }

    /// Whether `code` may read standard input.
    pub fn names_stdin(&self, code: &Code) -> bool {
        let has = |word: &&str| word.strip_suffix('(').map_or(code.has_word(word), |it| code.has_call(it));
        self.stdin_words.iter().any(has) || names_linux_stdin(code)
    }

    /// In the order of the text, without those that are inside another.
    pub fn redirects_in(&self, code: &Code) -> Vec<Redirect> {
        let mut redirects = (self.redirects)(code);
        redirects.sort_by_key(|redirect| redirect.range().start);
        redirects.dedup_by(|later, earlier| later.range().end <= earlier.range().end);
        redirects
    }

    /// The imports of the user's own files. It remembers those files, and all that they import, for `--watch`.
    pub fn track_modules(&self, code: &Code, source: &Source) -> Vec<Redirect> {
        let modules = (self.modules)(code, &source.folder());
        let mut unread: Vec<_> = modules.iter().flat_map(|module| module.files.clone()).collect();
        let mut found = Vec::new();
        while let Some(file) = unread.pop() {
            let Some(file) = file.canonicalize().ok().filter(|file| !found.contains(file)) else { continue };
            let text = String::from_utf8_lossy(&files::read(&file).unwrap_or_default()).into_owned();
            for folder in [file.with_file_name(""), source.folder()] {
                let modules = (self.modules)(&Code::new(&text, self.syntax), &folder);
                unread.extend(modules.into_iter().flat_map(|module| module.files));
            }
            found.push(file);
        }
        reads::remember(&found);
        modules.into_iter().map(|module| module.import).collect()
    }
}
