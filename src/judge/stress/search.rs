//! The rounds of `stress`, side by side. The first that fails is the same on any number of cores.

use super::{Finding, Stress};
use crate::base::cache::fingerprint;
use crate::base::failure::Result;
use crate::base::units::Bytes;
use crate::run::process::{Limits, HELPER_LIMITS, MOST_MEMORY};
use crate::run::referee::Verdict;
use gridkit::local::internal::{Recipe, Size};
use std::sync::Mutex;
use std::thread;

pub enum Search {
    Found {
        round: u64,
        finding: Box<Finding>,
    },
    Nothing {
        has_varied: bool,
    },
    /// Both programs printed nothing, each time.
    NoOutput,
}

#[derive(Default)]
struct State {
    /// The last round that was begun.
    begun: u64,
    /// The earliest round that did not pass. No round is begun while there is one.
    stop: Option<(u64, Result<Finding>)>,
    first_input: Option<u64>,
    has_varied: bool,
    has_output: bool,
}

impl State {
    fn record(&mut self, round: u64, outcome: Result<Finding>) {
        match outcome {
            Ok(Finding { case, judgement, .. }) if judgement.passed() => {
                let input = fingerprint(case.input);
                self.has_varied |= *self.first_input.get_or_insert(input) != input;
                self.has_output |= !judgement.expected.is_empty() || !judgement.run.stdout.is_empty();
            }
            _ if self.stop.as_ref().is_some_and(|&(earlier, _)| earlier < round) => {}
            outcome => self.stop = Some((round, outcome)),
        }
    }
}

impl Stress<'_> {
    pub fn search(&self, seed: u64, rounds: u64) -> Result<Search> {
        let mut workers = thread::available_parallelism().map_or(1, |count| count.get() as u64);
        let mut state = State::default();
        while state.begun < rounds {
            state = self.run_until_stop(state, seed, rounds, workers);
            let Some((round, mut outcome)) = state.stop.take() else { break };
            // Other rounds may have taken the time or the memory that it lacked. If so, fewer run at once from here on.
            let is_sure = |finding: &Finding| {
                !matches!(finding.judgement.verdict, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded)
            };
            if workers > 1 && !outcome.as_ref().is_ok_and(is_sure) {
                outcome = self.run_round(seed, round, rounds, HELPER_LIMITS);
                workers /= 2;
            }
            let finding = outcome?;
            if !finding.judgement.passed() {
                return Ok(Search::Found { round, finding: finding.into() });
            }
            state.record(round, Ok(finding));
            state.begun = round;
        }
        Ok(if state.has_output { Search::Nothing { has_varied: state.has_varied } } else { Search::NoOutput })
    }

    fn run_until_stop(&self, state: State, seed: u64, rounds: u64, workers: u64) -> State {
        let limits = Limits { share: (workers > 1).then_some(Bytes(MOST_MEMORY.0 / workers)), ..HELPER_LIMITS };
        let shared = Mutex::new(state);
        let lock = || shared.lock().expect("no worker panics");
        let begin_round = || {
            let mut state = Some(lock()).filter(|state| state.stop.is_none() && state.begun < rounds)?;
            state.begun += 1;
            (self.progress)(&format!("round {} of {rounds}", state.begun));
            Some(state.begun)
        };
        thread::scope(|scope| {
            for _ in 0..workers {
                scope.spawn(|| {
                    while let Some(round) = begin_round() {
                        let outcome = self.run_round(seed, round, rounds, limits);
                        lock().record(round, outcome);
                    }
                });
            }
        });
        shared.into_inner().expect("no worker panics")
    }

    fn run_round(&self, seed: u64, round: u64, rounds: u64, limits: Limits) -> Result<Finding> {
        let recipe = Recipe::Fresh(self.generator.seed_of(seed, round), size_in(round, rounds));
        self.judge(self.generator.sample(self.referee.problem, &recipe, None, limits)?, limits)
    }
}

/// Sizes grow for seven tenths of the rounds, and the last tenth are all at the limits.
fn size_in(round: u64, rounds: u64) -> Size {
    match (round - 1) * 100 / rounds {
        done if done >= 90 || round == rounds => Size::Largest,
        done => Size::UpTo((10 + done * 9 / 7).min(100)),
    }
}
