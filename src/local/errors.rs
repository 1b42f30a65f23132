//! The wording of what is wrong with an input: its line, its column, and advice.

use crate::io::source::is_blank;
use crate::io::{Error, Input};
use std::fmt::Display;
use std::io::ErrorKind;

const NOT_UTF8: &str = "it cannot be read as UTF-8; if it is UTF-16 or CP949, save it as UTF-8";

/// How many line ends come before a place in the reader's text. Each is counted once, however many errors are made.
#[derive(Clone, Copy, Default)]
pub(crate) struct LineCount {
    position: usize,
    lines: usize,
}

impl Input {
    /// An error on the current line, for a rule of the problem's own.
    pub fn error(&self, message: &str) -> Error {
        Error(format!("line {}: {message}", self.line_number().max(1)))
    }

    /// The error for the word that stands here, or for the end of the input.
    pub(crate) fn expected(&self, what: impl Display) -> Error {
        let word: String = first_word(self.rest()).chars().take(40).collect();
        let cause = match self.end.as_ref().filter(|_| word.is_empty()) {
            None => return self.found(format!("'{word}', expected {what}")),
            Some(Ok(())) => return self.error(&format!("{what} is missing: the input ends, expected more text")),
            Some(Err(cause)) if cause.kind() == ErrorKind::InvalidData => NOT_UTF8.into(),
            Some(Err(cause)) if cause.kind() == ErrorKind::OutOfMemory => "it has over 256 MiB".into(),
            Some(Err(cause)) => format!("the input cannot be read: {cause}"),
        };
        Error(format!("line {}: expected {what}, but {cause}", self.line_number() + 1))
    }

    /// Like `expected`, with the `rule` that the word breaks.
    pub(crate) fn wrong_word(&self, what: &str, rule: &str) -> Error {
        if self.rest().is_empty() {
            return self.expected(what);
        }
        self.expected(format!("{what} ({rule})"))
    }

    /// The error for a row that stops here, after `length` cells, and should have `width`.
    pub(crate) fn wrong_row(&self, what: impl Display, length: usize, width: usize, symbols: &[u8]) -> Error {
        match self.rest().chars().next() {
            // Its code tells a letter from a symbol that looks the same.
            Some(letter) if !is_blank(letter) => {
                let symbols = String::from_iter((1..128).filter(|byte| symbols.contains(byte)).map(char::from));
                self.found(format!("'{letter}' (U+{:04X}), expected one of {symbols}", u32::from(letter)))
            }
            None => self.expected(what),
            _ => self.wrong_length(what, length, width),
        }
    }

    pub(crate) fn wrong_length(&self, what: impl Display, length: usize, width: usize) -> Error {
        self.error(&format!("{what} has length {length}, expected {width}"))
    }

    /// Advice for a `number_grid` that starts here, in case it fails.
    pub(crate) fn advice_on_digits(&mut self, count: usize, width: usize) -> &'static str {
        let first = if count > 0 { first_word(self.next_word()) } else { "" };
        if width > 1 && first.len() == width && first.bytes().all(|byte| byte.is_ascii_digit()) {
            "; if each digit is a cell, read the grid with `digit_grid`"
        } else {
            ""
        }
    }

    /// That of the current line. At the end of the input, that of the last.
    pub(crate) fn line_number(&self) -> usize {
        let (before, position) = (self.counted.get(), self.position.min(self.text.len().saturating_sub(1)));
        // The reader goes back only inside a line.
        let passed = &self.text.as_bytes()[before.position.min(position)..position];
        let lines = before.lines + passed.iter().filter(|&&byte| byte == b'\n').count();
        self.counted.set(LineCount { position, lines });
        lines
    }

    /// Keeps the line number right when the first `length` bytes of the text go.
    pub(crate) fn count_before_dropping(&mut self, length: usize) {
        let lines = self.line_number();
        self.counted.set(LineCount { position: self.counted.get().position - length, lines });
    }

    fn found(&self, text: String) -> Error {
        let before = self.text[..self.position].rsplit('\n').next().unwrap_or_default();
        let after = self.rest().split('\n').next().unwrap_or_default();
        // UTF-16 with no byte-order mark can pass for UTF-8, with many zero bytes.
        let text =
            if before.contains('\0') || after.contains('\0') { format!("a zero byte: {NOT_UTF8}") } else { text };
        let (line, column) = (self.line_number(), before.chars().count() + 1);
        Error(format!("line {line}, column {column}: found {}", text.replace(char::is_control, "?")))
    }
}

fn first_word(text: &str) -> &str {
    text.split(is_blank).next().unwrap_or_default()
}
