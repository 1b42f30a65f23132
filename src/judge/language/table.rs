//! The one table of languages. `row.rs` says what each field means.

use super::row::{ErrorPhrases, Language, PLAIN};
use super::{c_family, java, javascript, python, rust};
use crate::base::{Bytes, Failure, Result, Syntax};
use crate::problem::Signature;
use crate::process::{toolchain, tools, Run};
use std::path::Path;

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
    starter: java::starter::of,
    stdin_words: &["System.in", "System.*", "FileDescriptor.in"],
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
    // PyPy would size its nursery by the processor's cache, which may have hundreds of MB.
    environment: &[("PYTHONIOENCODING", "utf-8"), ("PYPY_GC_NURSERY", "4MB")],
    unbuffered: &[("PYTHONUNBUFFERED", "1")],
    install: ["winget install Python.Python.3.14", "brew install python", "sudo apt install python3"],
    syntax: Syntax::Python,
    unset: &["PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONWARNINGS", "PYTHONINTMAXSTRDIGITS"],
    search_paths: &["PYTHONPATH"],
    find: python::find,
    release: python::release,
    needs_main: false,
    defines: python::defines,
    starter: python::starter::of,
    generator: Some(python::starter::GENERATOR),
    stdin_words: &["stdin", "__stdin__", "input", "fileinput", "open(0", "fdopen(0", "read(0"],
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
    find: |wanted| tools::compiler("NODE", wanted.programs),
    release: |node| Some(format!("Node {}", node.version.trim_start_matches('v').split('.').next()?)),
    needs_main: false,
    defines: javascript::defines,
    starter: javascript::starter,
    stdin_words: &["stdin", "readFileSync(0", "readFile(0", "readSync(0"],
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
    find: |wanted| tools::compiler("CC", wanted.programs),
    defines: |code, name| code.defines(name) && !code.defines("main"),
    starter: c_family::starter::in_c,
    build: c_family::build_c,
    ..CPP
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    install: ["winget install BrechtSanders.WinLibs.POSIX.UCRT", "xcode-select --install", "sudo apt install g++"],
    find: |wanted| tools::compiler("CXX", wanted.programs),
    defines: |code, name| code.defines(name),
    declaration: |code| Signature::declared_in(code)?.ok(),
    starter: c_family::starter::in_cpp,
    stdin_words: &[
        "stdin",
        "cin",
        "scanf",
        "scanf_s",
        "getchar",
        "getchar_unlocked",
        "gets",
        "read(0",
        "fdopen(0",
        "STDIN_FILENO",
    ],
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
    unbuffered: &[(gridkit::local::internal::IS_WATCHED, "1")],
    install: ["winget install Rustlang.Rustup", "brew install rust", "sudo apt install rustc"],
    syntax: Syntax::Rust,
    unset: &["RUST_MIN_STACK"],
    find: |wanted| toolchain::compiler_for(wanted.folder),
    release: |rustc| Some(format!("Rust {}", rustc.version.split(' ').nth(1)?.rsplit_once('.')?.0)),
    declaration: rust::signature::declaration,
    starter: rust::starter::of,
    generator: Some(rust::starter::GENERATOR),
    is_rust: true,
    defines: rust::entry::defines,
    stdin_words: &["stdin", "run(", "run_numbered(", "run_function("],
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
