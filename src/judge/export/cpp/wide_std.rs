//! Rust's `std` for 64-bit WebAssembly. Rust ships none, so it is built here.

use crate::base::text::{indent, printable_lines};
use crate::base::{files, Failure, Result, Scratch};
use crate::process::{artifacts, ending, toolchain, tools, Tool};
use std::fs;
use std::path::Path;

pub const TARGET: &str = "wasm64-unknown-unknown";

/// A panic is then a bare trap, with no message to format. Like all of the 64-bit build, this is unstable.
pub const ABORT_AT_ONCE: [&str; 2] = ["-Zunstable-options", "-Cpanic=immediate-abort"];
pub const MANIFEST: &str = "[package]\nname = \"empty\"\nversion = \"0.0.0\"\nedition = \"2021\"\n\
                            [lib]\npath = \"lib.rs\"\n[profile.release]\npanic = \"abort\"\nlto = true\n[workspace]\n";

/// Fills `folder` with the libraries of `std`.
pub fn build(rustc: &Tool, folder: &Path) -> Result<()> {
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
        return Err(failure(&printable_lines(&output.stderr)));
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
pub fn failure(messages: &str) -> Failure {
    Failure::Check(format!(
        "Rust's `std` cannot be built for a C++ export:{}\nThat needs:\n    \
         Rust 1.92 or later. The newest that is known to work is 1.96: rustup default 1.96\n    \
         its sources: rustup component add rust-src\n    \
         the network, the first time",
        indent(&ending::last_lines(messages).join("\n"))
    ))
}
