//! What a judge refuses by a source's text alone. The table of rules says which judge refuses what.

use super::objection::Objection;
use super::redirect::Redirect;
use crate::base::text::is_emoji;
use crate::base::Code;
use std::ops::Range;

const SYSTEM_CALLS: [&str; 6] = ["system", "popen", "fork", "execl", "execv", "ProcessBuilder"];
const FILE_NAMES: &str = "FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile \
                          fopen fopen_s freopen freopen_s fstream ifstream ofstream";

pub struct Submission<'a> {
    pub code: &'a Code<'a>,
    pub redirects: &'a [Redirect],
    /// The class that the judge starts.
    pub class: Option<&'a str>,
    /// The function that the judge calls, if it is not a whole program.
    pub function: Option<&'a str>,
}

pub type Refusal = fn(&Submission) -> Vec<Objection>;

/// For a judge that refuses code for files even where it never runs.
///
/// Code that only moves a standard stream can go. Any other file is no stream unless a run has shown that.
pub fn files(&Submission { code, redirects, .. }: &Submission) -> Vec<Objection> {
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
    let can_go = |word: &Range<usize>| {
        redirects.iter().find(|redirect| redirect.moves_a_stream() && redirect.range().contains(&word.start))
    };
    let objection = |word: Range<usize>| match can_go(&word) {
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
