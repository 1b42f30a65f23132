//! Building a problem's own Rust solution.

use super::program::{Origin, Program};
use crate::base::{reads, Contents, Failure, Result};
use crate::problem::{Problem, Project};
use crate::process::{artifacts, toolchain, tools, Artifact};
use gridkit::local::internal::REBUILD;
use std::path::PathBuf;
use std::process::Stdio;

/// Beside the programs: what their sources held when they were built.
const RECORD: &str = ".judge-sources";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// Optimised, and quick to build again after an edit.
    Quick,
    Fastest,
    /// An integer that overflows is a panic here.
    Checked,
}

pub fn solver(problem: &Problem, profile: Profile) -> Result<Program> {
    let project = problem.project.as_ref().expect("a problem with no FILE or command is a binary");
    let targets = artifacts::read(&build(project, problem, profile, None)?);
    let path = targets.last().and_then(|target| target.executable.clone());
    let path = path.ok_or(Failure::Check("Cargo did not say what it built".into()))?;
    let sources = reads::listed_in(&path.with_extension("d"), &project.root);
    reads::remember(&sources);
    // The checked build gives no verdict.
    if profile != Profile::Checked {
        let record = path.with_file_name(RECORD);
        let mut contents = Contents::load(&record);
        let changed: Vec<_> = sources.iter().filter(|source| !contents.is_unchanged(source)).collect();
        if has_missed(project, &targets, &changed) {
            build(project, problem, profile, Some((REBUILD, "1")))?;
        }
        if !changed.is_empty() {
            changed.iter().for_each(|source| contents.add(source));
            contents.save(&record)?;
        }
    }
    let (mut program, problem) = (Program::native(path, Origin::Solver)?, problem.clone());
    program.build_checked = Some(Box::new(move || solver(&problem, Profile::Checked)));
    Ok(program)
}

/// Whether Cargo has kept a target whose source has changed. It goes by times, so it misses an older file.
fn has_missed(project: &Project, targets: &[Artifact], changed: &[&PathBuf]) -> bool {
    let [library, .., program] = targets else { return false };
    let is_in_library =
        |source: &&PathBuf| source.starts_with(project.sources()) && !source.starts_with(project.sources().join("bin"));
    program.is_fresh && !changed.is_empty() || library.is_fresh && changed.iter().any(is_in_library)
}

/// Gives Cargo's messages.
fn build(project: &Project, problem: &Problem, profile: Profile, variable: Option<(&str, &str)>) -> Result<Vec<u8>> {
    // The checked build follows another, which has shown any warnings.
    let (name, warnings) = match profile {
        Profile::Quick => ("judge", Stdio::inherit()),
        Profile::Fastest => ("release", Stdio::inherit()),
        Profile::Checked => ("dev", Stdio::null()),
    };
    let mut cargo = toolchain::cargo_build();
    cargo.envs(variable).current_dir(&project.root).args(["--quiet", "--profile", name, "--bin", &problem.name]);
    // `RUSTC` may name a judge's old compiler, which this Cargo could not drive.
    if tools::on_path("rustc").is_some() {
        cargo.env_remove("RUSTC");
    }
    let output = tools::output(cargo.stderr(warnings))?;
    if !output.status.success() {
        return Err(Failure::Check(format!("{} does not compile", problem.name)));
    }
    Ok(output.stdout)
}
