//! Lists, as judges, languages and blogs spell them.

use super::error::Fault;
use super::text::{self, Spelling};
use super::{Input, Result};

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
        let mut list = List::open(self);
        if !list.is_array() {
            return self.fail(Fault::Expected("'[' to open an array"));
        }
        while list.next(self)?.is_some() {
            item(self)?;
        }
        Ok(())
    }
}

/// A walk over the items of an array, or over plain rows.
pub struct List {
    // The closing bracket of an array.
    close: Option<u8>,
    // Where the array opened, or where the last plain row stood.
    line: usize,
    needs_comma: bool,
}

impl List {
    pub fn is_array(&self) -> bool {
        self.close.is_some()
    }

    pub fn open(input: &mut Input) -> Self {
        let close = match input.next_word() {
            [b'[', ..] => b']',
            [b'{', ..] => b'}',
            _ => return Self { close: None, line: 0, needs_comma: false },
        };
        input.position += 1;
        Self { close: Some(close), line: input.line, needs_comma: false }
    }

    /// Moves to the next item, or past the end of the list.
    pub fn next(&mut self, input: &mut Input) -> Result<Option<Spelling>> {
        loop {
            let next = input.next_word().first().copied();
            let Some(close) = self.close else {
                let starts_line = self.line != input.line;
                self.line = input.line;
                let spaced = starts_line && is_spaced(input.rest());
                return Ok(next.map(|_| if spaced { Spelling::Spaced } else { Spelling::Word }));
            };
            match (next, self.needs_comma) {
                (None, _) => return input.fail(Fault::Unclosed { line: self.line, close }),
                (Some(byte), _) if byte == close => {
                    input.position += 1 + usize::from(matches!(input.rest(), [_, b';', ..]));
                    return Ok(None);
                }
                (Some(b','), true) => {
                    input.position += 1;
                    self.needs_comma = false;
                }
                (_, true) => return input.fail(Fault::Expected("',' or the end of the array")),
                (_, false) => {
                    self.needs_comma = true;
                    return Ok(Some(Spelling::Item));
                }
            }
        }
    }
}

/// Whether the line that `text` starts with has several words, each of one character.
fn is_spaced(mut text: &[u8]) -> bool {
    let mut words = 0;
    while text.first().is_some_and(|&byte| !text::is_line_end(byte)) {
        let blank = text::blank(text);
        text = &text[blank.max(1)..];
        if blank == 0 && !text::is_break(text) {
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
