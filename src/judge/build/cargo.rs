//! Building a problem's own Rust solution.
//!
//! Cargo goes by times, so it misses a source that an older file has replaced. So a target that it keeps is trusted
//! only if the target and its sources are as they were recorded here. Otherwise all is built again.

use super::builder::{not_compiled, Builder};
use super::program::{Origin, Program};
use crate::base::{files, reads, Code, Contents, Failure, Result};
use crate::language::rust::entry;
use crate::language::table::RUST;
use crate::language::{rules, Purpose, Source};
use crate::problem::{Problem, Project};
use crate::process::{artifacts, toolchain, tools, Artifact};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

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
    let source = Source::read(&problem.source)?;
    // Cargo would start a `main` that the judge ignores.
    if problem.signature.is_some() && entry::ignored_main(&Code::new(&source.text, RUST.syntax)).is_some() {
        let builder =
            Builder::new(*rules::newest(&RUST), problem.signature.clone(), Purpose::Solution, source.folder())?;
        return Ok(builder.build(&source).map_err(|failure| not_compiled(failure, &problem.name))?.program);
    }
    let mut targets = build(project, problem, profile)?;
    // The checked build gives no verdict.
    if profile != Profile::Checked {
        if targets.iter().any(Target::may_be_stale) {
            // Cargo builds a crate again when its file is gone, and then all that uses it.
            targets.iter().for_each(|target| drop(fs::remove_file(&target.file)));
            targets = build(project, problem, profile)?;
            if targets.iter().any(|target| target.is_kept) {
                return Err(Failure::Check("Cargo keeps a build that may be out of date. Run `cargo clean`".into()));
            }
        }
        targets.iter().filter(|target| !target.is_kept).try_for_each(Target::record)?;
    }
    let Target { file: path, sources, .. } =
        targets.pop().ok_or(Failure::Check("Cargo did not say what it built".into()))?;
    reads::remember(&sources);
    let (mut program, problem) = (Program::native(path, Origin::Solver)?, problem.clone());
    program.build_checked = Some(Box::new(move || solver(&problem, Profile::Checked)));
    Ok(program)
}

/// The program, the library, or a crate that a user has added by its path.
struct Target {
    file: PathBuf,
    sources: Vec<PathBuf>,
    is_kept: bool,
}

impl Target {
    fn of(artifact: Artifact, root: &Path) -> Option<Self> {
        let file = artifact.executable.clone().or(artifact.files.into_iter().next())?;
        // The sources of `libNAME.rlib` are listed in `NAME.d`.
        let prefix = if artifact.executable.is_some() { "" } else { "lib" };
        let list = file.with_file_name(files::stem(&file).strip_prefix(prefix)?).with_extension("d");
        Some(Self { sources: reads::listed_in(&list, root), file, is_kept: artifact.is_fresh })
    }

    fn record_file(&self) -> PathBuf {
        self.file.with_extension("judge-record")
    }

    fn may_be_stale(&self) -> bool {
        let recorded = Contents::load(&self.record_file());
        let is_unchanged = || self.sources.iter().chain([&self.file]).all(|path| recorded.is_unchanged(path));
        self.is_kept && (self.sources.is_empty() || !is_unchanged())
    }

    fn record(&self) -> Result<()> {
        let mut contents = Contents::default();
        self.sources.iter().chain([&self.file]).for_each(|path| contents.add(path));
        contents.save(&self.record_file())
    }
}

/// The program comes last.
fn build(project: &Project, problem: &Problem, profile: Profile) -> Result<Vec<Target>> {
    // The checked build follows another, which has shown any warnings.
    let (name, warnings) = match profile {
        Profile::Quick => ("judge", Stdio::inherit()),
        Profile::Fastest => ("release", Stdio::inherit()),
        Profile::Checked => ("dev", Stdio::null()),
    };
    let mut cargo = toolchain::cargo_build();
    cargo.current_dir(&project.root).args(["--quiet", "--profile", name, "--bin", &problem.name]);
    // `RUSTC` may name a judge's old compiler, which this Cargo could not drive.
    if tools::on_path("rustc").is_some() {
        cargo.env_remove("RUSTC");
    }
    let output = tools::output(cargo.stderr(warnings))?;
    if !output.status.success() {
        return Err(Failure::Check(format!("{} does not compile", problem.name)));
    }
    let local = artifacts::read(&output.stdout).into_iter().filter(|artifact| artifact.is_local);
    Ok(local.filter_map(|artifact| Target::of(artifact, &project.root)).collect())
}
