//! Cutting a counter-example down, by making it again from simpler draws.
//!
//! Every candidate comes out of the problem's generator, so it keeps to the judge's limits.

use super::generator::{seed_of, Sample};
use super::round::{Finding, Stress};
use crate::base::hash::fingerprint;
use crate::base::{Failure, Result};
use crate::process::runner::HELPER_LIMITS;
use crate::process::Limits;
use gridkit::local::internal::{Cut, Recipe, Size};
use std::collections::HashSet;
use std::iter::successors;
use std::time::{Duration, Instant};

/// How many new small inputs to try when no edit helps any more.
const NEW_INPUTS: u64 = 150;

impl Stress<'_> {
    /// Shrinks `best` in place, and tells whether that came to an end within `budget`.
    pub fn shrink(&self, best: &mut Finding, budget: Duration) -> Result<bool> {
        match (Shrinker { stress: self, best, deadline: Instant::now() + budget, tried: HashSet::new() }).run() {
            Err(Failure::OutOfTime) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }
}

/// Whether a candidate replaced the best input.
#[derive(PartialEq)]
enum Attempt {
    Kept,
    Dropped,
}

struct Shrinker<'a> {
    stress: &'a Stress<'a>,
    best: &'a mut Finding,
    deadline: Instant,
    tried: HashSet<u64>,
}

