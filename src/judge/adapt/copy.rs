//! The judge's way first: a copy of a file is adapted only if the file would fail there, and then the user is told.

use super::answer_file::with_logs_apart;
use super::trial::Trial;
use super::untried;
use crate::base::{edit, Code, Result};
use crate::build::builder::not_compiled;
use crate::build::{Build, Builder, Program};
use crate::language::{rules, Language, Objection, Purpose, Source};
use crate::problem::Signature;
use crate::verdict::Referee;
use std::fs;

/// Gives an input to try a program on, if there is one. It is asked only for a source that has code for files.
pub type TrialInput<'a> = &'a dyn Fn() -> Result<Option<Vec<u8>>>;

pub struct Adapted {
    pub program: Program,
    /// The program with its redirects, if that is another one.
    pub redirected: Option<Program>,
    /// What the build and the run showed that a judge would fail.
    pub objections: Vec<Objection>,
    /// The source with their edits.
    pub text: String,
}

/// The builder that the problem's judge has for `source`, or the newest if it has none.
pub fn builder(referee: &Referee, language: &'static Language, source: &Source) -> Result<Builder> {
    let rules = rules::or_newest(referee.problem.judge, language);
    Builder::new(*rules, function(referee, language, source), Purpose::Solution, source.folder())
}

/// The problem's signature, if `source` has that function. Where the problem's types are not exact, they are the source's.
pub fn function(referee: &Referee, language: &Language, source: &Source) -> Option<Signature> {
    let code = Code::new(&source.text, language.syntax);
    let signature =
        referee.problem.signature.as_ref().filter(|signature| (language.defines)(&code, &signature.name))?;
    Some((language.declaration)(&code).filter(|_| !signature.is_exact()).unwrap_or(signature.clone()))
}

pub fn adapt(referee: &Referee, source: &Source, builder: &Builder, sample: TrialInput) -> Result<Adapted> {
    let language = builder.language();
    let code = Code::new(&source.text, language.syntax);
    let build = |source: &Source| builder.build(source).map_err(|failure| not_compiled(failure, source.path.display()));
    let Build { mut program, read, mut objections, .. } = build(source)?;
    let own_files = (language.own_files)(&code, source, Some(&read))?;
    let mut edits: Vec<_> = own_files.iter().flat_map(Objection::edits).cloned().collect();

    // A header may have a redirect, or be in another encoding. Then the text is used with its headers put in.
    let whole = source.with_text(edit::apply(&source.text, &edits));
    let whole_code = Code::new(&whole.text, language.syntax);
    let has_more = language.redirects_in(&whole_code).len() > language.redirects_in(&code).len();
    let is_decoded =
        edits.iter().any(|edit| !edit.text.is_ascii()) && read.iter().any(|path| fs::read_to_string(path).is_err());
    let (tried, tried_code, inlined) = if has_more || is_decoded {
        program = build(&whole)?.program;
        (&whole, &whole_code, std::mem::take(&mut edits))
    } else {
        (source, &code, Vec::new())
    };
    let mut redirects = language.redirects_in(tried_code);
    redirects.extend(language.track_modules(tried_code, tried));
    let line = |at| code.line(edit::offset_before(&inlined, at));
    let (mut redirected, mut needed) = (None, Vec::new());
    match (!redirects.is_empty()).then(sample).transpose()?.flatten() {
        Some(input) => {
            let trial = Trial { referee, source: tried, code: tried_code, builder, input };
            let found =
                if trial.works(&program)? { None } else { trial.needed(with_logs_apart(&trial, redirects)?)? };
            if let Some((adapted, undone)) = found {
                redirected = Some(std::mem::replace(&mut program, adapted));
                edits.extend(undone.iter().flat_map(|redirect| redirect.edits.clone()));
                needed.extend(undone.iter().map(|redirect| redirect.objection(tried_code)));
            }
        }
        None => {
            let (sure, unknown) = untried::sort_out(language, tried_code, redirects, builder.function.is_some());
            let doubts: Vec<_> = unknown.iter().map(|it| it.objection(tried_code).moved(tried_code, line)).collect();
            untried::refuse(referee.problem, source, &doubts)?;
            edits.extend(sure.iter().flat_map(Objection::edits).cloned());
            needed = sure;
        }
    }
    objections.extend(needed.into_iter().map(|objection| objection.moved(tried_code, line)).chain(own_files));
    Ok(Adapted { program, redirected, objections, text: edit::apply(&tried.text, &edits) })
}
