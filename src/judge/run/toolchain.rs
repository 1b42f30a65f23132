//! The one way to call Rust's own programs.

use super::artifacts;
use super::tools::{self, Tool};
use crate::base::failure::Result;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// That of the library, and of every export.
pub const EDITION: &str = "--edition=2021";

/// The compiler, which `RUSTC` may name.
pub fn compiler() -> Tool {
    env::var_os("RUSTC").map_or_else(|| beside_cargo("rustc"), Tool::at)
}

/// `compiler` for code of the library's edition, with no lints of its own.
pub fn rustc(compiler: &Tool) -> Command {
    let mut rustc = compiler.command();
    rustc.args([EDITION, "--cap-lints=allow"]);
    rustc
}

pub fn rustfmt() -> Command {
    let mut rustfmt = beside_cargo("rustfmt").command();
    rustfmt.arg(EDITION);
    rustfmt
}

/// `cargo build`, with the messages that `artifacts` reads.
pub fn cargo_build() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", artifacts::MESSAGE_FORMAT]);
    cargo
}

/// The folder of the compiler's targets and sources.
pub fn rustlib(compiler: &Tool) -> Result<PathBuf> {
    let sysroot = tools::output(compiler.command().args(["--print", "sysroot"]))?.stdout;
    Ok(Path::new(String::from_utf8_lossy(&sysroot).trim()).join("lib/rustlib"))
}

/// Under Cargo, the program beside it is of the same toolchain.
fn beside_cargo(name: &str) -> Tool {
    let beside = env::var_os("CARGO").map(|cargo| Path::new(&cargo).with_file_name(tools::executable(name)));
    Tool::at(beside.filter(|path| path.is_file()).unwrap_or(name.into()))
}
