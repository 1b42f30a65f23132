//! Cutting a counter-example down, by making it again from simpler draws.
//!
//! Every candidate comes out of the problem's generator, so it keeps to the judge's limits.

use crate::cases::Case;
use crate::failure::{Failure, Result};
use crate::generator::{Generator, Sample, PATIENCE};
use crate::process::Limits;
use crate::program::Program;
use crate::terminal::progress;
use crate::trial::Trial;
use gridkit::local::internal::{Cut, Recipe, Size};
use std::collections::hash_map::DefaultHasher;
use std::collections::HashSet;
use std::hash::Hasher;
use std::iter::successors;
use std::time::{Duration, Instant};

/// How many new small inputs to try when no edit helps any more.
const FRESH_TRIES: u64 = 150;

pub struct Finding {
    pub sample: Sample,
    pub case: Case,
    pub trial: Trial,
}

/// Shrinks `best` in place, and tells whether that came to an end within `budget`.
pub fn shrink(
    best: &mut Finding,
    generator: &Generator,
    program: &Program,
    time_limit: Duration,
    budget: Duration,
) -> Result<bool> {
    let deadline = Instant::now() + budget;
    let mut shrinker = Shrinker { best, generator, program, time_limit, deadline, tried: HashSet::new() };
    let passes = [Shrinker::cut_items, Shrinker::zero_draws, Shrinker::lower_draws, Shrinker::start_afresh];
    let mut pass = 0;
    while pass < passes.len() {
        let before = shrinker.best.sample.tape.clone();
        match passes[pass](&mut shrinker) {
            // The earlier passes gain the most, so they go again after any gain.
            Ok(()) => pass = if shrinker.best.sample.tape == before { pass + 1 } else { 0 },
            Err(Failure::OutOfTime) => return Ok(false),
            Err(failure) => return Err(failure),
        }
    }
    Ok(true)
}

struct Shrinker<'a> {
    best: &'a mut Finding,
    generator: &'a Generator<'a>,
    program: &'a Program,
    time_limit: Duration,
    deadline: Instant,
    tried: HashSet<u64>,
}

impl Shrinker<'_> {
    /// Leaves out items of lists, and rows and columns of grids: many at once, then fewer.
    fn cut_items(&mut self) -> Result<()> {
        let mut index = 0;
        while let Some(&(_, count)) = self.best.sample.tape.lengths.get(index) {
            for size in halves(count) {
                let mut start = 0;
                while let Some(&(length, count)) = self.best.sample.tape.lengths.get(index) {
                    // A length's draw is how far it is above its limit.
                    let size = size.min(self.draws()[length] as usize);
                    if size == 0 || start >= count {
                        break;
                    }
                    let first = start.min(count - size);
                    let cut = Cut { length, items: first..first + size };
                    if !self.attempt(Recipe::Replay(self.draws().into(), cut))? {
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
                while self.lower(index, step)? {}
            }
        }
        Ok(())
    }

    /// If the draw counts a generator's own loop, any of the items may be the ones to go.
    fn lower(&mut self, index: usize, step: u64) -> Result<bool> {
        let mut draws = self.draws().to_vec();
        let Some(lower) = draws.get(index).and_then(|draw| draw.checked_sub(step)) else {
            return Ok(false);
        };
        draws[index] = lower;
        let Some(sample) = self.sample(&Recipe::Replay(draws.clone(), Cut::default()))? else {
            return Ok(false);
        };
        let unused = draws.len().saturating_sub(sample.tape.draws.len());
        if self.consider(sample)? {
            return Ok(true);
        }
        if unused > 0 && self.best.sample.tape.lengths.iter().all(|&(length, _)| length != index) {
            for start in (index + 1..draws.len() - unused).step_by((unused / step as usize).max(1)) {
                if self.replay([&draws[..start], &draws[start + unused..]].concat())? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Another small input may show the same mistake in less room.
    fn start_afresh(&mut self) -> Result<()> {
        for seed in 0..FRESH_TRIES {
            self.attempt(Recipe::Fresh(seed, Size::UpTo(1 + seed % 30)))?;
        }
        Ok(())
    }

    fn draws(&self) -> &[u64] {
        &self.best.sample.tape.draws
    }

    fn replay(&mut self, draws: Vec<u64>) -> Result<bool> {
        Ok(draws != self.draws() && self.attempt(Recipe::Replay(draws, Cut::default()))?)
    }

    fn attempt(&mut self, recipe: Recipe) -> Result<bool> {
        self.sample(&recipe)?.map_or(Ok(false), |sample| self.consider(sample))
    }

    fn sample(&self, recipe: &Recipe) -> Result<Option<Sample>> {
        tolerate(self.generator.sample(recipe, self.limits()?))
    }

    /// Keeps `sample` if it is simpler and fails in the same way.
    fn consider(&mut self, sample: Sample) -> Result<bool> {
        fn rank(Sample { input, tape }: &Sample) -> impl Ord + '_ {
            (input.len(), tape.draws.len(), &tape.draws)
        }
        if rank(&sample) >= rank(&self.best.sample) {
            return Ok(false);
        }
        if sample.input == self.best.sample.input {
            self.best.sample = sample;
            return Ok(true);
        }
        let mut hasher = DefaultHasher::new();
        hasher.write(&sample.input);
        if !self.tried.insert(hasher.finish()) {
            return Ok(false);
        }
        let Some(case) = tolerate(self.generator.case(&sample.input, self.limits()?))? else {
            return Ok(false);
        };
        let trial = Trial::hold(self.generator.problem, self.program, &case, self.time_limit)?;
        let is_kept = trial.verdict == self.best.trial.verdict;
        if is_kept {
            progress(&format!("shrinking: {} bytes", sample.input.len()));
            *self.best = Finding { sample, case, trial };
        }
        Ok(is_kept)
    }

    fn limits(&self) -> Result<Limits> {
        let left = self.deadline.checked_duration_since(Instant::now()).ok_or(Failure::OutOfTime)?;
        Ok(Limits { time: left.min(Duration::from_secs(2)), ..PATIENCE })
    }
}

/// Edited draws may be more than a generator was written for. That only spoils the candidate.
fn tolerate<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(Failure::Check(_)) => Ok(None),
        _ => outcome.map(Some),
    }
}

fn halves(size: usize) -> impl Iterator<Item = usize> {
    successors(Some(size), |&size| (size > 1).then_some(size - size / 2))
}
