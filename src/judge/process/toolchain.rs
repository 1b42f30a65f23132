//! The one way to call Rust's own programs.

use super::tools::Tool;
use super::{artifacts, tools};
use crate::base::files;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// That of the library.
pub const EDITION: &str = "--edition=2021";
/// A solution is built in the first that takes it.
pub const EDITIONS: [&str; 2] = [EDITION, "--edition=2024"];

/// The compiler, which `RUSTC` may name.
fn compiler() -> Tool {
    let Some(name) = env::var_os("RUSTC").map(PathBuf::from) else { return beside_cargo("rustc") };
    Tool::at(if name.is_file() { files::absolute(&name) } else { name })
}

/// The compiler for a file in `folder`. The error says what was tried.
///
/// Builds run in the cache, where rustup would not see a `rust-toolchain.toml`. So it is asked here which one that names.
pub fn compiler_for(folder: &Path) -> Result<Tool, String> {
    let mut pins =
        folder.ancestors().flat_map(|folder| ["rust-toolchain.toml", "rust-toolchain"].map(|name| folder.join(name)));
    let Some(pin) = pins.find(|path| path.is_file()).filter(|_| env::var_os("RUSTC").is_none()) else {
        return compiler().answering(&["-vV"]).ok_or("rustc".into());
    };
    // Under Cargo, this variable would overrule the file.
    let mut rustc = Command::new("rustc");
    let sysroot = tools::output(rustc.env_remove("RUSTUP_TOOLCHAIN").current_dir(folder).args(["--print", "sysroot"]));
    let pinned = sysroot.ok().filter(|output| output.status.success()).and_then(|output| {
        let sysroot = String::from_utf8_lossy(&output.stdout);
        Tool::at(Path::new(sysroot.trim()).join("bin").join(tools::executable("rustc"))).answering(&["-vV"])
    });
    pinned.ok_or(format!("the toolchain of {}", pin.display()))
}

/// `compiler` with no lints of its own.
pub fn rustc(compiler: &Tool, edition: &str) -> Command {
    let mut rustc = compiler.command();
    rustc.args([edition, "--cap-lints=allow"]);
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

/// Under Cargo, the program beside it is of the same toolchain.
fn beside_cargo(name: &str) -> Tool {
    let beside = env::var_os("CARGO").map(|cargo| Path::new(&cargo).with_file_name(tools::executable(name)));
    Tool::at(beside.filter(|path| path.is_file()).unwrap_or(name.into()))
}
