//! Building a problem's own Rust solution.

use super::program::{Origin, Program};
use super::{artifacts, toolchain, tools};
use crate::base::failure::{Failure, Result};
use crate::problem::project::Project;
use crate::problem::Problem;
use std::process::Stdio;

/// Optimised, and quick to build again after an edit.
pub const QUICK: &str = "judge";
pub const FASTEST: &str = "release";
/// An integer that overflows is a panic here.
pub const CHECKED: &str = "dev";

pub fn solver(project: &Project, problem: &Problem, profile: &str) -> Result<Program> {
    let mut cargo = toolchain::cargo_build();
    cargo.current_dir(&project.root).args(["--quiet", "--profile", profile, "--bin", &problem.name]);
    // `RUSTC` may name a judge's old compiler, which this Cargo could not drive.
    if tools::on_path("rustc").is_some() {
        cargo.env_remove("RUSTC");
    }
    // The checked build follows another, which has shown any warnings.
    let messages = if profile == CHECKED { Stdio::null() } else { Stdio::inherit() };
    let output = tools::output(cargo.stderr(messages))?;
    if !output.status.success() {
        return Err(Failure::Check(format!("{} does not compile", problem.name)));
    }
    let path = artifacts::executable(&output.stdout).ok_or(Failure::Check("Cargo did not say what it built".into()))?;
    Program::native(path, Origin::Solver(project.clone()))
}
