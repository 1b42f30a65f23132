//! Reading by lines, and looking ahead without passing any.

use super::streams::read_lines;
use super::text::white_space;
use super::{Input, Result};
#[cfg(feature = "local")]
use crate::local::explain;

impl Input {
    /// A line without its line end. It may be empty. Linear in its length, and never panics.
    ///
    /// After a word it is the rest of that line, from the next word on. If only blanks are left
    /// there, it is the next line.
    ///
    /// ```
    /// let mut input = gridkit::Input::new("2\r\n  a b \r\n7 c d");
    /// assert_eq!(input.size("the count")?, 2);
    /// assert_eq!(input.line("a poem")?, "  a b ");
    /// assert_eq!(input.size("an age")?, 7);
    /// assert_eq!(input.line("a name")?, "c d");
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn line(&mut self, what: &str) -> Result<String> {
        let start = self.line;
        while self.line == start && white_space(self.rest()) > 0 {
            self.pass_white_space();
        }
        let rest = self.rest();
        let length = rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len());
        match String::from_utf8(rest[..length].to_vec()) {
            Ok(line) if !rest.is_empty() => {
                self.position += length;
                Ok(line)
            }
            Ok(_) => {
                #[cfg(feature = "local")]
                let what = explain::Word(what);
                Err(self.expected(what))
            }
            Err(cause) => {
                self.position += cause.utf8_error().valid_up_to();
                Err(self.expected(what))
            }
        }
    }

    /// Whether nothing but white space is left. That white space can still be read as lines.
    pub fn is_finished(&mut self) -> bool {
        self.peek().is_none()
    }

    /// The first byte of the next word.
    pub(crate) fn peek(&mut self) -> Option<u8> {
        // A word on a later line is still the next one, so each blank line is scanned only once.
        if self.peeked.0 <= self.line {
            self.peeked = self.find_next_word();
        }
        self.peeked.1
    }

    fn find_next_word(&mut self) -> (usize, Option<u8>) {
        let (mut line, mut distance) = (self.line, 0);
        while let length @ 1.. = white_space(&self.rest()[distance..]) {
            line += usize::from(self.rest()[distance] == b'\n');
            distance += length;
            if distance == self.rest().len() {
                // One byte before the position stays, to tell whether a line starts there.
                let done = self.position.saturating_sub(1);
                self.text.drain(..done);
                self.position -= done;
                self.read_ahead(line);
            }
        }
        (line, self.rest().get(distance).copied())
    }

    /// Makes the rest longer by `line` at least, and counts the new bytes.
    pub(crate) fn read_ahead(&mut self, line: usize) -> usize {
        let lines = if self.is_stdin { read_lines(line) } else { Vec::new() };
        self.text.extend_from_slice(&lines);
        lines.len()
    }
}
