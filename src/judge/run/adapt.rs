//! The judge's way first: a copy of a file is adapted only if the file would fail there, and then the user is told.

use super::build::{not_compiled, Builder};
use super::languages::{Language, Purpose};
use super::objection::{self, Objection};
use super::program::Program;
use super::referee::Referee;
use super::refusals;
use super::rules;
use super::source::Source;
use super::trial::Trial;
use crate::base::code::Code;
use crate::base::failure::Result;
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
    let rules = rules::for_limits(referee.problem.judge, language, "");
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
