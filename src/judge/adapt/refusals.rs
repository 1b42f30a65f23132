//! All that a problem's judge would refuse in a source, by its text alone.

use crate::base::text::alternatives;
use crate::base::Code;
use crate::language::{rules, Language, Objection};
use crate::problem::{Problem, Shape};

pub fn of(problem: &Problem, language: &Language, text: &str) -> Vec<Objection> {
    let (judge, code) = (problem.judge, &Code::new(text, language.syntax));
    if language.is_rust {
        // That the judge lacks this language is no reason to refuse it.
        return rules::newest(language).refusals(code, None);
    }
    let whole = |what, advice: &str| Objection::unmendable(None, what, advice);
    let Some(rules) = rules::of(judge, language) else {
        let advice = format!("write it in {}", alternatives(&rules::languages(judge)));
        return vec![whole(format!("is {}, which {} does not take", language.name, judge.title), &advice)];
    };
    let wanted = problem.signature.as_ref().map(|signature| &signature.name[..]);
    let function = wanted.filter(|name| (language.defines)(code, name));
    let mut objections = rules.refusals(code, function);
    if let (Some(name), None, Shape::Function) = (wanted, function, judge.shape) {
        let what = format!("is run as a whole program here: it has no `{name}` that can be called");
        objections.push(whole(what, "write it as that function"));
    }
    if let Some(limit) = judge.source_limit.filter(|&limit| text.len() > limit) {
        objections.push(whole(format!("has {} bytes, and the limit is {limit}", text.len()), "make it shorter"));
    }
    objections
}
