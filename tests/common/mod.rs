//! What the tests share: running programs, scratch folders and seeded numbers.

// Each test file uses its own part of this.
#![allow(dead_code)]

#[path = "../../src/judge/base/json.rs"]
pub mod json;
mod process;

pub use process::*;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

pub const PROBLEMS: [&str; 3] = ["battlefield", "bomberman", "ricochet"];

/// The programs of `tests/fixtures/ordinary`. Each takes what `pairs` gives.
pub const ORDINARY: [&str; 10] =
    ["prefix_sums", "sorting", "counting", "paths", "powers", "table", "floats", "sparse", "buffered", "recursive"];

/// A count, and that many lines of two numbers.
pub fn pairs(seed: u64, count: usize) -> String {
    let mut dice = Dice(seed + 1000);
    let mut number = || 1 + dice.below(2_000_000_000);
    (0..count).fold(format!("{count}\n"), |text, _| text + &format!("{} {}\n", number(), number()))
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// One of the package's binaries. Cargo 1.94 and later say where it is, and earlier ones keep all side by side.
pub fn binary(name: &str) -> PathBuf {
    let beside = || std::env::current_exe().unwrap().parent().unwrap().with_file_name(executable(name));
    std::env::var_os(format!("CARGO_BIN_EXE_{name}")).map_or_else(beside, PathBuf::from)
}

/// Has `cargo` build the program that `arguments` name, and gives the path that it reports.
pub fn build(cargo: &mut Command, arguments: &[&str]) -> String {
    let messages = run(cargo.arg("build").args(arguments).arg("--message-format=json"), "").expect(0, &[]).stdout;
    let executable = |line| Some(json::Json::parse(line).ok()?.get("executable")?.string()?.into());
    messages.lines().rev().find_map(executable).unwrap()
}

/// The program of `tests/programs/suspect.rs`. `cargo test` has built it, and a second build only says where.
fn suspect_path() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| match std::env::var_os("CARGO") {
        Some(_) => build(&mut own_cargo(), &["--all-features", "--example", "suspect"]).into(),
        // Under Wine, the Cargo that built the tests cannot be started.
        None => binary("judge").with_file_name("examples").join(executable("suspect")),
    })
}

/// The Cargo that has built this test, with the same build folder.
pub fn own_cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
    cargo
}

pub fn executable(name: &str) -> String {
    format!("{name}{}", std::env::consts::EXE_SUFFIX)
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn solve(problem: &str, input: impl AsRef<[u8]>) -> Outcome {
    run(&mut Command::new(binary(problem)), input)
}

/// What `problem` prints, with nothing on standard error.
#[track_caller]
pub fn answer(problem: &str, input: impl AsRef<[u8]>) -> String {
    let (outcome, input) = (solve(problem, &input), String::from_utf8_lossy(input.as_ref()));
    assert_eq!((outcome.status, &outcome.stderr[..]), (Some(0), ""), "{problem} on\n{input:.2000}");
    outcome.stdout
}

/// The tool, started in this project.
pub fn judge(arguments: &[&str]) -> Outcome {
    run(with_own_cache(binary("judge")).args(arguments).current_dir(root()), "")
}

/// A program that keeps its builds under `target/`, and out of the user's cache.
pub fn with_own_cache(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache 연습"));
    command
}

/// The text of a file in `inputs/`.
pub fn case(path: &str) -> String {
    fs::read_to_string(root().join("inputs").join(path)).unwrap().replace("\r\n", "\n")
}

/// The sides of each grid in an input: the runs of lines that hold nothing but cells.
pub fn grid_sizes(problem: &str, input: &str) -> Vec<(usize, usize)> {
    let cells = if problem == "battlefield" { ".*#-^v<>" } else { ".ODRG" };
    let lines: Vec<_> = input.lines().collect();
    let runs = lines.split(|line| !line.chars().all(|cell| cells.contains(cell)));
    runs.filter(|rows| !rows.is_empty()).map(|rows| (rows.len(), rows[0].len())).collect()
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(bytes).collect()
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// A `--run` command for `tests/programs/suspect.rs`, which misbehaves as `manner` says.
pub fn suspect(manner: &str) -> String {
    format!("\"{}\" {manner}", suspect_path().display())
}

/// An empty folder under `target/`. It stays, to be looked at after a failure.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new(name: &str) -> Self {
        // The space and the Hangul are there to trip up careless quoting.
        Self::at(&Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name} 연습")))
    }

    pub fn at(path: &Path) -> Self {
        let _ = fs::remove_dir_all(path);
        fs::create_dir_all(path).unwrap();
        Self(path.into())
    }

    /// A copy of this project that a test may change, without any problems that a user has added.
    pub fn project(name: &str) -> Self {
        let folder = Self::new(name);
        for part in
            ["Cargo.toml", "Cargo.lock", ".rustfmt.toml", "src", "tests/programs", "tests/golden", "tests/common"]
        {
            folder.copy(&root().join(part), part);
        }
        // The manifest names it.
        folder.write("tests/tool/main.rs", "\n");
        fs::remove_dir_all(folder.0.join("src/bin")).unwrap();
        for part in PROBLEMS.iter().flat_map(|name| [format!("src/bin/{name}"), format!("inputs/{name}")]) {
            folder.copy(&root().join(&part), &part);
        }
        folder
    }

    /// Makes a file of `tests/fixtures` the problem `name`.
    pub fn add_fixture(&self, fixture: &str, name: &str) {
        self.copy(&root().join("tests/fixtures").join(fixture), &format!("src/bin/{name}.rs"));
    }

    pub fn copy(&self, from: &Path, to: &str) {
        if from.is_file() {
            self.write(to, fs::read(from).unwrap());
        }
        for path in list(from) {
            self.copy(&path, &format!("{to}/{}", path.file_name().unwrap().to_str().unwrap()));
        }
    }

    pub fn path(&self, name: &str) -> String {
        self.0.join(name).to_str().unwrap().into()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.0.join(name).parent().unwrap()).unwrap();
        fs::write(self.0.join(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    /// Writes `name.in` and `name.out`.
    pub fn write_case(&self, name: &str, input: impl AsRef<[u8]>, output: impl AsRef<[u8]>) {
        self.write(&format!("{name}.in"), input);
        self.write(&format!("{name}.out"), output);
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "no {old:?} in {name}");
        self.write(name, text.replace(old, new));
    }

    /// A program started in this folder, with a build folder of its own.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = with_own_cache(program);
        command.current_dir(&self.0).env("CARGO_TARGET_DIR", self.0.join("target"));
        command
    }

    /// A shell script that stands in for a system program.
    #[cfg(unix)]
    pub fn stand_in(&self, name: &str, script: &str) {
        use std::os::unix::fs::PermissionsExt;
        self.write(name, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn judge(&self, arguments: &[&str]) -> Outcome {
        run(self.command(binary("judge")).args(arguments), "")
    }
}

/// Xorshift, which shares nothing with the generators under test.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}
