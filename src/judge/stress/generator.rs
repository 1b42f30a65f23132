//! Where inputs come from.

use crate::base::failure::{Failure, Result};
use crate::base::files;
use crate::base::text::{excerpt, indent, without_crlf};
use crate::problem::Problem;
use crate::run::process::{Limits, Run, HELPER_LIMITS};
use crate::run::program::Program;
use crate::run::{build, cargo, ending};
use gridkit::local::internal::{Recipe, Size, Tape, USAGE};
use gridkit::{Input, Output};
use std::fs;
use std::path::Path;
use std::time::Duration;

/// With this status a problem's generator says that it was asked for something that it cannot make.
const WRONG_USAGE: i32 = 2;

pub struct Generator {
    program: Program,
    /// What errors call it.
    name: String,
    /// Whether it is a file of the user's, and not a problem's own.
    is_file: bool,
}

#[derive(Clone)]
pub struct Sample {
    pub input: Vec<u8>,
    pub seed: u64,
    /// Empty if the generator is not built on `Random`.
    pub tape: Tape,
}

impl Generator {
    /// The generator in the problem's `local.rs`, even if that is still the template's.
    pub fn find(problem: &Problem, profile: cargo::Profile) -> Result<Option<Self>> {
        problem.project("give `stress` a generator with --gen FILE")?;
        if !problem.may_have_generator() {
            return Ok(None);
        }
        // Only `Tools::serve` gives this help. Any other solution ignores the option, and gets an empty input.
        let program = cargo::solver(problem, profile)?;
        let help = program.start(b"", Limits { time: Duration::from_secs(5), ..HELPER_LIMITS }, |command| {
            command.arg("--help");
        })?;
        let name = format!("the generator in {}'s `local::TOOLS`", problem.name);
        Ok(String::from_utf8_lossy(&help.stdout).contains(USAGE).then_some(Self { program, name, is_file: false }))
    }

    /// Like `find`, where there must be one.
    pub fn of_problem(problem: &Problem, profile: cargo::Profile) -> Result<Self> {
        let lack = || Failure::Check(format!("{} has no generator; give `stress` one with --gen FILE", problem.name));
        Self::find(problem, profile)?.ok_or_else(lack)
    }

    /// Like `of_problem`, but it refuses one that is still the template's.
    pub fn finished(problem: &Problem, profile: cargo::Profile) -> Result<Self> {
        let generator = Self::of_problem(problem, profile)?;
        if problem.has_untouched_generator() {
            let advice = "write `generate` in its local.rs, or give `stress` one with --gen FILE";
            return Err(Failure::Check(format!("the generator of {} is still the template's; {advice}", problem.name)));
        }
        Ok(generator)
    }

    pub fn of_file(path: &Path) -> Result<Self> {
        Ok(Self { program: build::helper(path)?, name: format!("the generator {}", path.display()), is_file: true })
    }

    /// The seed for one round of a run. A file's is small enough for an `int` in any language.
    pub fn seed_of(&self, run_seed: u64, round: u64) -> u64 {
        if self.is_file {
            run_seed.wrapping_add(round - 1) % (1 << 31)
        } else {
            run_seed.rotate_left(32) ^ round
        }
    }

    /// An input to try a program on.
    pub fn small_input(&self, problem: &Problem) -> Result<Vec<u8>> {
        Ok(self.sample(problem, &Recipe::Fresh(1, Size::UpTo(30)), None, HELPER_LIMITS)?.input)
    }

    /// What a generator that is not built on `Random` makes from `seed` this time.
    pub fn again(&self, problem: &Problem, seed: u64) -> Result<Vec<u8>> {
        Ok(self.sample(problem, &Recipe::Fresh(seed, Size::Largest), None, HELPER_LIMITS)?.input)
    }

    /// An input by `recipe`. A replay is of the `original` sample's draws.
    pub fn sample(
        &self,
        problem: &Problem,
        recipe: &Recipe,
        original: Option<&Sample>,
        limits: Limits,
    ) -> Result<Sample> {
        let seed = match recipe {
            Recipe::Fresh(seed, _) => *seed,
            Recipe::Replay(..) => original.map_or(0, |sample| sample.seed),
        };
        let mut request = Output::default();
        request.value(recipe);
        let request = request.into_bytes();
        let (run, tape) =
            if self.is_file { self.ask_file(&request, seed, limits)? } else { self.ask_own(&request, limits)? };
        if !self.is_file && run.code() == Some(WRONG_USAGE) {
            return Err(Failure::Usage(String::from_utf8_lossy(&run.stderr).into()));
        }
        if !run.succeeded() {
            return Err(Failure::Check(format!(
                "{} failed with seed {seed}{}",
                self.name,
                indent(&ending::describe(&run))
            )));
        }
        if let Some(Err(cause)) = problem.signature.as_ref().map(|signature| signature.arguments(&run.stdout)) {
            let (name, input) = (&self.name, excerpt(&run.stdout));
            return Err(Failure::Check(format!(
                "{name} made an input that does not fit the signature: {cause}{input}"
            )));
        }
        Ok(Sample { input: without_crlf(run.stdout), seed, tape: Input::new(tape).value().unwrap_or_default() })
    }

    /// A problem's program reads the recipe, and prints its tape on a line before the input.
    fn ask_own(&self, request: &[u8], limits: Limits) -> Result<(Run, Vec<u8>)> {
        let mut run = self.program.start(request, limits, |command| {
            command.arg(Recipe::FLAG);
        })?;
        let tape_length = run.stdout.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let tape = run.stdout.drain(..tape_length).collect();
        Ok((run, tape))
    }

    /// A file gets the seed. If it uses `Random`, that reads the recipe from a file, and writes its draws to another.
    fn ask_file(&self, request: &[u8], seed: u64, limits: Limits) -> Result<(Run, Vec<u8>)> {
        let recipe = self.program.work_dir()?.join("recipe");
        let reply = recipe.with_extension(Recipe::REPLY);
        let _ = [&recipe, &reply].map(fs::remove_file);
        files::write(&recipe, request)?;
        let run = self.program.start(b"", limits, |command| {
            command.arg(seed.to_string()).env(Recipe::VARIABLE, &recipe);
        })?;
        Ok((run, fs::read(reply).unwrap_or_default()))
    }
}
