//! Finding out, by runs on one input, which of a source's redirects take effect.

use super::build::Builder;
use super::objection::{Redirect, Target};
use super::process::Run;
use super::program::{Program, Reader};
use super::referee::Referee;
use super::source::Source;
use crate::base::edit;
use crate::base::failure::{Failure, Result};

pub struct Trial<'a> {
    pub referee: &'a Referee<'a>,
    pub source: &'a Source,
    pub builder: &'a Builder,
    pub input: Vec<u8>,
}

/// What a run shows of a program's standard streams.
#[derive(Clone, Copy, Default)]
struct Signs {
    reads: bool,
    prints: bool,
    succeeds: bool,
}

impl Signs {
    const ALL: usize = 3;

    fn count(self) -> usize {
        usize::from(self.reads) + usize::from(self.prints) + usize::from(self.succeeds)
    }

    /// Whether the run proves that a redirect of `target` takes effect.
    fn lacks(self, target: Target) -> bool {
        match target {
            Target::Input => self.succeeds && !self.reads,
            Target::Output => self.succeeds && !self.prints,
            Target::Module => false,
        }
    }
}

type Attempt = (Program, Run);

impl Trial<'_> {
    /// A program that does better than `original`, and the fewest of `redirects` that had to be undone for it.
    pub fn improve<'r>(
        &self,
        original: &Program,
        mut redirects: Vec<&'r Redirect>,
    ) -> Result<Option<(Program, Vec<&'r Redirect>)>> {
        let first_run = self.answer(original, &self.input)?;
        if self.plain_signs(original, &first_run).count() == Signs::ALL {
            return Ok(None);
        }
        let mut best = self.without(&redirects)?;
        let answer = best
            .as_ref()
            .map(|(_, run)| run)
            .filter(|run| run.has_read && run.succeeded())
            .map(|run| run.stdout.clone());
        let signs_of = |attempt: &Option<Attempt>| {
            attempt.as_ref().map_or(Ok(Signs::default()), |(program, run)| self.signs(program, run, answer.as_deref()))
        };
        let (before, mut signs) = (self.signs(original, &first_run, answer.as_deref())?, signs_of(&best)?);
        if before.count() == Signs::ALL {
            return Ok(None);
        }
        for index in (0..redirects.len()).rev() {
            let mut others = redirects.clone();
            let target = others.remove(index).target;
            // The last redirect of a stream that was not used must be the cause. That saves a build.
            let is_the_cause = before.lacks(target) && others.iter().all(|other| other.target != target);
            if others.is_empty() || is_the_cause && signs.count() == Signs::ALL {
                continue;
            }
            let attempt = self.without(&others)?;
            let with_fewer = signs_of(&attempt)?;
            if with_fewer.count() >= signs.count() && with_fewer.count() > before.count() {
                (best, signs, redirects) = (attempt, with_fewer, others);
            }
        }
        Ok(best.filter(|_| signs.count() > before.count()).map(|(program, _)| (program, redirects)))
    }

    /// The program with `redirects` undone, if that still builds.
    fn without(&self, redirects: &[&Redirect]) -> Result<Option<Attempt>> {
        let text = edit::apply(&self.source.text, redirects.iter().flat_map(|redirect| &redirect.edits));
        match self.builder.build(&self.source.with_text(text)) {
            Ok(build) => self.answer(&build.program, &self.input).map(|run| Some((build.program, run))),
            Err(Failure::Compile(_)) => Ok(None),
            Err(failure) => Err(failure),
        }
    }

    fn answer(&self, program: &Program, input: &[u8]) -> Result<Run> {
        program.answer(self.referee.problem, input, self.referee.limits(program))
    }

    fn plain_signs(&self, program: &Program, run: &Run) -> Signs {
        let reads = run.has_read || program.reader == Reader::Harness || self.input.is_empty();
        Signs { reads, prints: !run.stdout.is_empty(), succeeds: run.succeeded() }
    }

    /// `has_read` misses a read by `/dev/stdin` or `mmap`. So the program is run with no input, and a difference counts
    /// as a read. Its output must first be `answer`, since a program that reads nothing may print other garbage each time.
    fn signs(&self, program: &Program, run: &Run, answer: Option<&[u8]>) -> Result<Signs> {
        let mut signs = self.plain_signs(program, run);
        if !signs.reads && (!signs.prints || answer.map_or(true, |answer| answer == run.stdout)) {
            let other = self.answer(program, b"")?;
            signs.reads = other.succeeded() != run.succeeded() || other.stdout != run.stdout;
        }
        Ok(signs)
    }
}
