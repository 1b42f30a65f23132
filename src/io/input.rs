//! Reading an input, word by word or line by line.

use super::source::{is_blank, LONGEST};
use super::Result;
use std::any::type_name;
use std::io::ErrorKind;
use std::str::FromStr;

/// The one reader that every solution shares. [`read!`](crate::read) is the short way to use it.
///
/// It reads ahead through the lines that have arrived, so a solution cannot also read `stdin()` by itself. It waits only for
/// the line that it needs, so it can talk to an interactive judge. Each `what` is a name for its errors.
///
/// ```
/// let mut input = gridkit::Input::new("2\r\n  -7 end");
/// assert_eq!((input.size("the count")?, input.number::<i64>("the offset")?), (2, -7));
/// let error = input.number::<u8>("the age").unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 6: found 'end', expected the age (u8)");
/// # Ok::<(), gridkit::Error>(())
/// ```
pub struct Input {
    /// The end of the line before, and then whole lines. Each ends with LF.
    pub(crate) text: String,
    pub(crate) position: usize,
    /// The last line number that was worked out.
    #[cfg(feature = "local")]
    pub(crate) counted: std::cell::Cell<crate::local::errors::LineCount>,
    /// The end of the input, or why it cannot be read any further.
    pub(crate) end: Option<std::io::Result<()>>,
}

impl Input {
    /// A reader of `bytes`.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        let lines = String::from_utf8(bytes.into()).map_err(|_| ErrorKind::InvalidData.into());
        let mut input = Self::stdin();
        input.append(lines);
        input.end.get_or_insert(Ok(()));
        input
    }

    pub(super) fn stdin() -> Self {
        Self {
            text: String::new(),
            position: 0,
            #[cfg(feature = "local")]
            counted: Default::default(),
            end: None,
        }
    }

    /// A number that fits `T`. It may be an item of an array.
    pub fn number<T: FromStr>(&mut self, what: &str) -> Result<T> {
        self.parse(true, |_| true).ok_or_else(|| self.wrong_word(what, type_name::<T>()))
    }

    /// `count` numbers that fit `T`, on any lines.
    pub fn numbers<T: FromStr>(&mut self, count: usize, what: &str) -> Result<Vec<T>> {
        let mut numbers = Vec::new();
        for _ in 0..count {
            numbers.push(self.number(what)?);
        }
        Ok(numbers)
    }

    /// A count, a height or a width, from 0 to what an input can hold.
    pub fn size(&mut self, what: &str) -> Result<usize> {
        self.parse(true, |&size| size <= LONGEST).ok_or_else(|| self.wrong_word(what, "0 to 268435456"))
    }

    /// A word as any type that can be parsed, such as `String` or `f64`.
    pub fn word<T: FromStr>(&mut self, what: &str) -> Result<T> {
        self.parse(false, |_| true).ok_or_else(|| self.wrong_word(what, type_name::<T>()))
    }

    /// The rest of this line, from its next word on. If only blanks are left, the next line, which may be empty.
    ///
    /// ```
    /// let mut input = gridkit::Input::new("2\r\n  a b \r\n7 c d");
    /// assert_eq!((input.size("the count")?, input.line("a poem")?), (2, "  a b ".into()));
    /// assert_eq!((input.size("an age")?, input.line("a name")?), (7, "c d".into()));
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn line(&mut self, what: &str) -> Result<String> {
        self.take_line().ok_or_else(|| self.expected(what))
    }

    /// Every [`line`](Self::line) that is left, as it is written. Blank lines count too.
    ///
    /// ```
    /// assert_eq!(gridkit::Input::new("a b\n\n  \n").lines()?, ["a b", "", "  "]);
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn lines(&mut self) -> Result<Vec<String>> {
        let lines = std::iter::from_fn(|| self.take_line()).collect();
        self.is_finished().then_some(lines).ok_or_else(|| self.expected("a line"))
    }

    /// Whether nothing but blanks is left. It waits for the next word, and passes nothing.
    pub fn is_finished(&mut self) -> bool {
        let mut blanks = 0;
        while !has_word(&self.rest()[blanks..]) {
            if let Some(end) = &self.end {
                return end.is_ok();
            }
            blanks = self.rest().len();
            self.refill();
        }
        false
    }

    /// Passes the next word if it is a valid `T`, and else stays before it. A comma or a bracket ends one `in_array`.
    ///
    /// Most words are numbers with one space or line end on each side. Bytes are quicker than letters for those. The
    /// bytes from `-` to `9` are the sign, the point, the digits and `/`, which `T` then takes or refuses.
    #[inline]
    pub(super) fn parse<T: FromStr>(&mut self, in_array: bool, is_valid: fn(&T) -> bool) -> Option<T> {
        let is_gap = |at| matches!(self.text.as_bytes().get(at), Some(b' ' | b'\n'));
        let start = self.position + usize::from(is_gap(self.position));
        let mut length = self.text.as_bytes()[start..].iter().take_while(|byte| matches!(byte, b'-'..=b'9')).count();
        if length > 0 && is_gap(start + length) {
            self.position = start;
        } else {
            let ends_word = |letter| is_blank(letter) || in_array && matches!(letter, ',' | ']' | '}');
            length = self.next_row(false).find(ends_word).filter(|&length| length > 0)?;
        }
        let value = self.text[self.position..self.position + length].parse().ok().filter(is_valid)?;
        self.position += length;
        Some(value)
    }

    /// What has arrived and is not yet passed.
    #[inline]
    pub(crate) fn rest(&self) -> &str {
        &self.text[self.position..]
    }

    /// Goes to the next word, and gives the `rest`. That is empty only at the end.
    #[inline]
    pub(crate) fn next_word(&mut self) -> &str {
        self.next_row(false)
    }

    /// Like `next_word`. If spaces are cells, a row may also start with one at the start of a line.
    pub(super) fn next_row(&mut self, has_spaces: bool) -> &str {
        loop {
            match self.rest().chars().next() {
                Some(' ') if has_spaces && self.text[..self.position].ends_with('\n') => return self.rest(),
                Some(letter) if is_blank(letter) => self.position += letter.len_utf8(),
                None if self.end.is_none() => self.refill(),
                _ => return self.rest(),
            }
        }
    }

    fn take_line(&mut self) -> Option<String> {
        let rest = self.rest().trim_start_matches(|letter| letter != '\n' && is_blank(letter));
        self.position = self.text.len() - rest.len();
        if matches!(self.rest(), "" | "\n") && self.end.is_none() {
            self.refill();
        }
        self.position += usize::from(self.rest().starts_with('\n'));
        (!self.rest().is_empty()).then(|| self.take_rest_of_line())
    }

    pub(super) fn take_rest_of_line(&mut self) -> String {
        let line = self.rest().split('\n').next().unwrap_or_default().to_owned();
        self.position += line.len();
        line
    }
}

/// It looks from both ends, since many blanks may come before or after the word.
fn has_word(text: &str) -> bool {
    text.chars().zip(text.chars().rev()).any(|(front, back)| !is_blank(front) || !is_blank(back))
}
