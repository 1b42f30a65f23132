//! Finding out, by runs on one input, which of a source's redirects take effect.
//!
//! The rule: a redirect is undone only if the program reads, prints or ends worse with it.

use crate::base::{edit, Code, Failure, Result};
use crate::build::{Builder, Program, Reader};
use crate::language::{Redirect, Source, Target};
use crate::process::Run;
use crate::verdict::Referee;

pub struct Trial<'a> {
    pub referee: &'a Referee<'a>,
    pub source: &'a Source,
    pub code: &'a Code<'a>,
    pub builder: &'a Builder,
    pub input: Vec<u8>,
}

pub struct Attempt {
    program: Program,
    pub run: Run,
}

impl Trial<'_> {
    /// Whether `program` reads, prints and ends well, so that nothing needs to be tried.
    pub fn works(&self, program: &Program) -> Result<bool> {
        let run = self.answer(program)?;
        Ok((run.has_read || program.reader == Reader::Harness) && run.succeeded() && !run.stdout.is_empty())
    }

    /// Those of `undone` that must stay undone, with the program that this gives. Each is put back in turn.
    pub fn needed(&self, mut undone: Vec<Redirect>) -> Result<Option<(Program, Vec<Redirect>)>> {
        let mut best = self.without(&undone)?;
        for candidate in undone.clone().iter().rev() {
            let fewer: Vec<_> = undone.iter().filter(|other| !self.go_together(candidate, other)).cloned().collect();
            let attempt = if fewer.len() < undone.len() { self.without(&fewer)? } else { None };
            let is_as_good = match (&attempt, &best) {
                (Some(attempt), Some(best)) => self.is_as_good(attempt, best)?,
                _ => best.is_none() && attempt.is_some(),
            };
            if is_as_good {
                (best, undone) = (attempt, fewer);
            }
        }
        Ok(best.filter(|_| !undone.is_empty()).map(|best| (best.program, undone)))
    }

    /// All the places that write the answer's file are undone together, since one input may not reach them all.
    pub fn go_together(&self, one: &Redirect, other: &Redirect) -> bool {
        let are_files = one.target == Target::WrittenFile && other.target == Target::WrittenFile;
        one.range() == other.range()
            || are_files && !one.file(self.code).is_empty() && one.file(self.code) == other.file(self.code)
    }

    /// The program with `redirects` undone, if that still builds.
    pub fn without(&self, redirects: &[Redirect]) -> Result<Option<Attempt>> {
        let text = edit::apply(&self.source.text, redirects.iter().flat_map(|redirect| &redirect.edits));
        match self.builder.build(&self.source.with_text(text)) {
            Ok(build) => self.answer(&build.program).map(|run| Some(Attempt { program: build.program, run })),
            Err(Failure::Compile(_)) => Ok(None),
            Err(failure) => Err(failure),
        }
    }

    fn answer(&self, program: &Program) -> Result<Run> {
        program.answer(self.referee.problem, &self.input, self.referee.limits(program))
    }

    fn is_as_good(&self, Attempt { program, run }: &Attempt, best: &Attempt) -> Result<bool> {
        let is_worse = best.run.succeeded() && !run.succeeded() || !best.run.stdout.is_empty() && run.stdout.is_empty();
        if is_worse || run.has_read || !best.run.has_read {
            return Ok(!is_worse);
        }
        // A program that reads nothing may print other garbage each time, so its output must first be the same.
        Ok(run.stdout == best.run.stdout && program.has_read(self.referee.problem, run)?)
    }
}
