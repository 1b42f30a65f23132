//! Looking for an input that a solution gets wrong, and for a small one.

pub mod generator;
pub mod reference;
mod shrink;

use crate::base::cache::fingerprint;
use crate::base::failure::{Failure, Result};
use crate::problem::cases::Case;
use crate::run::process::{Limits, PATIENCE};
use crate::run::program::Program;
use crate::run::referee::{Judgement, Referee};
use generator::{Generator, Sample};
use gridkit::local::internal::{Recipe, Size};
use reference::Reference;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// A solution under test, and what it is tested with.
pub struct Stress<'a> {
    pub referee: &'a Referee<'a>,
    pub solution: &'a Program,
    pub generator: &'a Generator,
    pub reference: &'a Reference,
    /// Hears how the work is going.
    pub progress: fn(&str),
}

/// An input that the solution gets wrong.
pub struct Finding {
    pub sample: Sample,
    pub case: Case,
    pub judgement: Judgement,
}

pub enum Search {
    Found {
        round: u64,
        finding: Box<Finding>,
    },
    /// With how many different inputs there were, counted up to a thousand.
    Nothing {
        inputs: usize,
    },
    /// Both programs printed nothing, each time.
    NoOutput,
}

/// What a second run of a find shows.
#[derive(PartialEq)]
pub enum Repeat {
    Same,
    OtherVerdict(&'static str),
    OtherReference,
}

impl Stress<'_> {
    pub fn search(&self, seed: u64, rounds: u64) -> Result<Search> {
        let (mut inputs, mut has_output) = (HashSet::new(), false);
        for round in 1..=rounds {
            (self.progress)(&format!("round {round} of {rounds}"));
            let recipe = Recipe::Fresh(self.generator.seed_of(seed, round), size_in(round, rounds));
            let sample = self.generator.sample(self.referee.problem, &recipe, None, PATIENCE)?;
            if inputs.len() < 1000 {
                inputs.insert(fingerprint(&sample.input));
            }
            let finding = self.judge(sample, PATIENCE)?;
            if !finding.judgement.passed() {
                return Ok(Search::Found { round, finding: finding.into() });
            }
            has_output |= !finding.judgement.expected.is_empty() || !finding.judgement.run.stdout.is_empty();
        }
        Ok(if has_output { Search::Nothing { inputs: inputs.len() } } else { Search::NoOutput })
    }

    /// Judges the solution on `sample`. The `limits` are the reference's.
    fn judge(&self, sample: Sample, limits: Limits) -> Result<Finding> {
        let case = self.reference.case(self.referee.problem, &sample.input, limits)?;
        Ok(Finding { judgement: self.referee.judge(self.solution, &case)?, sample, case })
    }

    pub fn repeat(&self, finding: &Finding) -> Result<Repeat> {
        let Finding { judgement, .. } = self.judge(finding.sample.clone(), PATIENCE)?;
        Ok(if judgement.expected != finding.judgement.expected && self.referee.problem.checker.is_none() {
            Repeat::OtherReference
        } else if judgement.verdict != finding.judgement.verdict {
            Repeat::OtherVerdict(judgement.verdict.code())
        } else {
            Repeat::Same
        })
    }

    /// Shrinks `best` in place, and tells whether that came to an end within `budget`.
    pub fn shrink(&self, best: &mut Finding, budget: Duration) -> Result<bool> {
        match shrink::shrink(self, best, Instant::now() + budget) {
            Err(Failure::OutOfTime) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }
}

/// Sizes grow for seven tenths of the rounds, and the last tenth are all at the limits.
fn size_in(round: u64, rounds: u64) -> Size {
    match (round - 1) * 100 / rounds {
        done if done >= 90 || round == rounds => Size::Largest,
        done => Size::UpTo((10 + done * 9 / 7).min(100)),
    }
}
