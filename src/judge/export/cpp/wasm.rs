//! Building a solution for WebAssembly, with the shim in place of `std`.

use super::translate::{CRATE, ENTRY};
use super::{refusal, wide_std};
use crate::base::text::{indent, printable_lines};
use crate::base::{cache, files, Bytes, CacheKind, Failure, Result, Scratch};
use crate::language::Source;
use crate::problem::project::LIBRARY;
use crate::problem::{Problem, Project};
use crate::process::toolchain::{self, EDITION, EDITIONS};
use crate::process::{tools, Tool};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SHIM: [(&str, &str); 9] = [
    ("lib.rs", include_str!("shim/lib.rs")),
    ("heap.rs", include_str!("shim/heap.rs")),
    ("host.rs", include_str!("shim/host.rs")),
    ("io.rs", include_str!("shim/io.rs")),
    ("local_key.rs", include_str!("shim/local_key.rs")),
    ("math.rs", include_str!("shim/math.rs")),
    ("process.rs", include_str!("shim/process.rs")),
    ("thread.rs", include_str!("shim/thread.rs")),
    ("time.rs", include_str!("shim/time.rs")),
];

pub struct Target {
    rustc: Tool,
    /// The folder of its `std`.
    std: PathBuf,
}

impl Target {
    pub fn new(rustc: Tool) -> Result<Self> {
        let key = (&rustc.version, wide_std::ABORT_AT_ONCE, wide_std::MANIFEST);
        let entry = cache::entry(CacheKind::Toolchains, key, |draft| wide_std::build(&rustc, &draft.folder))?;
        Ok(Self { rustc, std: entry.folder })
    }

    /// `source` as a module, at an optimisation `level`.
    pub fn build(&self, project: &Project, problem: &Problem, source: &Source, level: &str) -> Result<Vec<u8>> {
        let scratch = Scratch::new()?;
        let folder = scratch.path();
        // The shim is the same for all, so if it fails, the kept `std` is damaged.
        match self.build_shim(folder, level) {
            Err(Failure::Compile(messages)) => {
                let _ = fs::remove_dir_all(&self.std);
                return Err(wide_std::failure(&messages));
            }
            outcome => outcome?,
        }
        // An installed tool may have no library at hand, and plain Rust needs none.
        let library = project.sources().join("lib.rs");
        if library.is_file() {
            let mut rustc = self.rustc(folder, level, EDITION);
            rustc.args(["--crate-name", LIBRARY, "--crate-type=rlib"]).args(extern_crate("std", "shim", folder));
            tools::compile(rustc.arg(library), folder)?;
        }

        let stack = problem.judge.stack.unwrap_or(Bytes::megabytes(32)).max(Bytes::megabytes(8));
        let mut messages = String::new();
        for edition in EDITIONS {
            let mut rustc = self.rustc(folder, level, edition);
            rustc.args(extern_crate(LIBRARY, LIBRARY, folder)).arg(format!("-Clink-arg=-zstack-size={}", stack.0));
            rustc.current_dir(source.folder());
            match self.link(rustc, &source.text, folder) {
                // The first edition's messages count, unless they ask for the next one.
                Err(Failure::Compile(own)) if messages.is_empty() || messages.contains("Rust 2024") => messages = own,
                Err(Failure::Compile(_)) => {}
                outcome => return outcome,
            }
        }
        let path = source.path.strip_prefix(&project.root).unwrap_or(&source.path);
        let messages = messages.replace("<anon>", &path.to_string_lossy());
        let cause =
            refusal::explain(&messages).unwrap_or(format!("{} does not compile for a C++ export", problem.name));
        Err(Failure::Check(format!("{cause}\nThe compiler says:{}", indent(&messages))))
    }

    fn build_shim(&self, folder: &Path, level: &str) -> Result<()> {
        for (name, text) in SHIM {
            files::write(&folder.join(name), text)?;
        }
        let mut rustc = self.rustc(folder, level, EDITION);
        tools::compile(rustc.args(["--crate-name=shim", "--crate-type=rlib", "lib.rs"]), folder)
    }

    /// The program `source` as a module.
    fn link(&self, mut rustc: Command, source: &str, folder: &Path) -> Result<Vec<u8>> {
        // The source comes on standard input, so that an entry can follow it and its modules are still found.
        let entry = format!(
            "#[unsafe(no_mangle)] pub unsafe extern \"C\" fn {ENTRY}() -> i32 {{ ::std::process::status(main()) }}"
        );
        let main = folder.join("main.rs");
        files::write(&main, format!("{source}\n{entry}\n"))?;
        rustc.args(["--crate-name", CRATE, "--crate-type=cdylib"]).args(extern_crate("std", "shim", folder));
        // A foreign function then becomes an import, which the translator refuses by its name.
        rustc.args(["-Clink-arg=--allow-undefined", "-Clto", "-Cstrip=debuginfo", "--error-format=short", "-"]);
        let output = tools::output_on(&mut rustc, &main)?;
        if !output.status.success() {
            return Err(Failure::Compile(printable_lines(&output.stderr)));
        }
        let module = folder.join("solution.wasm");
        fs::read(&module).map_err(|cause| Failure::in_file(&module, cause))
    }

    fn rustc(&self, folder: &Path, level: &str, edition: &str) -> Command {
        let mut rustc = toolchain::rustc(&self.rustc, edition);
        rustc.args(["-Ccodegen-units=1", &format!("-Copt-level={level}")]);
        rustc.arg("--out-dir").arg(folder).arg("-L").arg(tools::prefixed("dependency=", folder));
        rustc.args(["--target", wide_std::TARGET]).args(wide_std::ABORT_AT_ONCE);
        rustc.arg("-L").arg(&self.std).env("RUSTC_BOOTSTRAP", "1");
        // The user's folder names stay out of the export.
        if let Some(home) = files::home() {
            rustc.arg(format!("--remap-path-prefix={}=", home.to_string_lossy()));
        }
        rustc
    }
}

/// The options that make the library `file` in `folder` the crate `name`.
fn extern_crate(name: &str, file: &str, folder: &Path) -> [OsString; 2] {
    ["--extern".into(), tools::prefixed(&format!("{name}="), &folder.join(format!("lib{file}.rlib")))]
}
