//! Looking at a source in any language, past its comments and strings.

use super::text::{is_word_character, line_at};
use super::tokens;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Braces,
    Python,
    Rust,
}

pub struct Code<'a> {
    pub text: &'a str,
    /// The text with spaces for its comments and the insides of its strings. Every offset is the same.
    pub bare: String,
    pub syntax: Syntax,
}

/// A name and the parentheses after it.
pub struct Call {
    pub name: Range<usize>,
    pub arguments: Vec<Range<usize>>,
    pub end: usize,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        if syntax == Syntax::Rust {
            return Self { text, bare: tokens::bare(text), syntax };
        }
        let (mut bare, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let Some((length, quote)) = hidden(rest, syntax) else {
                bare.push(first);
                rest = &rest[first.len_utf8()..];
                continue;
            };
            // A JavaScript template may hold code.
            let kept = if quote == "`" && rest[..length].contains("${") { length } else { quote.len() };
            let is_formatted = syntax == Syntax::Python
                && !quote.is_empty()
                && bare.trim_end_matches(['r', 'R']).ends_with(['f', 'F']);
            bare += &rest[..kept];
            bare += &blanked(&rest[kept..length], is_formatted);
            rest = &rest[length..];
        }
        Self { text, bare, syntax }
    }

    /// Where `name` stands as a whole word.
    pub fn words<'b>(&'b self, name: &'b str) -> impl Iterator<Item = Range<usize>> + 'b {
        let found = self.bare.match_indices(name).map(|(start, name)| start..start + name.len());
        found.filter(|word| {
            !self.bare[..word.start].ends_with(is_word_character)
                && !self.bare[word.end..].starts_with(is_word_character)
        })
    }

    pub fn has_word(&self, name: &str) -> bool {
        self.words(name).next().is_some()
    }

    /// The word after `offset` and any blanks. It is empty if something else stands there.
    pub fn word_after(&self, offset: usize) -> Range<usize> {
        let rest = self.after(offset);
        self.bare.len() - rest.len()..self.bare.len() - rest.trim_start_matches(is_word_character).len()
    }

    /// Where `name` starts, with such as `java.io.` or `std::` before it.
    pub fn path_start(&self, name: &Range<usize>) -> usize {
        let mut before = &self.bare[..name.start];
        while let Some(rest) = before.strip_suffix('.').or(before.strip_suffix("::")) {
            before = rest.trim_end_matches(is_word_character);
        }
        before.len()
    }

    /// The insides of the strings, each up to the next quote of its kind.
    pub fn strings(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        let inside = |(at, quote): (usize, &str)| Some(at + 1..at + 1 + self.text[at + 1..].find(quote)?);
        self.bare.match_indices(['"', '\'', '`']).filter_map(inside)
    }

    /// How many braces are open at `offset`.
    pub fn depth(&self, offset: usize) -> usize {
        self.bare[..offset].matches('{').count().saturating_sub(self.bare[..offset].matches('}').count())
    }

    pub fn has_call(&self, name: &str) -> bool {
        self.calls(name).next().is_some()
    }

    /// The end of the outermost block that follows `offset`.
    pub fn block_end(&self, offset: usize) -> Option<usize> {
        self.bare[offset..].match_indices('}').map(|(end, _)| offset + end + 1).find(|&end| self.depth(end) == 0)
    }

    pub fn line(&self, offset: usize) -> usize {
        line_at(self.text, offset)
    }

    /// What stands before `offset` on its line.
    pub fn line_before(&self, offset: usize) -> &str {
        self.bare[..offset].rsplit('\n').next().unwrap_or_default()
    }

    pub fn before(&self, offset: usize) -> &str {
        self.bare[..offset].trim_end()
    }

    pub fn after(&self, offset: usize) -> &str {
        self.bare[offset..].trim_start()
    }

    pub fn calls<'b>(&'b self, name: &'b str) -> impl Iterator<Item = Call> + 'b {
        self.words(name).filter_map(|name| self.call(name))
    }

    /// The parentheses that follow `name`, if any do.
    pub fn call(&self, name: Range<usize>) -> Option<Call> {
        let first = self.bare.len() - self.after(name.end).strip_prefix('(')?.len();
        let (mut start, mut depth, mut arguments) = (first, 0, Vec::new());
        for (at, byte) in self.bare.bytes().enumerate().skip(first) {
            match (byte, depth) {
                (b',' | b')', 0) => {
                    arguments.push(start..at);
                    start = at + 1;
                    if byte == b')' {
                        return Some(Call { name, arguments, end: start });
                    }
                }
                (b'(' | b'[' | b'{', _) => depth += 1,
                (b')' | b']' | b'}', _) => depth -= 1,
                _ => {}
            }
        }
        None
    }

    /// The functions of this name that have a body, as C++ and Java write one.
    pub fn definitions<'b>(&'b self, name: &'b str) -> impl Iterator<Item = Call> + 'b {
        let body_starts = ["{", "throws", "noexcept", "->"];
        self.calls(name).filter(move |call| body_starts.iter().any(|start| self.after(call.end).starts_with(start)))
    }

    pub fn defines(&self, name: &str) -> bool {
        self.definitions(name).next().is_some()
    }

    /// The end of the `;` that follows `offset` at once, if one does.
    pub fn semicolon_after(&self, offset: usize) -> Option<usize> {
        self.after(offset).strip_prefix(';').map(|rest| self.bare.len() - rest.len())
    }

    /// Whether `name` is somewhere given a value that starts with `start`.
    pub fn assigns(&self, name: &str, start: &str) -> bool {
        let value = |word: Range<usize>| self.after(word.end).strip_prefix('=');
        !name.is_empty() && self.words(name).filter_map(value).any(|value| value.trim_start().starts_with(start))
    }

    /// The text of `range` as it is written.
    pub fn written(&self, range: &Range<usize>) -> &str {
        self.text[range.clone()].trim()
    }
}

/// Spaces for all of `text` but its line ends. In an f-string, the names between braces stay too.
fn blanked(text: &str, is_formatted: bool) -> String {
    let mut is_code = false;
    let blank = |byte: u8| {
        // So `{{` opens nothing.
        is_code = is_formatted && byte != b'}' && is_code != (byte == b'{');
        let is_kept = byte == b'\n' || is_code && (byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
        if is_kept {
            char::from(byte)
        } else {
            ' '
        }
    };
    text.bytes().map(blank).collect()
}

/// The length of the comment or string that `text` starts with, and a string's opening quote.
fn hidden(text: &str, syntax: Syntax) -> Option<(usize, &'static str)> {
    let line = || text.find('\n').unwrap_or(text.len());
    if text.starts_with(if syntax == Syntax::Python { "#" } else { "//" }) {
        return Some((line(), ""));
    }
    if syntax == Syntax::Braces && text.starts_with("/*") {
        return Some((text[2..].find("*/").map_or(text.len(), |end| end + 4), ""));
    }
    let quote = ["\"\"\"", "'''", "`", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))?;
    let is_one_line = quote == "\"" || quote == "'";
    let (bytes, mut at) = (text.as_bytes(), quote.len());
    while at < bytes.len() && !(is_one_line && bytes[at] == b'\n') {
        if bytes[at..].starts_with(quote.as_bytes()) {
            return Some((at + quote.len(), quote));
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    // A quote that is never closed is something else, such as a digit separator.
    None
}
