//! Making any text safe to print, and fit to compare. The golden test includes this file.

use std::borrow::Borrow;

const EXCERPT_LINES: usize = 110;
const EXCERPT_BYTES: usize = 11_000;

/// `bytes` with an escape for each control character and each invisible one.
pub fn printable(bytes: &[u8]) -> String {
    let spell = |character: char| match character {
        '\'' | '"' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    String::from_utf8_lossy(bytes).chars().map(spell).collect()
}

/// Like `printable`, for a message: lines stay lines, and a path with odd spaces or accents can still be copied.
pub fn printable_lines(bytes: &[u8]) -> String {
    let is_obeyed =
        |letter: char| letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spell = |letter: char| if is_obeyed(letter) { letter.escape_debug().to_string() } else { letter.to_string() };
    by_line(bytes, |line| line.chars().map(spell).collect())
}

fn by_line(bytes: &[u8], show: impl Fn(&str) -> String) -> String {
    String::from_utf8_lossy(bytes).replace('\t', "    ").lines().map(show).collect::<Vec<_>>().join("\n")
}

/// Each line of `text` indented, and after a line break.
pub fn indent(text: &str) -> String {
    text.lines().fold(String::new(), |all, line| all + "\n    " + line)
}

/// An input or an output, indented, and cut if it would flood the screen.
pub fn excerpt(text: &[u8]) -> String {
    let lines = text.split_inclusive(|&byte| byte == b'\n').take(EXCERPT_LINES);
    let length = lines.map(<[u8]>::len).sum::<usize>().min(EXCERPT_BYTES);
    let rest = match text.len() - length {
        0 if length == 0 => "(nothing)".into(),
        0 => String::new(),
        more => format!("\n… and {more} more bytes"),
    };
    indent(&(by_line(&text[..length], |line| printable(line.as_bytes())) + &rest))
}

/// Whether it is small enough to be shown beside a verdict.
pub fn is_short(text: &[u8]) -> bool {
    text.len() <= 600 && text.split(|&byte| byte == b'\n').count() <= 20
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The number of the line that `offset` is on.
pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

pub fn is_blank(text: &[u8]) -> bool {
    text.iter().all(u8::is_ascii_whitespace)
}

/// The first twenty of `names`, with commas.
pub fn listed(names: &[String]) -> String {
    let shown = &names[..names.len().min(20)];
    shown.join(", ") + if shown.len() < names.len() { ", …" } else { "" }
}

pub fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// `a, b or c`
pub fn alternatives(words: &[&str]) -> String {
    joined(words, "or")
}

/// `words` with commas, and with `conjunction` before the last.
pub fn joined(words: &[impl Borrow<str>], conjunction: &str) -> String {
    match words.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {}", others.join(", "), last.borrow()),
        _ => words.concat(),
    }
}

/// `text` with LF for each CRLF.
pub fn without_crlf(text: Vec<u8>) -> Vec<u8> {
    if !text.contains(&b'\r') {
        return text;
    }
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines
        .flat_map(|line| line.strip_suffix(b"\r\n").map_or([line, b""], |line| [line, b"\n"]))
        .flatten()
        .copied()
        .collect()
}

/// Among the older symbols, only the common ones that are drawn in colour count. So `★` does not.
pub fn is_emoji(letter: char) -> bool {
    letter >= '\u{1f000}' || "\u{fe0f}⌛⏰☕⚡⚪⚫⛔✅✊✋✨❌❓❗➕➖⬛⬜⭐⭕".contains(letter)
}

/// The letters of `text`, in lower case.
pub fn letters(text: &str) -> String {
    text.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).collect()
}

/// `text` without what judges overlook: the kind of line end, trailing blanks, final blank lines.
pub fn tidy(text: &[u8]) -> Vec<u8> {
    let mut tidy = Vec::with_capacity(text.len());
    for (index, &byte) in text.iter().enumerate() {
        match byte {
            b'\r' if matches!(text.get(index + 1), Some(b'\n')) => {}
            b'\r' | b'\n' => {
                while let Some(b' ' | b'\t') = tidy.last() {
                    tidy.pop();
                }
                tidy.push(b'\n');
            }
            _ => tidy.push(byte),
        }
    }
    while let Some(b' ' | b'\t' | b'\n') = tidy.last() {
        tidy.pop();
    }
    tidy
}
