//! Building a solution for WebAssembly, with the shim in place of `std`.

use super::refusal;
use super::translate::ENTRY;
use crate::base::cache::{self, Shelf};
use crate::base::failure::{Failure, Result};
use crate::base::files::{self, Scratch};
use crate::base::text::{indent, printable_lines};
use crate::base::units::Bytes;
use crate::problem::project::{Project, LIBRARY};
use crate::problem::Problem;
use crate::run::tools::{self, Tool};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

const WIDE: &str = "wasm64-unknown-unknown";
const NARROW: &str = "wasm32-unknown-unknown";

/// A panic is then a bare trap, with no message to format. Like all of the 64-bit build, this is unstable.
const ABORT_AT_ONCE: [&str; 2] = ["-Zunstable-options", "-Cpanic=immediate-abort"];
const STD_MANIFEST: &str = "[package]\nname = \"empty\"\nversion = \"0.0.0\"\nedition = \"2021\"\n\
                            [lib]\npath = \"lib.rs\"\n[profile.release]\npanic = \"abort\"\nlto = true\n[workspace]\n";

const SHIM: [(&str, &str); 9] = [
    ("lib.rs", include_str!("shim/lib.rs")),
    ("heap.rs", include_str!("shim/heap.rs")),
    ("host.rs", include_str!("shim/host.rs")),
    ("io.rs", include_str!("shim/io.rs")),
    ("local_key.rs", include_str!("shim/local_key.rs")),
    ("narrow_heap.rs", include_str!("shim/narrow_heap.rs")),
    ("process.rs", include_str!("shim/process.rs")),
    ("thread.rs", include_str!("shim/thread.rs")),
    ("time.rs", include_str!("shim/time.rs")),
];

pub struct Target {
    rustc: Tool,
    /// The folder of the 64-bit `std`. Without one, the target has 32 bits.
    wide_std: Option<PathBuf>,
}

impl Target {
    /// The 64-bit target, or else with a warning the 32-bit one.
    pub fn best() -> Result<Self> {
        let rustc = tools::rustc().answering(&["-vV"]).ok_or(Failure::Check("cannot start rustc".into()))?;
        let sysroot = tools::output(rustc.command().args(["--print", "sysroot"]))?.stdout;
        let rustlib = Path::new(String::from_utf8_lossy(&sysroot).trim()).join("lib/rustlib");
        let key = (&rustc.version, ABORT_AT_ONCE, STD_MANIFEST);
        let obstacle = match cache::folder(Shelf::Toolchains, key, |folder| build_wide_std(&rustc, &rustlib, folder)) {
            Ok(folder) => return Ok(Self { rustc, wide_std: Some(folder) }),
            Err(Failure::Check(obstacle)) => obstacle,
            Err(failure) => return Err(failure),
        };
        if !rustlib.join(NARROW).join("lib").is_dir() {
            let or_else = format!("Or, for an export whose `usize` has only 32 bits:\n    rustup target add {NARROW}");
            return Err(Failure::Check(format!(
                "there is no WebAssembly build of Rust's `std`: {obstacle}\n{or_else}"
            )));
        }
        warn!("`usize` has only 32 bits in this export, so large values wrap: {obstacle}");
        Ok(Self { rustc, wide_std: None })
    }

    pub fn is_narrow(&self) -> bool {
        self.wide_std.is_none()
    }

