//! Where inputs come from.

use crate::base::text::{excerpt, indent, is_blank, without_crlf};
use crate::base::{files, Failure, Result};
use crate::build::Program;
use crate::problem::{Helper, Problem};
use crate::process::runner::HELPER_LIMITS;
use crate::process::{ending, Limits};
use crate::{build, language};
use gridkit::local::internal::{Cut, Recipe, Size, Tape};
use std::fs;
use std::path::{Path, PathBuf};

/// With this status, `Random` says that it cannot make the size that was asked for.
const WRONG_USAGE: i32 = 2;

pub struct Generator {
    program: Program,
    path: PathBuf,
}

#[derive(Clone)]
pub struct Sample {
    pub input: Vec<u8>,
    pub seed: u64,
    /// Empty if the generator is not built on `Random`.
    pub tape: Tape,
}

/// The seed for one round of a run. It is small enough for an `int` in any language.
pub fn seed_of(run_seed: u64, round: u64) -> u64 {
    run_seed.wrapping_add(round - 1) % (1 << 31)
}

impl Generator {
    /// The one beside the problem's solution, if there is one.
    pub fn find(problem: &Problem) -> Result<Option<Self>> {
        problem.helper(Helper::Generator, &language::extensions())?.as_deref().map(Self::of_file).transpose()
    }

    /// Like `find`, where there must be one. The error shows a whole one.
    pub fn of_problem(problem: &Problem) -> Result<Self> {
        Self::find(problem)?.ok_or_else(|| {
            // Cargo would take a `.gen.rs` right in src/bin for a binary.
            let is_flat_binary = problem.project.is_some() && files::name(&problem.source) != "main.rs";
            let own = language::of_file(&problem.source).ok().filter(|_| !is_flat_binary);
            let mut languages = own.into_iter().chain(&language::ALL);
            let (extension, example) = languages
                .find_map(|language| Some((language.extensions[0], language.generator?)))
                .expect("some language has an example");
            let (name, path) = (&problem.name, problem.helper_path(Helper::Generator, extension));
            Failure::Usage(format!(
                "{name} has no generator. It prints one random input, and may be in any language. \
                 Start from this, as {}:\n{}",
                path.display(),
                indent(example)
            ))
        })
    }

    pub fn of_file(path: &Path) -> Result<Self> {
        Ok(Self { program: build::helper(path)?, path: path.into() })
    }

    /// An input to try a program on.
    pub fn small_input(&self, problem: &Problem) -> Result<Option<Vec<u8>>> {
        Ok(Some(self.sample(problem, &Recipe::Fresh(1, Size::UpTo(30)), None, HELPER_LIMITS)?.input))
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
        let sample = self.run(recipe, original, limits)?;
        // An empty input may be a real one, but not for every seed.
        let mut others = (1..=10).map(|seed| self.run(&Recipe::Fresh(seed, Size::Largest), None, limits));
        if is_blank(&sample.input) && others.all(|other| other.is_ok_and(|other| is_blank(&other.input))) {
            let advice = "it must print the input to standard output, and not to a file";
            return Err(Failure::Check(format!("the generator {} printed nothing; {advice}", self.path.display())));
        }
        if let Some(Err(cause)) = problem.signature.as_ref().map(|signature| signature.arguments(&sample.input)) {
            let (name, input) = (self.path.display(), excerpt(&sample.input));
            return Err(Failure::Check(format!(
                "the generator {name} made an input that does not fit the signature: {cause}{input}"
            )));
        }
        Ok(sample)
    }

    /// The generator gets the seed. If it uses `Random`, that reads the recipe from a file, and writes its draws to another.
    fn run(&self, recipe: &Recipe, original: Option<&Sample>, limits: Limits) -> Result<Sample> {
        let seed = match recipe {
            Recipe::Fresh(seed, _) => *seed,
            Recipe::Replay(..) => original.map_or(0, |sample| sample.seed),
        };
        let request = self.program.work_dir()?.join("recipe");
        let reply = request.with_extension(Recipe::REPLY);
        let _ = [&request, &reply].map(fs::remove_file);
        files::write(&request, format!("{:?}", numbers_of(recipe)))?;
        let run = self.program.start(b"", limits, |command| {
            command.arg(seed.to_string()).env(Recipe::VARIABLE, &request);
        })?;

        let (name, has_side) = (self.path.display(), matches!(recipe, Recipe::Fresh(_, Size::Side(_))));
        if has_side && run.code() == Some(WRONG_USAGE) {
            return Err(Failure::Usage(String::from_utf8_lossy(&run.stderr).into()));
        }
        if !run.succeeded() {
            let cause = indent(&ending::describe(&run));
            return Err(Failure::Check(format!("the generator {name} failed with seed {seed}{cause}")));
        }
        let tape = read_tape(&reply);
        if has_side && tape.is_none() {
            return Err(Failure::Usage(format!("--size needs a generator on `Random`, and {name} is not one")));
        }
        Ok(Sample { input: without_crlf(run.stdout), seed, tape: tape.unwrap_or_default() })
    }
}

/// A kind and its numbers, as `Recipe::parse` reads them.
fn numbers_of(recipe: &Recipe) -> Vec<u64> {
    match *recipe {
        Recipe::Fresh(seed, Size::UpTo(percent)) => vec![0, seed, percent],
        Recipe::Fresh(seed, Size::Largest) => vec![1, seed],
        Recipe::Fresh(seed, Size::Side(side)) => vec![2, seed, side as u64],
        Recipe::Replay(ref draws, Cut { length, ref items }) => {
            [&[3, length as u64, items.start as u64, items.end as u64], &draws[..]].concat()
        }
    }
}

/// A line of draws, and a line with the place and the value of each length.
fn read_tape(path: &Path) -> Option<Tape> {
    let text = fs::read_to_string(path).ok()?;
    let mut lines = text.lines().map(|line| line.split_whitespace().map(|word| word.parse().ok()));
    let [draws, lengths]: [Option<Vec<u64>>; 2] = [lines.next()?.collect(), lines.next()?.collect()];
    let lengths = lengths?.chunks_exact(2).map(|pair| (pair[0] as usize, pair[1] as usize)).collect();
    Some(Tape { draws: draws?, lengths })
}
