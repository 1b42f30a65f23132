//! What a judge refuses by a source's text alone. The table of rules says which judge refuses what.

use super::objection::{Objection, Redirect};
use super::rules::{self, Rules};
use super::table::Language;
use crate::base::text::{alternatives, is_emoji};
use crate::base::Code;
use crate::problem::{Problem, Shape};
use std::ops::Range;

const SYSTEM_CALLS: [&str; 6] = ["system", "popen", "fork", "execl", "execv", "ProcessBuilder"];
const FILE_NAMES: &str = "FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile \
                          fopen fopen_s freopen freopen_s fstream ifstream ofstream";

pub struct Submission<'a> {
    pub code: &'a Code<'a>,
    pub rules: &'a Rules,
    /// The function that the judge calls, if it is not a whole program.
    pub function: Option<&'a str>,
}

pub type Refusal = fn(&Submission) -> Vec<Objection>;

/// All that the problem's judge would refuse in `text`.
pub fn of(problem: &Problem, language: &Language, text: &str) -> Vec<Objection> {
    let (judge, code) = (problem.judge, &Code::new(text, language.syntax));
    let whole = |what, advice: &str| Objection::unmendable(None, what, advice);
    let Some(rules) = rules::of(judge, language) else {
        let advice = format!("write it in {}", alternatives(&rules::languages(judge)));
        let way = if language == rules::SOLVERS { ", so `export` translates it" } else { "" };
        return vec![whole(format!("is {}, which {} does not take{way}", language.name, judge.title), &advice)];
    };
    let wanted = problem.signature.as_ref().map(|signature| &signature.name[..]);
    let function = wanted.filter(|name| (language.defines)(code, name));
    let mut objections = by_rules(&Submission { code, rules, function });
    if let (Some(name), None, Shape::Function) = (wanted, function, judge.shape) {
        let what = format!("is run as a whole program here: it has no `{name}` that can be called");
        objections.push(whole(what, "write it as that function"));
    }
    if let Some(limit) = judge.source_limit.filter(|&limit| text.len() > limit) {
        objections.push(whole(format!("has {} bytes, and the limit is {limit}", text.len()), "make it shorter"));
    }
    objections
}

pub fn by_rules(submission: &Submission) -> Vec<Objection> {
    submission.rules.refused.iter().flat_map(|refusal| refusal(submission)).collect()
}

/// For a judge that refuses code for files even where it never runs.
///
/// A statement that only moves a standard stream can go. Any other file is no stream unless a run has shown that.
pub fn files(&Submission { code, rules, .. }: &Submission) -> Vec<Objection> {
    let is_used = |word: &Range<usize>| {
        !["import", "#"].iter().any(|start| code.line_before(word.start).trim_start().starts_with(start))
    };
    let is_own = |name: &&str| {
        code.words(name).any(|word| ["class", "struct"].iter().any(|kind| code.before(word.start).ends_with(kind)))
    };
    let words = FILE_NAMES.split(' ').filter(|name| !is_own(name)).flat_map(|name| code.words(name)).filter(is_used);
    // In another language, these two are plain names.
    let made = code.words("File").filter(|word| code.before(code.path_start(word)).ends_with("new") && is_used(word));
    let helpers = code.words("Files").filter(|_| code.bare.contains("java.nio.file")).filter(is_used);
    let words = words.chain(made).chain(helpers);
    let redirects = rules.language.redirects_in(code);
    let can_go = |redirect: &&Redirect| {
        let is_whole_call = code.bare[redirect.range().clone()].contains("freopen")
            && code.semicolon_after(redirect.range().end).is_some();
        is_whole_call || ["", "{}"].contains(&&redirect.edits[0].text[..])
    };
    let objection = |word: Range<usize>| match redirects
        .iter()
        .filter(can_go)
        .find(|redirect| redirect.range().contains(&word.start))
    {
        Some(redirect) => redirect.objection(code),
        None => {
            let (what, advice) =
                (format!("uses `{}`", &code.text[word.clone()]), "delete that, and use only the standard streams");
            Objection::unmendable(Some(code.line(word.start)), what, advice)
        }
    };
    words.map(objection).collect()
}

pub fn system_calls(&Submission { code, .. }: &Submission) -> Vec<Objection> {
    let calls = SYSTEM_CALLS.into_iter().filter(|name| !code.defines(name)).flat_map(|name| code.calls(name));
    let objection = |name: Range<usize>| {
        Objection::unmendable(Some(code.line(name.start)), format!("calls `{}`", &code.text[name]), "delete that call")
    };
    calls.map(|call| objection(call.name)).collect()
}

pub fn emoji(&Submission { code, .. }: &Submission) -> Vec<Objection> {
    let lines = (1..).zip(code.text.lines()).filter(|(_, text)| text.chars().any(is_emoji));
    lines.map(|(line, _)| Objection::unmendable(Some(line), "has an emoji", "delete it")).collect()
}