    /// The problem's solution as a module, at an optimisation `level`.
    pub fn build(&self, project: &Project, problem: &Problem, level: &str) -> Result<Vec<u8>> {
        let scratch = Scratch::new()?;
        let folder = scratch.path();
        let rustc = |name: &str, kind: &str| {
            let mut rustc = self.rustc(folder, level);
            rustc.args(["--crate-name", name, "--crate-type", kind]);
            rustc
        };
        let uses =
            |name: &str, file: &str| [OsString::from("--extern"), prefixed(&format!("{name}="), &folder.join(file))];
        let (shim, library) = (uses("std", "libshim.rlib"), uses(LIBRARY, &format!("lib{LIBRARY}.rlib")));

        for (name, text) in SHIM {
            files::write(&folder.join(name), text)?;
        }
        tools::compile(rustc("shim", "rlib").arg("lib.rs"), folder)?.map_err(Failure::Check)?;
        let library_root = project.sources().join("lib.rs");
        tools::compile(rustc(LIBRARY, "rlib").args(&shim).arg(library_root), folder)?.map_err(Failure::Check)?;

        // The source comes on standard input, so that an entry can follow it and its modules are still found.
        let entry =
            format!("#[no_mangle] pub unsafe extern \"C\" fn {ENTRY}() -> i32 {{ ::std::process::status(main()) }}");
        let main = folder.join("main.rs");
        files::write(&main, format!("{}\n{entry}\n", files::read_source(&problem.source)?))?;
        let stack = problem.judge.stack.unwrap_or(Bytes::megabytes(32)).max(Bytes::megabytes(8));
        let mut rustc = rustc("solution", "cdylib");
        rustc.args(shim).args(library).args([
            "-Clto",
            "-Cstrip=symbols",
            &format!("-Clink-arg=-zstack-size={}", stack.0),
        ]);
        rustc.args(["--error-format=short", "-"]).current_dir(problem.source.with_file_name(""));
        let output = rustc.stdin(File::open(&main).map_err(|cause| Failure::in_file(&main, cause))?).output();
        let output = output.map_err(|cause| Failure::Check(format!("cannot start rustc: {cause}")))?;
        if !output.status.success() {
            let source = problem.source.strip_prefix(&project.root).unwrap_or(&problem.source);
            let messages = printable_lines(&output.stderr).replace("<anon>", &source.to_string_lossy());
            let cause =
                refusal::explain(&messages).unwrap_or(format!("{} does not compile for a C++ export", problem.name));
            return Err(Failure::Check(format!("{cause}\nThe compiler says:{}", indent(&messages))));
        }
        let module = folder.join("solution.wasm");
        fs::read(&module).map_err(|cause| Failure::in_file(&module, cause))
    }

    fn rustc(&self, folder: &Path, level: &str) -> Command {
        let mut rustc = self.rustc.command();
        rustc.args(["--edition=2021", "--cap-lints=allow", "-Ccodegen-units=1", &format!("-Copt-level={level}")]);
        rustc.arg("--out-dir").arg(folder).arg("-L").arg(prefixed("dependency=", folder));
        match &self.wide_std {
            Some(std) => {
                rustc.args(["--target", WIDE]).args(ABORT_AT_ONCE).arg("-L").arg(std).env("RUSTC_BOOTSTRAP", "1")
            }
            None => rustc.args(["--target", NARROW, "-Cpanic=abort"]),
        };
        // The user's folder names stay out of the export.
        if let Some(home) = std::env::var_os(if cfg!(windows) { "USERPROFILE" } else { "HOME" }) {
            rustc.arg(format!("--remap-path-prefix={}=", home.to_string_lossy()));
        }
        rustc
    }
}

fn prefixed(prefix: &str, path: &Path) -> OsString {
    let mut word = OsString::from(prefix);
    word.push(path);
    word
}

/// Fills `folder` with the libraries of `std`. The error gives the cause, and the one command that mends it.
fn build_wide_std(rustc: &Tool, rustlib: &Path, folder: &Path) -> Result<()> {
    let obstacle = |cause: &str, command: &str| Failure::Check(format!("{cause}. To mend that:\n    {command}"));
    if !rustlib.join("src/rust/library/std").is_dir() {
        return Err(obstacle("the 64-bit build needs Rust's sources", "rustup component add rust-src"));
    }
    note!("Building Rust's `std` for 64-bit WebAssembly. This takes half a minute, and is done once.");
    let package = Scratch::new()?;
    files::write(&package.path().join("Cargo.toml"), STD_MANIFEST)?;
    files::write(&package.path().join("lib.rs"), "")?;
    let mut cargo = tools::cargo();
    cargo.args([
        "build",
        "--release",
        "--target",
        WIDE,
        "--target-dir",
        "target",
        "-Zbuild-std=std,panic_abort",
        "-Zbuild-std-features=",
    ]);
    cargo
        .env("RUSTC", &rustc.words[0])
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_ENCODED_RUSTFLAGS", ABORT_AT_ONCE.join("\x1f"));
    if let Err(messages) = tools::compile(&mut cargo, package.path())? {
        let is_offline = ["download", "offline", "network", "failed to get"].iter().any(|word| messages.contains(word));
        let first_error = messages.lines().find(|line| line.starts_with("error")).unwrap_or_default();
        return Err(match is_offline {
            true => obstacle("the 64-bit build needs the network once", "cargo judge export NAME, while online"),
            false => {
                obstacle(&format!("this toolchain rejects the 64-bit build ({first_error})"), "rustup update stable")
            }
        });
    }
    let built = files::list(&package.path().join("target").join(WIDE).join("release/deps"));
    for library in built.iter().filter(|path| ["rlib", "rmeta"].iter().any(|kind| files::has_extension(path, kind))) {
        fs::copy(library, folder.join(files::name(library))).map_err(|cause| Failure::in_file(library, cause))?;
    }
    Ok(())
}
