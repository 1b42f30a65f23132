//! The one table of languages. A new language is a row, and a module that builds and starts it.

use super::job::{Job, Launch};
use super::objection::{Objection, Redirect};
use super::rules::Rules;
use super::source::Source;
use super::{c_family, java, javascript, job, python, rust, starters};
use crate::base::{files, os, reads, Bytes, Code, Entry, Failure, Result, Syntax};
use crate::problem::Signature;
use crate::process::{stack, toolchain, tools, Run, Tool};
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
    /// Its tool for a file in this folder. The error says what was tried.
    pub find: fn(&Rules, &Path) -> std::result::Result<Tool, String>,
    /// The tool's name and version, as `Rules::runs` spells them. None where switches hold it to the judge's.
    pub release: fn(&Tool) -> Option<String>,
    /// Whether a whole program must have a `main`.
    pub needs_main: bool,
    /// Whether the code defines a function of this name for a harness to call.
    pub defines: fn(&Code, &str) -> bool,
    /// The signature of the code's own `solution`, if it declares types that are known here.
    pub declaration: fn(&Code) -> Option<Signature>,
    pub starter: starters::Starter,
    redirects: fn(&Code) -> Vec<Redirect>,
    /// The files in this folder that the code imports when it runs.
    modules: fn(&Code, &Path) -> Vec<Module>,
    pub own_files: OwnFiles,
    pub build: fn(&Job, &mut Entry) -> Result<()>,
    /// The switches that make an integer overflow an error.
    pub overflow_checks: &'static [&'static str],
    /// The file of a build that is started.
    pub product: &'static str,
    pub launch: fn(&Launch) -> Result<Command>,
    /// Where its runtime has a stack that cannot be changed.
    largest_stack: Option<Bytes>,
    /// What its runtime needs of the system's stack, beyond what a program may use.
    pub stack_margin: Bytes,
    /// For a failed run: what is different on this machine, and may be the cause.
    pub local_cause: fn(&Code, &Tool, &Run) -> Option<&'static str>,
    /// For a language with a runtime: a program that only waits, long enough for its memory to be seen.
    pub empty_program: Option<&'static str>,
    /// How far past a memory limit its process may go.
    pub memory_margin: fn(Bytes) -> Bytes,
    error_phrases: ErrorPhrases,
}

/// The places that have the compiler read another file of the user's. Without a list of those read, any may be.
type OwnFiles = fn(&Code, &Source, Option<&[PathBuf]>) -> Result<Vec<Objection>>;

