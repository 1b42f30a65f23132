//! The time, the memory and the stack that a judge gives a program.

use super::referee::Referee;
use crate::base::units::seconds;
use crate::base::{os, Bytes};
use crate::build::{footprint, Origin, Program};
use crate::language::{rules, Extra, Language, Rules};
use crate::problem::{Amount, Limit};
use crate::process::runner::HELPER_LIMITS;
use crate::process::{Ending, Limits};
use std::time::Duration;

/// Output past this, and past twice what is expected, is too much.
const OUTPUT_LIMIT: usize = 64 << 20;
/// Some runtimes refuse a larger stack.
const LARGEST_STACK: Bytes = Bytes::megabytes(1024);

impl Referee<'_> {
    /// What the judge gives this program, as far as this system can give it.
    pub fn limits(&self, program: &Program) -> Limits {
        let names = self.names(program);
        let memory = self.problem.memory().map(|limit| {
            let Extra { times, plus } = self.extra_memory(program);
            limit.own(&names).unwrap_or(Bytes(limit.base.0 * u64::from(times) + Bytes::megabytes(plus.into()).0))
        });
        let (limit, Extra { times, plus }) = (self.problem.time(), self.extra_time(program));
        let time = limit.own(&names).unwrap_or(limit.base * times + Duration::from_secs(plus.into()));
        let stack = match program.origin {
            Origin::Command | Origin::Solver => self.judges_stack(program).max(os::usual_stack()),
            _ => self.judges_stack(program),
        };
        let counted = self.rules(program).map_or(0, |rules| rules.small_program.0);
        let uncounted = Bytes(footprint::of(program).0.saturating_sub(counted));
        let language = program.language.filter(|_| !matches!(program.origin, Origin::Command));
        let margin = language.zip(memory).map_or(Bytes(0), |(language, memory)| (language.memory_margin)(memory));
        let stack = stack.min(language.map_or(os::largest_stack(), Language::most_stack));
        let (is_time_default, is_memory_default) =
            (self.problem.time_limit.is_none(), self.problem.memory_limit.is_none());
        let (output, workers) = (OUTPUT_LIMIT, 1);
        Limits { time, output, memory, workers, uncounted, margin, stack, is_time_default, is_memory_default }
    }

    fn judges_stack(&self, program: &Program) -> Bytes {
        let stack = self.rules(program).and_then(|rules| rules.stack).or(self.problem.judge.stack);
        stack
            .or(self.problem.memory().map(|limit| limit.own(&self.names(program)).unwrap_or(limit.base)))
            .unwrap_or(HELPER_LIMITS.stack)
            .min(LARGEST_STACK)
    }

    fn rules(&self, program: &Program) -> Option<&'static Rules> {
        let language = program.language?;
        rules::find(self.problem.judge, language, &language.runtime(&program.tool)).or(Some(rules::newest(language)))
    }

    /// What a header may call the program's language, the more exact name first.
    fn names(&self, program: &Program) -> Vec<&'static str> {
        self.rules(program).map_or(Vec::new(), |rules| vec![rules.runtime, rules.language.name])
    }

    fn gets_extra<T: Amount>(&self, program: &Program, limit: &Limit<T>) -> bool {
        limit.has_extra && self.problem.judge.has_allowances != Some(false) && limit.own(&self.names(program)).is_none()
    }

    fn extra_time(&self, program: &Program) -> Extra {
        let is_given = self.gets_extra(program, &self.problem.time());
        self.rules(program).filter(|_| is_given).map_or(Extra::NONE, |rules| rules.extra_seconds)
    }

    fn extra_memory(&self, program: &Program) -> Extra {
        let is_given = self.problem.memory().is_some_and(|limit| self.gets_extra(program, &limit));
        self.rules(program).filter(|_| is_given).map_or(Extra::NONE, |rules| rules.extra_megabytes)
    }

    /// How the limit that ended a run comes about, where it is not simply the problem's.
    pub fn explain_allowance(&self, program: &Program, ending: Ending) -> Option<String> {
        let (Extra { times, plus }, base, unit) = match ending {
            Ending::TimedOut => (self.extra_time(program), seconds(self.problem.time().base), "s"),
            Ending::OutOfMemory => (self.extra_memory(program), self.problem.memory()?.base.to_string(), "MB"),
            _ => return None,
        };
        let (language, judge) = (program.language.filter(|_| times > 1)?.name, self.problem.judge);
        let doubt =
            judge.has_allowances.map_or(format!(". What {} allows is not known", judge.title), |_| String::new());
        Some(format!("{language} has an allowance: {times} x {base} + {plus} {unit}{doubt}"))
    }

    /// The words for its stack. This system may not give it as much as its judge does.
    pub fn explain_stack(&self, program: &Program, stack: Bytes) -> String {
        let judges = self.judges_stack(program);
        let more = if stack < judges { format!(" on this system, and {judges} on the judge") } else { String::new() };
        format!("it ran out of stack, of which it has {stack}{more}")
    }
}
