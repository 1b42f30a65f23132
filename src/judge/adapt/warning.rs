//! The one warning for a file that cannot be handed in as it is.

use super::refusals;
use crate::base::text::{indent, joined};
use crate::language::{objection, Language, Objection, Remedy, Source};
use crate::problem::{judges, Export, Problem};
use std::collections::BTreeSet;

/// What `export` mends by itself takes one line. Anything else has its line, and what to do.
pub fn show(problem: &Problem, language: &Language, source: &Source, by_trial: Vec<Objection>) {
    if language.is_rust && is_in_project(problem, source) {
        return;
    }
    let (judge, mut objections) = (problem.judge, by_trial);
    objections.extend(objection::unless_mended(refusals::of(problem, language, &source.text), &objections));
    let mendable = objections.iter().filter(|objection| matches!(objection.remedy, Remedy::Edits { .. }));
    let lines = BTreeSet::from_iter(mendable.filter_map(|objection| objection.line));
    let numbers = Vec::from_iter(lines.iter().map(usize::to_string));
    let work = match &numbers[..] {
        _ if language.is_rust && judge.export != Export::Rust && *judge != judges::UNKNOWN => {
            Some("turns this into C++".into())
        }
        [] => None,
        [line] => Some(format!("mends line {line}")),
        lines => Some(format!("mends lines {}", joined(lines, "and"))),
    };
    match (objection::list(&objections, |objection| objection.advise(&source.name())), work) {
        (None, None) => {}
        (None, Some(work)) => warn!("`export` {work} for {}, so hand in what it gives", judge.title),
        (Some(list), work) => {
            let rest = work.map_or(String::new(), |work| indent(&format!("After that, `export` {work}")));
            warn!("{} would not accept this file:{list}{rest}", judge.title);
        }
    }
}

/// Whether it lies beside the problem's own, such as a `brute.rs`. No judge gets that.
fn is_in_project(problem: &Problem, source: &Source) -> bool {
    let (Some(project), Ok(file)) = (&problem.project, source.path.canonicalize()) else { return false };
    project.sources().canonicalize().is_ok_and(|sources| file.starts_with(sources))
}
