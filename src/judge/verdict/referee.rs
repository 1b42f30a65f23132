//! The one way to judge a program on a case.

use super::compare;
use super::difference::Mismatch;
use crate::base::text::{count, indent, listed, printable_lines};
use crate::base::{files, Failure, Result};
use crate::build::Program;
use crate::language::rules;
use crate::problem::{Case, Problem};
use crate::process::runner::HELPER_LIMITS;
use crate::process::{ending, Ending, Limits, Run};
use crate::{build, language};

/// With this status, a checker in testlib's manner says that it has itself failed.
const CHECKER_FAILED: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    RuntimeError,
    OutputLimitExceeded,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "WA", "TLE", "MLE", "RE", "OLE"][self as usize]
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    /// Its `stdout` is, like `expected`, in the form that was compared.
    pub run: Run,
    pub expected: Vec<u8>,
    pub mismatch: Option<Mismatch>,
    /// What a checker said.
    pub remark: String,
}

impl Judgement {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// How many of `total` cases were accepted. Among many, the `failed` ones are hard to find, so they are named.
pub fn summary(total: usize, noun: &str, failed: &[String]) -> String {
    let names = if total > 3 && !failed.is_empty() { format!(" (failed: {})", listed(failed)) } else { String::new() };
    format!("{} of {} accepted{}", total - failed.len(), count(total, noun), printable_lines(names.as_bytes()))
}

pub struct Referee<'a> {
    pub problem: &'a Problem,
    checker: Option<Program>,
}

impl<'a> Referee<'a> {
    pub fn new(problem: &'a Problem) -> Result<Self> {
        let times = problem.time().by_language.into_iter().map(|(name, _)| name);
        let memories = problem.memory().into_iter().flat_map(|limit| limit.by_language).map(|(name, _)| name);
        for name in times.chain(memories).filter(|name| !rules::is_known(name)) {
            warn!("{}: the limit for {name:?} is ignored, since no language has that name", problem.name);
        }
        if let Some(tolerance) = problem.tolerance.filter(|&tolerance| tolerance >= 1.0) {
            warn!("a tolerance of {tolerance} lets almost any number pass; one millionth is written 1e-6");
        }
        let checker = problem.checker.as_deref().map(build::helper).transpose()?;
        Ok(Self { problem, checker })
    }

    pub fn judge(&self, program: &Program, case: &Case) -> Result<Judgement> {
        self.judge_within(program, case, self.limits(program))
    }

    pub fn judge_within(&self, program: &Program, case: &Case, limits: Limits) -> Result<Judgement> {
        let limits = Limits { output: limits.output.max(2 * case.expected.len()), ..limits };
        let Judgement { verdict, mut run, .. } = self.run_within(program, &case.input, limits)?;
        let actual = compare::comparable(self.problem, &run.stdout);
        let expected = compare::comparable(self.problem, &case.expected);
        let (mut mismatch, mut remark) = (None, String::new());
        let verdict = match &self.checker {
            _ if verdict != Verdict::Accepted => verdict,
            Some(checker) => {
                let check =
                    run_checker(checker, case, if self.problem.signature.is_some() { &actual } else { &run.stdout })?;
                // A checker may well crash on a wrong output, but it must not on the right one.
                if has_crashed(&check) && has_crashed(&run_checker(checker, case, &case.expected)?) {
                    return Err(checker_failure(&check));
                }
                remark = printable_lines(&[&check.stdout[..], &check.stderr].concat());
                if check.succeeded() {
                    Verdict::Accepted
                } else {
                    Verdict::WrongAnswer
                }
            }
            None => {
                mismatch = compare::mismatch(self.problem, &expected, &actual);
                mismatch.map_or(Verdict::Accepted, |_| Verdict::WrongAnswer)
            }
        };
        run.stdout = actual;
        Ok(Judgement { verdict, run, expected, mismatch, remark })
    }

    /// Judges only how it ends, so any output is accepted.
    pub fn run_within(&self, program: &Program, input: &[u8], limits: Limits) -> Result<Judgement> {
        let mut run = program.answer(self.problem, input, limits)?;
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::TimeLimitExceeded,
            Ending::OutOfMemory => Verdict::MemoryLimitExceeded,
            Ending::TooMuchOutput => Verdict::OutputLimitExceeded,
            _ if run.succeeded() => Verdict::Accepted,
            _ if language::has_error_phrase(&run, |words| words.full_heap) => {
                run.ending = limits.memory.map_or(run.ending, |_| Ending::OutOfMemory);
                Verdict::MemoryLimitExceeded
            }
            _ => Verdict::RuntimeError,
        };
        Ok(Judgement { verdict, run, expected: Vec::new(), mismatch: None, remark: String::new() })
    }
}

/// A checker's run, if it came to a verdict or crashed.
fn run_checker(checker: &Program, case: &Case, actual: &[u8]) -> Result<Run> {
    let folder = checker.work_dir()?;
    let paths = ["input.txt", "output.txt", "answer.txt"].map(|name| folder.join(name));
    for (path, text) in paths.iter().zip([&case.input[..], actual, &case.expected]) {
        files::write(path, text)?;
    }
    let run = checker.start(b"", HELPER_LIMITS, |command| {
        command.args(&paths);
    })?;
    match run.code() {
        _ if has_crashed(&run) => Ok(run),
        Some(code) if code != CHECKER_FAILED => Ok(run),
        _ => Err(checker_failure(&run)),
    }
}

/// An uncaught exception ends a checker with the same status as a refusal, so its standard error is read.
fn has_crashed(check: &Run) -> bool {
    check.has_crashed() || !check.succeeded() && language::has_error_phrase(check, |words| words.uncaught)
}

fn checker_failure(check: &Run) -> Failure {
    Failure::Check(format!("the checker failed, so there is no verdict{}", indent(&ending::describe(check))))
}
