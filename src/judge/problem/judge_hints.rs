//! The judge of a file with no header: from a link in a comment, or else from the nearest name in its path.

use super::judges::{self, Judge};
use crate::base::{files, Code};
use std::path::Path;

pub fn by_link(code: &Code) -> Option<&'static Judge> {
    only(&linked(code))
}

/// The judge, and the name in `path` that has it.
pub fn by_path(path: &Path) -> Option<(&'static Judge, String)> {
    // A user's own name says nothing of a judge.
    let (path, home) = (files::identity(path), files::home().map(|home| files::identity(&home)));
    let names = path.ancestors().take_while(|folder| Some(*folder) != home.as_deref()).map(files::name);
    let (judges, name) = names.map(|name| (named_in(&name), name)).find(|(judges, _)| !judges.is_empty())?;
    Some((only(&judges)?, name))
}

/// A place that names two judges names none.
fn only(judges: &[&'static Judge]) -> Option<&'static Judge> {
    judges.first().copied().filter(|first| judges.iter().all(|other| other == first))
}

fn linked(code: &Code) -> Vec<&'static Judge> {
    // A string that starts its line is a comment in Python.
    let is_value = |start: usize| !code.line_before(start).trim_start_matches(['"', '\'', ' ', '\t']).is_empty();
    let values: Vec<_> = code.strings().filter(|string| is_value(string.start)).collect();
    let is_in_comment = |at: usize| code.bare.as_bytes()[at] == b' ' && !values.iter().any(|value| value.contains(&at));
    let is_linked = |host: &&str| code.text.match_indices(host).any(|(at, _)| is_in_comment(at));
    judges::ALL.into_iter().filter(|judge| judge.hosts.iter().any(is_linked)).collect()
}

/// The judges that stand in `text` as a word. A digit or a capital may end one, as in `Boj1000` or `BOJGold`.
fn named_in(text: &str) -> Vec<&'static Judge> {
    let text = decomposed(text).replace(['_', '-'], " ");
    let is_inside_word = |at: usize| {
        text[..at].chars().next_back().zip(text[at..].chars().next()).is_some_and(|(last, next)| {
            let is_one_script = last.is_alphabetic() && next.is_alphabetic() && last.is_ascii() == next.is_ascii();
            let is_next_small = text[at..].chars().nth(1).is_some_and(|it| it.is_lowercase() || it.is_ascii_digit());
            is_one_script && !(next.is_uppercase() && (last.is_lowercase() || is_next_small))
        })
    };
    let is_word = |(at, name): (usize, &str)| !is_inside_word(at) && !is_inside_word(at + name.len());
    let is_there = |name: &&str| text.to_ascii_lowercase().match_indices(&decomposed(name)).any(is_word);
    judges::ALL.into_iter().filter(|judge| judge.is_known() && judge.names.iter().any(is_there)).collect()
}

/// `text` with each Hangul syllable as its two or three letters, which is how macOS may store a name.
fn decomposed(text: &str) -> String {
    let letters = |letter: char| match letter as u32 {
        code @ 0xac00..=0xd7a3 => {
            let index = code - 0xac00;
            let all = [0x1100 + index / 588, 0x1161 + index % 588 / 28, 0x11a7 + index % 28];
            all[..if index % 28 == 0 { 2 } else { 3 }].to_vec()
        }
        code => vec![code],
    };
    text.chars().flat_map(letters).filter_map(char::from_u32).collect()
}
