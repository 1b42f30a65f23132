//! The one table of languages. A new language is a row, and a module that builds and starts it.

mod c_family;
mod java;
mod javascript;
mod python;
mod rust;

use super::harness::{CASE_FILE, RESULT_FILE};
use super::process::Limits;
use super::tools::{self, Tool};
use super::{stack, toolchain};
use crate::base::code::{Code, Redirect, Syntax};
use crate::base::failure::{Failure, Result};
use crate::base::files;
use crate::problem::judges::Judge;
use crate::problem::signature::Signature;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What a native build makes.
const PROGRAM: &str = "program";

/// BOJ's allowance: the limit is multiplied, and then something is added.
#[derive(Clone, Copy, PartialEq)]
pub struct Extra {
    pub times: u32,
    pub plus: u32,
}

impl Extra {
    pub const NONE: Self = Self { times: 1, plus: 0 };
}

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// What a `--run` command in this language starts with, without a version.
    pub commands: &'static [&'static str],
    /// What makes such a command write UTF-8.
    pub utf8_options: &'static [&'static str],
    pub extra_seconds: Extra,
    pub extra_megabytes: Extra,
    /// The command that installs it on Windows, on macOS, and on Debian or Ubuntu.
    pub install: [&'static str; 3],
    pub syntax: Syntax,
    /// The error says what was tried.
    pub find: fn(&Judge) -> std::result::Result<Tool, String>,
    /// Whether the code defines a function of this name that a harness can call.
    pub defines: fn(&Code, &str) -> bool,
    pub redirects: fn(&Code, &Judge) -> Vec<Redirect>,
    /// The other files that a build of this one reads.
    pub dependencies: fn(&Path) -> Vec<PathBuf>,
    /// Fills a folder, or gives the compiler's messages.
    pub build: fn(&Job, &Path) -> Result<Built>,
    /// The file of that folder that is started.
    pub product: &'static str,
    pub launch: fn(&Launch) -> Result<Command>,
}

pub type Built = std::result::Result<(), String>;

/// A source to build.
pub struct Job<'a> {
    pub tool: &'a Tool,
    /// Where the user keeps it. Only `text` is built.
    pub path: &'a Path,
    pub text: &'a str,
    pub judge: &'a Judge,
    /// The function to call, if it is not a whole program.
    pub function: Option<&'a Signature>,
    /// Options in place of the language's usual ones.
    pub options: Option<&'a [&'a str]>,
}

pub struct Launch<'a> {
    pub tool: &'a Tool,
    pub built: &'a Path,
    pub desk: &'a Path,
    pub limits: Limits,
}

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    commands: &["java"],
    utf8_options: java::UTF8,
    extra_seconds: Extra { times: 2, plus: 1 },
    extra_megabytes: Extra { times: 2, plus: 16 },
    install: ["winget install Microsoft.OpenJDK.17", "brew install --cask temurin", "sudo apt install default-jdk"],
    find: java::find,
    defines: |code, name| code.declares(name),
    redirects: java::redirects,
    build: java::build,
    product: "",
    launch: java::launch,
    ..PLAIN
};

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    commands: &["python", "py", "pypy"],
    extra_seconds: Extra { times: 3, plus: 2 },
    extra_megabytes: Extra { times: 2, plus: 32 },
    install: ["winget install Python.Python.3.12", "brew install python", "sudo apt install python3"],
    syntax: Syntax::Python,
    find: python::find,
    defines: python::defines,
    redirects: python::redirects,
    build: python::build,
    product: python::LAUNCHER,
    launch: python::launch,
    ..PLAIN
};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    commands: &["node"],
    install: ["winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"],
    find: |_| tools::compiler("NODE", &["node", "nodejs"]),
    defines: javascript::defines,
    redirects: javascript::redirects,
    build: javascript::build,
    product: "",
    launch: javascript::launch,
    ..PLAIN
};

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    find: |_| tools::compiler("CC", &["gcc", "clang", "cc"]),
    defines: |_, _| false,
    build: c_family::build_c,
    ..CPP
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    install: ["winget install BrechtSanders.WinLibs.POSIX.UCRT", "xcode-select --install", "sudo apt install g++"],
    find: |judge| tools::compiler("CXX", judge.compilers),
    defines: |code, name| code.declares(name),
    redirects: c_family::redirects,
    dependencies: c_family::headers,
    build: c_family::build_cpp,
    ..PLAIN
};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    install: ["winget install Rustlang.Rustup", "brew install rust", "sudo apt install rustc"],
    find: |_| toolchain::compiler().answering(&["-vV"]).ok_or("rustc".into()),
    syntax: Syntax::Rust,
    dependencies: rust::sources,
    build: rust::build,
    ..PLAIN
};

