//! Finding out, by runs on one input, which of a source's redirects take effect.
//!
//! The rule: undo them all, and put back each one with which the program still reads, prints and ends as well.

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

struct Attempt {
    program: Program,
    run: Run,
}

impl Trial<'_> {
    /// The redirects that have to be undone, with the program that this gives. None if `original` works as it is.
    pub fn improve(&self, original: &Program, redirects: Vec<Redirect>) -> Result<Option<(Program, Vec<Redirect>)>> {
        let run = self.answer(original)?;
        if (run.has_read || original.reader == Reader::Harness) && run.succeeded() && !run.stdout.is_empty() {
            return Ok(None);
        }
        let mut undone = self.with_logs_apart(redirects)?;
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

    /// A written file is the answer only if the program prints nothing itself. Any other is a log, and stays out of it.
    fn with_logs_apart(&self, redirects: Vec<Redirect>) -> Result<Vec<Redirect>> {
        let with_answer = |answer: Option<&Redirect>| -> Vec<Redirect> {
            let is_log = |it: &Redirect| {
                it.target == Target::WrittenFile && !answer.is_some_and(|answer| self.go_together(answer, it))
            };
            redirects.iter().map(|it| if is_log(it) { it.as_log() } else { it.clone() }).collect()
        };
        let prints =
            |answer| Ok(self.without(&with_answer(answer))?.is_some_and(|attempt| !attempt.run.stdout.is_empty()));
        let files: Vec<_> = redirects.iter().filter(|redirect| redirect.target == Target::WrittenFile).collect();
        if files.is_empty() || prints(None)? {
            return Ok(with_answer(None));
        }
        let mut answer: Option<&Redirect> = None;
        for file in files {
            if answer.is_some_and(|answer| self.go_together(answer, file)) || !prints(Some(file))? {
                continue;
            }
            if file.file(self.code).is_empty() {
                let cause = format!("line {} may write any file", self.code.line(file.range().start));
                return Err(Failure::in_file(&self.source.path, format!("{cause}; print the answer instead")));
            }
            if let Some(other) = answer.replace(file) {
                let [one, two] = [other, file].map(|redirect| self.code.line(redirect.range().start));
                let cause = format!("lines {one} and {two} each write a file, and either may be the answer");
                return Err(Failure::in_file(&self.source.path, format!("{cause}; print the answer instead")));
            }
        }
        Ok(with_answer(answer))
    }

    /// All the places that write the answer's file are undone together, since one input may not reach them all.
    fn go_together(&self, one: &Redirect, other: &Redirect) -> bool {
        let are_files = one.target == Target::WrittenFile && other.target == Target::WrittenFile;
        one.range() == other.range()
            || are_files && !one.file(self.code).is_empty() && one.file(self.code) == other.file(self.code)
    }

    /// The program with `redirects` undone, if that still builds.
    fn without(&self, redirects: &[Redirect]) -> Result<Option<Attempt>> {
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
