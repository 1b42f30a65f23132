//! Looking at a source in any language, past its comments and strings.

use super::text::is_word_character;
use super::tokens;
use std::ops::Range;

pub const CASE_FILE: &str = "case.in";
pub const DISCARDED_FILE: &str = "discarded.out";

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
}

/// A name and the parentheses after it.
pub struct Call {
    pub name: Range<usize>,
    pub arguments: Vec<Range<usize>>,
    pub end: usize,
}

/// A change that keeps a solution on the standard streams.
pub struct Redirect {
    pub range: Range<usize>,
    pub replacement: String,
    /// Whether the judge would run the code as it was, and so fail it.
    pub is_live: bool,
}

impl Redirect {
    /// Makes the file name in `range` that of the case.
    pub fn to_case(range: Range<usize>, is_live: bool) -> Self {
        Self { range, replacement: format!("{CASE_FILE:?}"), is_live }
    }

    /// Makes the file name in `range` that of a file that goes away, so that none of the user's is overwritten.
    pub fn to_nowhere(range: Range<usize>, is_live: bool) -> Self {
        Self { range, replacement: format!("{DISCARDED_FILE:?}"), is_live }
    }
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        if syntax == Syntax::Rust {
            return Self { text, bare: tokens::bare(text) };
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
            bare += &rest[..kept];
            bare.extend(rest[kept..length].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            rest = &rest[length..];
        }
        Self { text, bare }
    }

    /// Where `name` stands as a whole word.
    pub fn words<'b>(&'b self, name: &'b str) -> impl Iterator<Item = Range<usize>> + 'b {
        let found = self.bare.match_indices(name).map(|(start, name)| start..start + name.len());
        found.filter(|word| {
            !self.bare[..word.start].ends_with(is_word_character)
                && !self.bare[word.end..].starts_with(is_word_character)
        })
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

    /// Whether a function of this name has a body, as C++ and Java write one.
    pub fn declares(&self, name: &str) -> bool {
        self.calls(name)
            .any(|call| ["{", "throws", "noexcept", "->"].iter().any(|next| self.after(call.end).starts_with(next)))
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