/// An import, and the files that it leads to.
pub struct Module {
    pub import: Redirect,
    pub files: Vec<PathBuf>,
}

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

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    commands: &["java"],
    utf8_options: java::UTF8,
    install: ["winget install Microsoft.OpenJDK.17", "brew install --cask temurin", "sudo apt install default-jdk"],
    unset: &["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"],
    find: java::find,
    defines: |code, name| code.defines(name),
    declaration: |code| Signature::declared_in(code)?.ok(),
    starter: starters::java,
    redirects: java::redirects,
    build: java::build,
    product: "",
    launch: java::launch,
    empty_program: Some("class Main { public static void main(String[] a) throws Exception { Thread.sleep(50); } }"),
    memory_margin: java::memory_margin,
    error_phrases: ErrorPhrases {
        full_stack: &["StackOverflowError"],
        full_heap: &["java.lang.OutOfMemoryError"],
        uncaught: &["Exception in thread"],
    },
    ..PLAIN
};

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    commands: &["python", "py", "pypy"],
    environment: &[("PYTHONIOENCODING", "utf-8")],
    unbuffered: &[("PYTHONUNBUFFERED", "1")],
    install: ["winget install Python.Python.3.14", "brew install python", "sudo apt install python3"],
    syntax: Syntax::Python,
    unset: &["PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONWARNINGS", "PYTHONINTMAXSTRDIGITS"],
    search_paths: &["PYTHONPATH"],
    find: python::find,
    release: python::release,
    needs_main: false,
    defines: python::defines,
    starter: starters::python,
    redirects: python::redirects,
    modules: python::modules,
    build: python::build,
    product: python::LAUNCHER,
    launch: python::launch,
    local_cause: python::local_cause,
    empty_program: Some("import time; time.sleep(0.05)"),
    error_phrases: ErrorPhrases { uncaught: &["Traceback"], ..PLAIN.error_phrases },
    ..PLAIN
};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    commands: &["node"],
    install: ["winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"],
    unset: &["FORCE_COLOR", "NODE_OPTIONS"],
    search_paths: &["NODE_PATH"],
    find: |rules, _| tools::compiler("NODE", rules.programs),
    release: |node| Some(format!("Node {}", node.version.trim_start_matches('v').split('.').next()?)),
    needs_main: false,
    defines: javascript::defines,
    starter: starters::javascript,
    redirects: javascript::redirects,
    modules: javascript::modules,
    build: javascript::build,
    product: "",
    launch: javascript::launch,
    largest_stack: if cfg!(windows) { Some(Bytes::megabytes(8)) } else { None },
    stack_margin: Bytes::megabytes(1),
    empty_program: Some("console.log(String(require('fs').readFileSync(0))); setTimeout(() => {}, 50)"),
    error_phrases: ErrorPhrases {
        full_stack: &["Maximum call stack size exceeded"],
        full_heap: &["JavaScript heap out of memory"],
        uncaught: &["Node.js v"],
    },
    ..PLAIN
};

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    find: |rules, _| tools::compiler("CC", rules.programs),
    defines: |code, name| code.defines(name) && !code.defines("main"),
    starter: starters::c,
    build: c_family::build_c,
    ..CPP
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    install: ["winget install BrechtSanders.WinLibs.POSIX.UCRT", "xcode-select --install", "sudo apt install g++"],
    find: |rules, _| tools::compiler("CXX", rules.programs),
    defines: |code, name| code.defines(name),
    declaration: |code| Signature::declared_in(code)?.ok(),
    starter: starters::cpp,
    redirects: c_family::redirects,
    search_paths: c_family::SEARCH_PATHS,
    own_files: c_family::headers,
    build: c_family::build_cpp,
    local_cause: c_family::local_cause,
    // The first is what a translation of Rust says.
    error_phrases: ErrorPhrases { full_stack: &["stack overflow"], uncaught: &["Assertion"], ..PLAIN.error_phrases },
    ..PLAIN
};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    environment: &[("RUST_BACKTRACE", "0")],
    install: ["winget install Rustlang.Rustup", "brew install rust", "sudo apt install rustc"],
    syntax: Syntax::Rust,
    unset: &["RUST_MIN_STACK"],
    find: |_, folder| toolchain::compiler_for(folder),
    release: |rustc| Some(format!("Rust {}", rustc.version.split(' ').nth(1)?.rsplit_once('.')?.0)),
    declaration: rust::declaration,
    starter: starters::rust,
    redirects: rust::redirects,
    own_files: rust::own_files,
    build: rust::build,
    overflow_checks: &["-Coverflow-checks"],
    error_phrases: ErrorPhrases {
        full_stack: &["has overflowed its stack"],
        uncaught: &["panicked at"],
        ..PLAIN.error_phrases
    },
    ..PLAIN
};

/// The default values of a row.
const PLAIN: Language = Language {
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
    find: |_, _| Err(String::new()),
    release: |_| None,
    needs_main: true,
    defines: |_, _| false,
    declaration: |_| None,
    starter: |_| None,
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

pub static ALL: [Language; 6] = [JAVA, PYTHON, JAVASCRIPT, C, CPP, RUST];

pub fn of_file(path: &Path) -> Result<&'static Language> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ALL.iter().find(|language| language.extensions.contains(&&extension[..])).ok_or_else(|| {
        let known: Vec<_> = ALL.iter().map(|language| format!(".{}", language.extensions[0])).collect();
        let (path, known) = (path.display(), known.join(", "));
        Failure::Usage(format!("{path} is none of {known}; give any other program as --run COMMAND"))
    })
}

pub fn extensions() -> Vec<&'static str> {
    ALL.iter().flat_map(|language| language.extensions).copied().collect()
}

pub fn started_by(command: &str) -> Option<&'static Language> {
    let command = command.trim_end_matches(|last: char| last.is_ascii_digit()).to_lowercase();
    ALL.iter().find(|language| language.commands.contains(&&command[..]))
}

/// Whether `run` has said what any language says in one way of ending. A command's language may not be known.
pub fn has_error_phrase(run: &Run, way: fn(&ErrorPhrases) -> &'static [&'static str]) -> bool {
    ALL.iter().flat_map(|language| way(&language.error_phrases)).any(|phrase| run.has_said(phrase))
}

impl Language {
    /// Its compiler or interpreter. The error says how to get one.
    pub fn tool(&self, rules: &Rules, folder: &Path) -> Result<Tool> {
        let [windows, macos, linux] = self.install;
        let system_install = if cfg!(target_os = "macos") { macos } else { linux };
        let install = if cfg!(windows) { windows } else { system_install };
        let missing = |tried| format!("{} was not found (tried {tried}). Install it with:\n    {install}", self.name);
        (self.find)(rules, folder).map_err(|tried| Failure::Check(missing(tried)))
    }

    /// The most stack that a program can have on this system.
    pub fn most_stack(&self) -> Bytes {
        Bytes(self.largest_stack.unwrap_or(os::largest_stack()).0.saturating_sub(self.stack_margin.0))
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
