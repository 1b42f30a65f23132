//! The judge's way first: a file is changed only if a run shows that it does not use its standard streams.

use super::build::{not_compiled, Build, Builder};
use super::languages::{Language, Purpose};
use super::objection::{self, Objection, Redirect, Target};
use super::program::{Program, Reader};
use super::referee::Referee;
use super::refusals;
use super::rules::{self, Rules};
use super::source::Source;
use crate::base::code::Code;
use crate::base::edit;
use crate::base::failure::{Failure, Result};
use crate::problem::signature::Signature;

/// Gives an input to try a program on. It is asked only for a source that has code for files.
pub type Sample<'a> = &'a dyn Fn() -> Result<Vec<u8>>;

pub struct Adapted {
    pub program: Program,
    /// What the build and the run showed that a judge would fail.
    pub objections: Vec<Objection>,
}

/// A file to judge. It gets one warning if its judge would not take it as it is.
pub fn solution(referee: &Referee, source: &Source, builder: &Builder, sample: Sample) -> Result<Program> {
    let Adapted { program, mut objections } = adapt(referee, source, builder, sample)?;
    objections.extend(refusals::of(referee.problem, builder.language(), &source.text));
    if !objections.is_empty() {
        let (judge, name) = (referee.problem.judge.title, source.name());
        let list = objection::list(&objections, |objection| objection.describe(&name));
        warn!("{judge} would not accept this file as it is. `export` mends it, or says what to do.{list}");
    }
    Ok(program)
}

/// The builder that the problem's judge has for `source`, or the newest if it has none.
pub fn builder(referee: &Referee, language: &'static Language, source: &Source) -> Result<Builder> {
    let rules: &Rules = rules::for_limits(referee.problem.judge, language, "");
    Builder::new(*rules, function(referee, language, source), Purpose::Solution)
}

/// The problem's signature, if `source` has that function.
pub fn function(referee: &Referee, language: &Language, source: &Source) -> Option<Signature> {
    let code = Code::new(&source.text, language.syntax);
    referee.problem.signature.clone().filter(|signature| (language.defines)(&code, &signature.name))
}

pub fn adapt(referee: &Referee, source: &Source, builder: &Builder, sample: Sample) -> Result<Adapted> {
    let language = builder.language();
    let code = Code::new(&source.text, language.syntax);
    let mut build = builder.build(source).map_err(|failure| not_compiled(failure, source.path.display()))?;
    let mut objections = std::mem::take(&mut build.objections);
    objections.extend((language.own_files)(&code, source, Some(&build.read))?);

    let mut redirects = language.redirects_in(&code);
    redirects.extend(language.modules_in(&code, source));
    if !redirects.is_empty() {
        let trial = Trial { referee, source, builder, input: sample()? };
        if let Some((adapted, needed)) = trial.improve(&build.program, redirects.iter().collect())? {
            objections.extend(needed.iter().map(|redirect| redirect.objection(&code)));
            build.program = adapted;
        }
    }
    Ok(Adapted { program: build.program, objections })
}

/// What a run shows of a program's streams.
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

    /// Whether the run proves that some redirect of `target` is at work.
    fn lacks(self, target: Target) -> bool {
        match target {
            Target::Input => self.succeeds && !self.reads,
            Target::Output => self.succeeds && !self.prints,
            Target::Module => false,
        }
    }
}

struct Trial<'a> {
    referee: &'a Referee<'a>,
    source: &'a Source,
    builder: &'a Builder,
    input: Vec<u8>,
}

impl Trial<'_> {
    /// A program that does better than `original`, and the fewest `redirects` that had to be undone for it.
    fn improve<'r>(
        &self,
        original: &Program,
        mut redirects: Vec<&'r Redirect>,
    ) -> Result<Option<(Program, Vec<&'r Redirect>)>> {
        let before = self.signs(original)?;
        if before.count() == Signs::ALL {
            return Ok(None);
        }
        let (mut best, mut signs) = self.without(&redirects)?;
        for index in (0..redirects.len()).rev() {
            let mut others = redirects.clone();
            let target = others.remove(index).target;
            let is_the_cause =
                before.lacks(target) && !signs.lacks(target) && others.iter().all(|other| other.target != target);
            if others.is_empty() || is_the_cause && signs.succeeds {
                continue;
            }
            let (program, fewer) = self.without(&others)?;
            if fewer.count() >= signs.count() && fewer.count() > before.count() {
                (best, signs, redirects) = (program, fewer, others);
            }
        }
        Ok(best.filter(|_| signs.count() > before.count()).map(|best| (best, redirects)))
    }

    /// The program with `redirects` undone, if that still builds.
    fn without(&self, redirects: &[&Redirect]) -> Result<(Option<Program>, Signs)> {
        let text = edit::apply(&self.source.text, redirects.iter().flat_map(|redirect| &redirect.edits));
        match self.builder.build(&self.source.with_text(text)) {
            Ok(Build { program, .. }) => self.signs(&program).map(|signs| (Some(program), signs)),
            Err(Failure::Compile(_)) => Ok((None, Signs::default())),
            Err(failure) => Err(failure),
        }
    }

    fn signs(&self, program: &Program) -> Result<Signs> {
        let answer = |input| program.answer(self.referee.problem, input, self.referee.limits(program));
        let run = answer(&self.input)?;
        let mut reads = run.has_read || program.reader == Reader::Harness || self.input.is_empty();
        if !reads {
            // `/dev/stdin` and `mmap` leave no trace, but such a program does something else with no input.
            let other = answer(b"")?;
            reads = other.succeeded() != run.succeeded() || run.succeeded() && other.stdout != run.stdout;
        }
        Ok(Signs { reads, prints: !run.stdout.is_empty(), succeeds: run.succeeded() })
    }
}
