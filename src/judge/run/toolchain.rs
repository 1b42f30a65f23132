//! Cargo, rustc and the C++ compiler.

use crate::failure::{Failure, Result};
use crate::files::{self, Scratch};
use crate::problem::{Judge, Problem};
use crate::program::{self, Program};
use crate::project::Project;
use gridkit::Input;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const WASM: &str = "wasm32-unknown-unknown";

const INSTALL_CPP: &str = if cfg!(windows) {
    "winget install BrechtSanders.WinLibs.POSIX.UCRT"
} else if cfg!(target_os = "macos") {
    "xcode-select --install"
} else {
    "sudo apt install g++"
};

/// The Rust solution, built for speed as a judge would build it.
pub fn build_solver(project: &Project, problem: &Problem) -> Result<Program> {
    Ok(Program::at(cargo(project, problem, &["build", "--release"])?, None))
}

/// The Rust solution as a WebAssembly module, at an optimization `level`.
pub fn build_module(project: &Project, problem: &Problem, level: &str) -> Result<Vec<u8>> {
    let mut rustc = tool("RUSTC", "rustc");
    let sysroot = finish(rustc.current_dir(&project.root).args(["--print", "sysroot"]), "rustc")?;
    let sysroot = sysroot.trim();
    if !Path::new(sysroot).join("lib/rustlib").join(WASM).join("lib").is_dir() {
        let advice = format!("Install it with:\n    rustup target add {WASM}");
        return Err(Failure::Check(format!("Rust's WebAssembly target is missing. {advice}")));
    }
    // The user's folder names stay out of the export, and its stack is as large as Linux's.
    let remap = format!("--remap-path-prefix={sysroot}=");
    let build = ["rustc", "--profile=export", "--no-default-features", "--target", WASM];
    let flags = ["--", &format!("-Copt-level={level}"), &remap, "-Clink-arg=-zstack-size=8388608"];
    let path = cargo(project, problem, &[&build[..], &flags].concat())?;
    std::fs::read(&path).map_err(|cause| Failure::in_file(&path, cause))
}

/// Builds one problem, and tells where Cargo put it.
fn cargo(project: &Project, problem: &Problem, words: &[&str]) -> Result<PathBuf> {
    let mut cargo = tool("CARGO", "cargo");
    cargo.current_dir(&project.root).args([words[0], "--quiet", "--bin", &problem.name]);
    cargo.arg("--message-format=json-render-diagnostics").args(&words[1..]);
    let messages = finish(&mut cargo, &problem.name)?;
    let paths = messages.split(r#""executable":"#).skip(1);
    let path = paths.filter_map(|rest| Input::new(rest).value::<String>().ok()).last();
    path.map(PathBuf::from).ok_or(Failure::Check("Cargo did not say what it built".into()))
}

/// Builds one Rust file as BOJ does.
pub fn compile_rust(source: &str) -> Result<Program> {
    let mut rustc = tool("RUSTC", "rustc");
    rustc.args(["--edition", "2021", "-O"]);
    compile(rustc, &[("main.rs", source.as_bytes())], "the export")
}

/// A C++ compiler with the options of `judge`. The error says how to get one.
pub fn cpp_compiler(judge: Judge) -> std::result::Result<Command, String> {
    let (names, flags) = match judge {
        Judge::Programmers => (["clang++", "g++", "c++"], ["-std=c++17", "-O2"]),
        Judge::Swea => (["g++", "clang++", "c++"], ["-std=c++14", "-O0"]),
        _ => (["g++", "clang++", "c++"], ["-std=c++14", "-O2"]),
    };
    let chosen = env::var("CXX").ok().filter(|line| !line.is_empty());
    let candidates = match &chosen {
        Some(path) if Path::new(path).is_file() => vec![vec![path.into()]],
        Some(line) => program::split(line).into_iter().collect(),
        None => names.map(|name| vec![OsString::from(name)]).into(),
    };
    let command = |words: &[OsString], flags: &[&str]| {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(flags);
        command
    };
    let works = |words: &&Vec<_>| command(words, &["--version"]).output().is_ok_and(|run| run.status.success());
    candidates.iter().find(works).map(|words| command(words, &flags)).ok_or_else(|| {
        let tried = chosen.map_or(names.join(", "), |line| format!("CXX={line}"));
        format!("no C++ compiler found (tried {tried}). Install one with:\n    {INSTALL_CPP}")
    })
}

/// Writes `sources` to a temporary folder, and compiles the first of them.
pub fn compile(mut compiler: Command, sources: &[(&str, &[u8])], what: &str) -> Result<Program> {
    let home = Scratch::new()?;
    for (name, text) in sources {
        files::create(&home.path().join(name), text)?;
    }
    let path = home.path().join(format!("program{}", env::consts::EXE_SUFFIX));
    finish(compiler.arg(home.path().join(sources[0].0)).arg("-o").arg(&path), what)?;
    Ok(Program::at(path, Some(home)))
}

fn tool(variable: &str, name: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or_else(|| name.into()))
}

/// Runs a build tool for its standard output. Its messages go straight to the user.
fn finish(command: &mut Command, what: &str) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.map_err(|cause| Failure::Check(format!("cannot start {name}: {cause}")))?;
    Failure::unless_interrupted()?;
    match output.status.success() {
        true => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
        false => Err(Failure::Check(format!("{what} does not compile"))),
    }
}
