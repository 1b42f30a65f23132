//! The rounds of `stress`, side by side. The first that fails is the same on any number of cores.

use super::generator::seed_of;
use super::round::{Finding, Stress};
use crate::base::hash::fingerprint;
use crate::base::Result;
use crate::build::{Origin, Program};
use crate::process::runner::HELPER_LIMITS;
use crate::process::Limits;
use crate::verdict::Verdict;
use gridkit::local::internal::{Recipe, Size};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

/// For a generator or a reference, until it is run alone. A failure is shown only when the rounds beside it have ended.
const SIDE_BY_SIDE_TIME: Duration = Duration::from_secs(5);

/// How a search ended. `NotCompared` has the reason why its rounds showed nothing.
pub enum Search {
    Found { round: u64, finding: Box<Finding> },
    Nothing { has_varied: bool },
    NotCompared(&'static str),
}

#[derive(Default)]
struct State {
    /// The last round that was begun.
    begun: u64,
    /// The earliest round that did not pass. No round is begun while there is one.
    stop: Option<(u64, Result<Finding>)>,
    first_input: Option<u64>,
    first_output: Option<u64>,
    has_varied: bool,
    has_output: bool,
    /// The longest input, until a run shows that the solution reads.
    unread: Vec<u8>,
    has_read: bool,
}

impl State {
    fn record(&mut self, round: u64, outcome: Result<Finding>) {
        match outcome {
            Ok(Finding { case, judgement, .. }) if judgement.passed() => {
                let input = fingerprint(&case.input);
                let output = fingerprint(&judgement.run.stdout);
                self.has_read |= judgement.run.has_read || *self.first_output.get_or_insert(output) != output;
                if !self.has_read && case.input.len() > self.unread.len() {
                    self.unread = case.input;
                }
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
        let mut workers = thread::available_parallelism().map_or(1, usize::from);
        let mut state = State::default();
        loop {
            state = self.run_until_stop(state, seed, rounds, workers);
            let Some((round, mut outcome)) = state.stop.take() else { break };
            let verdict = outcome.as_ref().ok().map(|finding| finding.judgement.verdict);
            let wrong = verdict.filter(|verdict| matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError));
            // Other rounds may have taken its time or its room. A command has no folder of its own, so they may also
            // have changed its files.
            let is_sure = wrong.is_some() && !matches!(self.solution.origin, Origin::Command);
            if workers > 1 && !is_sure {
                outcome = self.run_round(seed, round, rounds, 1);
                workers = if wrong.is_some() { 1 } else { workers / 2 };
            }
            let finding = outcome?;
            if !finding.judgement.passed() {
                return Ok(Search::Found { round, finding: finding.into() });
            }
            if let Some(code) = wrong.map(Verdict::code) {
                warn!("round {round} gave {code} beside other rounds, and passed alone. The rest run alone");
            }
            state.record(round, Ok(finding));
            state.begun = round;
        }
        Ok(if !state.has_output && self.reference.is_some() {
            Search::NotCompared("no program printed anything in any round")
        } else if !state.has_read && !self.does_any_read(&state.unread)? {
            Search::NotCompared("no program read its input")
        } else {
            Search::Nothing { has_varied: state.has_varied }
        })
    }

    fn does_any_read(&self, input: &[u8]) -> Result<bool> {
        let problem = self.referee.problem;
        let reads = |program: &Program| program.has_read(problem, &program.answer(problem, input, HELPER_LIMITS)?);
        Ok(reads(self.solution)? || self.reference.map_or(Ok(false), |reference| reads(&reference.program))?)
    }

    fn run_until_stop(&self, state: State, seed: u64, rounds: u64, workers: usize) -> State {
        let shared = Mutex::new(state);
        let lock = || shared.lock().expect("no worker panics");
        let begin_round = || {
            let mut state = lock();
            if state.stop.is_some() || state.begun == rounds {
                return None;
            }
            state.begun += 1;
            (self.progress)(&format!("round {} of {rounds}", state.begun));
            Some(state.begun)
        };
        thread::scope(|scope| {
            for _ in 0..workers {
                scope.spawn(|| {
                    while let Some(round) = begin_round() {
                        let outcome = self.run_round(seed, round, rounds, workers);
                        lock().record(round, outcome);
                    }
                });
            }
        });
        shared.into_inner().expect("no worker panics")
    }

    fn run_round(&self, seed: u64, round: u64, rounds: u64, workers: usize) -> Result<Finding> {
        let time = if workers > 1 { SIDE_BY_SIDE_TIME } else { HELPER_LIMITS.time };
        let limits = Limits { time, workers, ..HELPER_LIMITS };
        let recipe = Recipe::Fresh(seed_of(seed, round), size_in(round, rounds));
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
