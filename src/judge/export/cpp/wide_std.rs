//! Rust's `std` for 64-bit WebAssembly. Rust ships none, so it is built here.

use crate::base::failure::{Failure, Result};
use crate::base::files::{self, Scratch};
use crate::base::text::printable_lines;
use crate::run::tools::{self, Tool};
use crate::run::{artifacts, toolchain};
use std::fs;
use std::path::Path;

pub const TARGET: &str = "wasm64-unknown-unknown";

/// A panic is then a bare trap, with no message to format. Like all of the 64-bit build, this is unstable.
pub const ABORT_AT_ONCE: [&str; 2] = ["-Zunstable-options", "-Cpanic=immediate-abort"];
pub const MANIFEST: &str = "[package]\nname = \"empty\"\nversion = \"0.0.0\"\nedition = \"2021\"\n\
                            [lib]\npath = \"lib.rs\"\n[profile.release]\npanic = \"abort\"\nlto = true\n[workspace]\n";

/// Fills `folder` with the libraries of `std`. The error gives the cause, and the one command that mends it.
pub fn build(rustc: &Tool, rustlib: &Path, folder: &Path) -> Result<()> {
    if !rustlib.join("src/rust/library/std").is_dir() {
        return Err(failure("the 64-bit build needs Rust's sources", "rustup component add rust-src"));
    }
    note!("Building Rust's `std` for 64-bit WebAssembly. This takes half a minute, and is done once.");
    let package = Scratch::new()?;
    files::write(&package.path().join("Cargo.toml"), MANIFEST)?;
    files::write(&package.path().join("lib.rs"), "")?;
    let mut cargo = toolchain::cargo_build();
    cargo.args(["--release", "--target", TARGET, "--target-dir", "target"]);
    cargo.args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features="]);
    cargo.env("RUSTC", &rustc.words[0]).env("RUSTC_BOOTSTRAP", "1");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", ABORT_AT_ONCE.join("\x1f"));
    let output = tools::output_in(&mut cargo, package.path())?;
    if !output.status.success() {
        let messages = printable_lines(&output.stderr);
        if ["download", "offline", "network", "failed to get"].iter().any(|word| messages.contains(word)) {
            return Err(failure("the 64-bit build needs the network once", "cargo judge export NAME, while online"));
        }
        return Err(rejection(&messages));
    }
    let is_library = |path: &Path| ["rlib", "rmeta"].iter().any(|kind| files::has_extension(path, kind));
    for library in
        artifacts::read(&output.stdout).iter().flat_map(|target| &target.files).filter(|path| is_library(path))
    {
        fs::copy(library, folder.join(files::name(library))).map_err(|cause| Failure::in_file(library, cause))?;
    }
    Ok(())
}

/// The failure of a toolchain that gave these `messages`.
pub fn rejection(messages: &str) -> Failure {
    let error = messages.lines().find(|line| line.contains("error")).unwrap_or(messages).trim();
    failure(&format!("this toolchain rejects the 64-bit build ({error})"), "rustup update stable")
}

fn failure(cause: &str, command: &str) -> Failure {
    Failure::Check(format!("{cause}. To mend that:\n    {command}"))
}