impl Shrinker<'_> {
    fn run(&mut self) -> Result<()> {
        if self.draws().is_empty() {
            return self.try_more_seeds();
        }
        let passes = [Self::cut_items, Self::zero_draws, Self::lower_draws, Self::try_new_inputs];
        let mut pass = 0;
        while pass < passes.len() {
            let before = self.best.sample.tape.clone();
            passes[pass](self)?;
            // The earlier passes shrink the most, so they run again after any success.
            pass = if self.best.sample.tape == before { pass + 1 } else { 0 };
        }
        Ok(())
    }

    /// A generator with no draws to edit can only be asked for other inputs.
    fn try_more_seeds(&mut self) -> Result<()> {
        let first = self.best.sample.seed;
        for round in 2.. {
            self.attempt(Recipe::Fresh(seed_of(first, round), Size::UpTo(100)))?;
        }
        Ok(())
    }

    /// Leaves out items of lists, and rows and columns of grids: many at once, then fewer.
    fn cut_items(&mut self) -> Result<()> {
        let mut index = 0;
        while let Some(&(_, count)) = self.best.sample.tape.lengths.get(index) {
            for size in halves(count) {
                let mut start = 0;
                while let Some(&(length, count)) = self.best.sample.tape.lengths.get(index) {
                    // The draw of a length counts from the smallest length allowed.
                    let size = size.min(self.draws()[length] as usize);
                    if size == 0 || start >= count {
                        break;
                    }
                    let first = start.min(count - size);
                    let cut = Cut { length, items: first..first + size };
                    let attempt = self.attempt(Recipe::Replay(self.draws().into(), cut))?;
                    if attempt == Attempt::Dropped {
                        start += size;
                    }
                }
            }
            index += 1;
        }
        Ok(())
    }

    /// Sets stretches of draws to their simplest, and leaves the lengths alone.
    fn zero_draws(&mut self) -> Result<()> {
        for size in halves(self.draws().len()).filter(|&size| size > 1) {
            for start in (0..self.draws().len()).step_by(size) {
                self.limits()?;
                if self.draws().iter().skip(start).take(size).any(|&draw| draw > 0) {
                    let mut draws = self.draws().to_vec();
                    draws.iter_mut().skip(start).take(size).for_each(|draw| *draw = 0);
                    self.best.sample.tape.lengths.iter().for_each(|&(at, _)| draws[at] = self.draws()[at]);
                    self.replay(draws)?;
                }
            }
        }
        Ok(())
    }

    fn lower_draws(&mut self) -> Result<()> {
        for index in 0..self.draws().len() {
            let first = self.draws().get(index).copied().unwrap_or(0);
            for step in successors(Some(first), |step| Some(step / 2)).take_while(|&step| step > 0) {
                let mut attempt = Attempt::Kept;
                while attempt == Attempt::Kept {
                    attempt = self.lower(index, step)?;
                }
            }
        }
        Ok(())
    }

    /// If the draw counts a generator's own loop, any of the items may be the ones to go.
    fn lower(&mut self, index: usize, step: u64) -> Result<Attempt> {
        let mut draws = self.draws().to_vec();
        let Some(lower) = draws.get(index).and_then(|draw| draw.checked_sub(step)) else {
            return Ok(Attempt::Dropped);
        };
        draws[index] = lower;
        let Some(sample) = self.sample(&Recipe::Replay(draws.clone(), Cut::default()))? else {
            return Ok(Attempt::Dropped);
        };
        let unused = draws.len().saturating_sub(sample.tape.draws.len());
        let attempt = self.consider(sample)?;
        if attempt == Attempt::Dropped
            && unused > 0
            && self.best.sample.tape.lengths.iter().all(|&(length, _)| length != index)
        {
            for start in (index + 1..draws.len() - unused).step_by((unused / step as usize).max(1)) {
                let attempt = self.replay([&draws[..start], &draws[start + unused..]].concat())?;
                if attempt == Attempt::Kept {
                    return Ok(attempt);
                }
            }
        }
        Ok(attempt)
    }

    /// A new input may be smaller, and show the same mistake.
    fn try_new_inputs(&mut self) -> Result<()> {
        for seed in 0..NEW_INPUTS {
            self.attempt(Recipe::Fresh(seed, Size::UpTo(1 + seed % 30)))?;
        }
        Ok(())
    }

    fn draws(&self) -> &[u64] {
        &self.best.sample.tape.draws
    }

    fn replay(&mut self, draws: Vec<u64>) -> Result<Attempt> {
        if draws == self.draws() {
            Ok(Attempt::Dropped)
        } else {
            self.attempt(Recipe::Replay(draws, Cut::default()))
        }
    }

    fn attempt(&mut self, recipe: Recipe) -> Result<Attempt> {
        self.sample(&recipe)?.map_or(Ok(Attempt::Dropped), |sample| self.consider(sample))
    }

    fn sample(&self, recipe: &Recipe) -> Result<Option<Sample>> {
        none_if_failed(self.stress.generator.sample(
            self.stress.referee.problem,
            recipe,
            Some(&self.best.sample),
            self.limits()?,
        ))
    }

    /// Keeps `sample` if it is simpler and fails in the same way.
    fn consider(&mut self, sample: Sample) -> Result<Attempt> {
        fn rank(Sample { input, tape, .. }: &Sample) -> impl Ord + '_ {
            (input.len(), tape.draws.len(), &tape.draws)
        }
        if rank(&sample) >= rank(&self.best.sample) {
            return Ok(Attempt::Dropped);
        }
        if sample.input == self.best.sample.input {
            self.best.sample = sample;
            return Ok(Attempt::Kept);
        }
        if !self.tried.insert(fingerprint(&sample.input)) {
            return Ok(Attempt::Dropped);
        }
        match none_if_failed(self.stress.judge(sample, self.limits()?))? {
            Some(finding) if finding.judgement.verdict == self.best.judgement.verdict => {
                (self.stress.progress)(&format!("shrinking: {} bytes", finding.case.input.len()));
                *self.best = finding;
                Ok(Attempt::Kept)
            }
            _ => Ok(Attempt::Dropped),
        }
    }

    fn limits(&self) -> Result<Limits> {
        let left = self.deadline.checked_duration_since(Instant::now()).ok_or(Failure::OutOfTime)?;
        Ok(Limits { time: left.min(Duration::from_secs(2)), ..HELPER_LIMITS })
    }
}

/// Edited draws may be more than a generator was written for. Then only this candidate is dropped.
fn none_if_failed<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(Failure::Check(_)) => Ok(None),
        _ => outcome.map(Some),
    }
}

fn halves(size: usize) -> impl Iterator<Item = usize> {
    successors(Some(size), |&size| (size > 1).then_some(size - size / 2))
}
