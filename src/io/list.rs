//! Lists, as judges, languages and blogs spell them.

use super::text::{is_word_end, white_space};
use super::{Input, Result};
#[cfg(feature = "local")]
use crate::local::explain;

impl Input {
    /// Reads an array in brackets or braces, and calls `item` for each of its items.
    ///
    /// ```
    /// let mut sum = 0;
    /// gridkit::Input::new("{1, 2,\n 3,}").array(|input| {
    ///     sum += input.number::<i32>("a term")?;
    ///     Ok(())
    /// })?;
    /// assert_eq!(sum, 6);
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn array(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if !matches!(self.next_word(), [b'[' | b'{', ..]) {
            return Err(self.expected("'[' to open an array"));
        }
        let mut list = List::open(self);
        while list.next(self, b"")?.is_some() {
            item(self)?;
        }
        Ok(())
    }
}

/// How a row of cells is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// `"ab"`, in an array.
    Item,
    /// `ab`
    Word,
    /// `a b`, up to the end of its line.
    Spaced,
}

/// A walk over the items of an array, or over plain rows.
pub struct List {
    /// The closing bracket of an array.
    close: Option<u8>,
    /// Where the array opened, or where the last plain row stood.
    line: usize,
    needs_comma: bool,
}

impl List {
    pub fn open(input: &mut Input) -> Self {
        let close = match input.peek() {
            Some(b'[') => b']',
            Some(b'{') => b'}',
            _ => return Self { close: None, line: 0, needs_comma: false },
        };
        input.next_word();
        input.position += 1;
        Self { close: Some(close), line: input.line, needs_comma: false }
    }

    /// Moves to the next item, or past the end of the list. A plain row may start with any of `symbols`.
    pub fn next(&mut self, input: &mut Input, symbols: &[u8]) -> Result<Option<Spelling>> {
        match self.close {
            Some(close) => self.next_item(input, close),
            None => Ok(self.next_row(input, symbols)),
        }
    }

    fn next_item(&mut self, input: &mut Input, close: u8) -> Result<Option<Spelling>> {
        if self.needs_comma && input.next_word().starts_with(b",") {
            input.position += 1;
            self.needs_comma = false;
        }
        match *input.next_word() {
            [byte, ..] if byte == close => {
                input.position += 1 + usize::from(matches!(input.rest(), [_, b';', ..]));
                Ok(None)
            }
            [_, ..] if !self.needs_comma => {
                self.needs_comma = true;
                Ok(Some(Spelling::Item))
            }
            #[cfg(feature = "local")]
            [] => Err(explain::unclosed_array(input, self.line, close)),
            _ => Err(input.expected("',' or the end of the array")),
        }
    }

    fn next_row(&mut self, input: &mut Input, symbols: &[u8]) -> Option<Spelling> {
        input.next_row(symbols);
        let starts_line = self.line != input.line;
        self.line = input.line;
        match input.rest() {
            [] => None,
            rest if starts_line && is_spaced(rest) => Some(Spelling::Spaced),
            _ => Some(Spelling::Word),
        }
    }
}

/// Whether the line that `text` starts with has several words, each of one byte.
fn is_spaced(mut text: &[u8]) -> bool {
    let mut words = 0;
    while !matches!(text, [] | [b'\n', ..]) {
        let blank = white_space(text);
        text = &text[blank.max(1)..];
        if blank == 0 && !is_word_end(text) {
            return false;
        }
        words += usize::from(blank == 0);
    }
    words > 1
}

/// The length of the quotation mark that `text` starts with, or 0.
pub fn quote(text: &[u8]) -> usize {
    match text {
        [b'"' | b'\'' | b'`', ..] => 1,
        [0xe2, 0x80, 0x98..=0x9f | 0xb2 | 0xb3, ..] => 3,
        _ => 0,
    }
}
