//! The one way to judge a program on a case.

use super::compare::{self, Mismatch};
use super::languages::{self, Extra};
use super::process::{Ending, Limits, Run, PATIENCE};
use super::program::{Origin, Program};
use super::{ending, source};
use crate::base::failure::{Failure, Result};
use crate::base::text::{indent, printable_lines};
use crate::base::units::{seconds, Bytes};
use crate::base::{files, os};
use crate::problem::cases::Case;
use crate::problem::Problem;
use std::time::Duration;

/// Output past this, and past twice what is expected, is too much.
const OUTPUT_LIMIT: usize = 64 << 20;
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

pub struct Referee<'a> {
    pub problem: &'a Problem,
    checker: Option<Program>,
}

impl<'a> Referee<'a> {
    pub fn new(problem: &'a Problem) -> Result<Self> {
        for (name, _) in &problem.time_limit.by_language {
            if !languages::ALL.iter().any(|language| language.name.eq_ignore_ascii_case(name)) {
                warn!("{}: the time limit for {name:?} is ignored, since no language has that name", problem.name);
            }
        }
        Ok(Self { problem, checker: problem.checker.as_deref().map(source::helper).transpose()? })
    }

    /// What the judge gives this program, as far as this system can give it.
    pub fn limits(&self, program: &Program) -> Limits {
        let memory = self.memory_limit().map_or(PATIENCE.memory, |limit| {
            let Extra { times, plus } = self.extra_memory(program);
            Bytes(limit.0 * u64::from(times) + Bytes::megabytes(plus.into()).0)
        });
        let Extra { times, plus } = self.extra_time(program);
        let time =
            self.own_time(program).unwrap_or(self.problem.time_limit.base * times + Duration::from_secs(plus.into()));
        let stack = match program.origin {
            Origin::Command | Origin::Solver(_) => self.judges_stack().max(os::usual_stack()),
            _ => self.judges_stack(),
        };
        Limits { time, output: OUTPUT_LIMIT, memory, stack: stack.min(os::largest_stack()) }
    }

    pub fn memory_limit(&self) -> Option<Bytes> {
        self.problem.memory_limit.or(self.problem.judge.memory)
    }

    /// Java takes no more than a gigabyte.
    fn judges_stack(&self) -> Bytes {
        self.problem.judge.stack.or(self.memory_limit()).unwrap_or(PATIENCE.stack).min(Bytes::megabytes(1024))
    }

    fn own_time(&self, program: &Program) -> Option<Duration> {
        let language = program.language?.name;
        let mut limits = self.problem.time_limit.by_language.iter();
        limits.find(|(name, _)| name.eq_ignore_ascii_case(language)).map(|&(_, time)| time)
    }

    fn extra_time(&self, program: &Program) -> Extra {
        let is_given = self.problem.time_limit.has_extra && self.own_time(program).is_none();
        program.language.filter(|_| is_given).map_or(Extra::NONE, |language| language.extra_seconds)
    }

    fn extra_memory(&self, program: &Program) -> Extra {
        let is_given =
            self.problem.judge.gives_extra_memory && !self.problem.is_memory_exact && self.memory_limit().is_some();
        program.language.filter(|_| is_given).map_or(Extra::NONE, |language| language.extra_megabytes)
    }

    /// Says where this program's limits are not those of the header, or not the judge's.
    pub fn announce(&self, program: &Program) {
        let (limits, language) = (self.limits(program), program.language.map_or("", |language| language.name));
        let mut extras = Vec::new();
        if let Extra { times: times @ 2.., plus } = self.extra_time(program) {
            extras.push(format!("{} (x{times} + {plus} s)", seconds(limits.time)));
        }
        if let Extra { times: times @ 2.., plus } = self.extra_memory(program) {
            extras.push(format!("{} (x{times} + {plus} MB)", limits.memory));
        }
        if !extras.is_empty() {
            note!("{language} gets BOJ's allowance: {}", extras.join(" and "));
        }
        let is_judged_file = matches!(program.origin, Origin::File(_) | Origin::Export);
        let is_fixed = cfg!(windows) && language == languages::JAVASCRIPT.name;
        if is_judged_file && (is_fixed || limits.stack < self.judges_stack()) {
            warn!(
                "this system cannot give it the judge's stack of {}, so deep recursion may fail here",
                self.judges_stack()
            );
        }
    }

    pub fn judge(&self, program: &Program, case: &Case) -> Result<Judgement> {
        self.judge_within(program, case, self.limits(program))
    }

    /// Judges `cases` up to the first that fails, and tells whether none did.
    pub fn judge_until_failure(&self, program: &Program, cases: &[Case]) -> Result<bool> {
        for case in cases {
            let judgement = self.judge(program, case)?;
            if !judgement.passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn judge_within(&self, program: &Program, case: &Case, limits: Limits) -> Result<Judgement> {
        let limits = Limits { output: limits.output.max(2 * case.expected.len()), ..limits };
        let mut run = program.answer(self.problem, &case.input, limits)?;
        let actual = compare::comparable(self.problem, &run.stdout);
        let expected = compare::comparable(self.problem, &case.expected);
        let (mut mismatch, mut remark) = (None, String::new());
        let verdict = match (run.ending, &self.checker) {
            (Ending::TimedOut, _) => Verdict::TimeLimitExceeded,
            (Ending::OutOfMemory, _) => Verdict::MemoryLimitExceeded,
            (Ending::Flooded, _) => Verdict::OutputLimitExceeded,
            _ if !run.succeeded() && run.has_said("java.lang.OutOfMemoryError") => Verdict::MemoryLimitExceeded,
            _ if !run.succeeded() => Verdict::RuntimeError,
            (_, Some(checker)) => {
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
            (_, None) => {
                mismatch = compare::mismatch(self.problem, &expected, &actual);
                mismatch.map_or(Verdict::Accepted, |_| Verdict::WrongAnswer)
            }
        };
        run.stdout = actual;
        Ok(Judgement { verdict, run, expected, mismatch, remark })
    }
}

/// A checker's run, if it came to a verdict.
fn run_checker(checker: &Program, case: &Case, actual: &[u8]) -> Result<Run> {
    let paths = ["input.txt", "output.txt", "answer.txt"].map(|name| checker.desk().join(name));
    for (path, text) in paths.iter().zip([&case.input[..], actual, &case.expected]) {
        files::write(path, text)?;
    }
    let run = checker.start(b"", PATIENCE, |command| {
        command.args(&paths);
    })?;
    match run.code() {
        Some(code) if code != CHECKER_FAILED => Ok(run),
        _ => Err(checker_failure(&run)),
    }
}

/// An uncaught exception ends a checker with the same status as a refusal.
fn has_crashed(check: &Run) -> bool {
    !check.succeeded()
        && ["Traceback", "Exception in thread", "Node.js v", "panicked at"].iter().any(|mark| check.has_said(mark))
}

fn checker_failure(check: &Run) -> Failure {
    Failure::Check(format!("the checker failed, so there is no verdict{}", indent(&ending::describe(check))))
}
