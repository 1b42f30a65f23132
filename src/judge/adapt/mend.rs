//! A user's own file, with only what its judge needs changed.

use super::copy::{builder, function, TrialInput};
use super::{adapt, refusals, untried};
use crate::base::text::indent;
use crate::base::{edit, Code, Failure, Result};
use crate::language::{objection, rust::entry, Language, Objection, Remedy, Source};
use crate::verdict::Referee;
use std::collections::BTreeSet;

/// `source` as its judge takes it. Each change is shown. Without a `sample`, nothing is built or run to find them.
pub fn mend(
    referee: &Referee,
    language: &'static Language,
    source: &Source,
    sample: Option<TrialInput>,
) -> Result<Source> {
    let refused = |text: &str| refusals::of(referee.problem, language, text);
    let tried = match sample {
        Some(sample) => builder(referee, language, source)
            .and_then(|builder| adapt(referee, source, &builder, sample))
            .map(|adapted| (adapted.text, adapted.objections)),
        None => without_trial(referee, language, source)
            .map(|objections| (with_edits(&source.text, &objections), objections)),
    };
    // All the reasons for a refusal are listed together, and before any error of the build.
    let by_trial = tried.as_ref().map_or(&[][..], |(_, objections)| objections);
    let by_text = objection::unless_mended(refused(&source.text), by_trial);
    refuse_unmendable(referee, source, by_text.iter().chain(by_trial))?;
    let (text, by_trial) = tried?;
    let mended = source.with_text(with_edits(&text, &refused(&text)));
    // The headers that were put in, and what is left of a redirect, may be refused too.
    let mut left = refused(&mended.text);
    left.extend(lacks_start(referee, language, &mended));
    refuse_unmendable(referee, &mended, &left)?;

    let mut changes = BTreeSet::new();
    for objection in by_text.iter().chain(&by_trial) {
        let Remedy::Edits { change, lines, .. } = &objection.remedy else { continue };
        changes.extend(lines.iter().map(|line| (line, change)));
    }
    let lines: Vec<_> = changes.iter().map(|(line, change)| format!("line {line} now {change}")).collect();
    if !lines.is_empty() {
        note!("Changed in the copy of {}:{}", source.name(), indent(&lines.join("\n")));
    } else if !language.is_rust {
        note!("{} needs no change", source.name());
    }
    Ok(mended)
}

/// Where nothing is built, a redirect of which nothing is known gets a warning.
fn without_trial(referee: &Referee, language: &Language, source: &Source) -> Result<Vec<Objection>> {
    let code = Code::new(&source.text, language.syntax);
    let redirects = [language.redirects_in(&code), language.track_modules(&code, source)].concat();
    let (mut objections, unknown) =
        untried::sort_out(language, &code, redirects, function(referee, language, source).is_some());
    for redirect in unknown {
        warn!("{}, if it is reached. Only a check can tell", redirect.objection(&code).describe(&source.name()));
    }
    objections.extend((language.own_files)(&code, source, None)?);
    Ok(objections)
}

/// Without a check, nothing else would show that there is no program here.
fn lacks_start(referee: &Referee, language: &Language, source: &Source) -> Option<Objection> {
    let code = Code::new(&source.text, language.syntax);
    if code.bare.trim().is_empty() {
        return Some(Objection::unmendable(None, "has no code", "save your solution in it"));
    }
    let is_whole = function(referee, language, source).is_none();
    let gets_main = language.is_rust && entry::called_function(&code).is_some();
    let lacks_main = is_whole && language.needs_main && !code.has_word("main") && !gets_main;
    lacks_main.then(|| Objection::unmendable(None, "has no `main`", "write one"))
}

fn with_edits(text: &str, objections: &[Objection]) -> String {
    edit::apply(text, objections.iter().flat_map(Objection::edits))
}

fn refuse_unmendable<'a>(
    referee: &Referee,
    source: &Source,
    objections: impl IntoIterator<Item = &'a Objection>,
) -> Result<()> {
    let Some(list) = objection::list(objections, |objection| objection.advise(&source.name())) else { return Ok(()) };
    let judge = referee.problem.judge.title;
    Err(Failure::Check(format!("{judge} would not accept this, so nothing was exported:{list}")))
}