/// What a row has where it says nothing.
const PLAIN: Language = Language {
    name: "",
    extensions: &[],
    commands: &[],
    utf8_options: &[],
    extra_seconds: Extra::NONE,
    extra_megabytes: Extra::NONE,
    install: [""; 3],
    syntax: Syntax::Braces,
    find: |_| Err(String::new()),
    defines: |_, _| false,
    redirects: |_, _| Vec::new(),
    dependencies: |_| Vec::new(),
    build: |_, _| Ok(Ok(())),
    product: if cfg!(windows) { "program.exe" } else { PROGRAM },
    launch: |launch| stack::program_with(launch.limits.stack, launch.built, launch.desk).map(Command::new),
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

pub fn started_by(command: &str) -> Option<&'static Language> {
    let command = command.trim_end_matches(|last: char| last.is_ascii_digit()).to_lowercase();
    ALL.iter().find(|language| language.commands.contains(&&command[..]))
}

/// The files that `path` leads to at any depth, given what one file and its text refer to.
fn follow(path: &Path, references: impl Fn(&Path, &str) -> Vec<PathBuf>) -> Vec<PathBuf> {
    let (mut found, mut unread) = (Vec::new(), vec![path.to_owned()]);
    while let Some(file) = unread.pop() {
        let text = files::read(&file).unwrap_or_default();
        for next in
            references(&file, &String::from_utf8_lossy(&text)).iter().filter_map(|next| next.canonicalize().ok())
        {
            if !found.contains(&next) {
                found.push(next.clone());
                unread.push(next);
            }
        }
    }
    found
}

impl Language {
    /// Its compiler or interpreter. The error says how to get one.
    pub fn tool(&self, judge: &Judge) -> Result<Tool> {
        let [windows, macos, linux] = self.install;
        let system_install = if cfg!(target_os = "macos") { macos } else { linux };
        let install = if cfg!(windows) { windows } else { system_install };
        let missing = |tried| format!("{} was not found (tried {tried}). Install it with:\n    {install}", self.name);
        (self.find)(judge).map_err(|tried| Failure::Check(missing(tried)))
    }
}

impl Job<'_> {
    /// Compiles with each of `standards` until one takes it. The messages are those of the first.
    fn compile_as_any(&self, standards: &[&[&str]], folder: &Path, finish: impl Fn(&mut Command)) -> Result<Built> {
        let mut first_messages = None;
        for options in self.options.as_ref().map_or(standards, std::slice::from_ref) {
            let mut command = self.tool.command();
            finish(command.args(*options));
            match tools::compile(command.args(["-o", &tools::executable(PROGRAM)]), folder)? {
                Ok(()) => return Ok(Ok(())),
                Err(messages) => first_messages = first_messages.or(Some(messages)),
            }
        }
        Ok(Err(first_messages.unwrap_or_default()))
    }

    /// Writes what tells a launcher its task: `subject`, and for a function what its harness needs.
    fn write_launch(&self, folder: &Path, subject: &str, separator: &str) -> Result<()> {
        let call = self.function.into_iter().flat_map(|signature| [&signature.name[..], CASE_FILE, RESULT_FILE]);
        files::write(&folder.join("launch.txt"), [subject].into_iter().chain(call).collect::<Vec<_>>().join(separator))
    }
}
