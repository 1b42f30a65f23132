//! Reading an input, word by word.

use super::Result;
use std::any::type_name;
use std::collections::VecDeque;
use std::io::{BufRead, ErrorKind, Read};
use std::str::FromStr;

/// The most bytes of a line, or of a grid with no stated size. An endless input must not fill the memory.
pub(crate) const LONGEST: usize = 256 << 20;

/// The one reader that every solution shares. [`read!`](crate::read) is the short way to use it.
///
/// It holds one line at a time, so it can talk to an interactive judge. Only `is_finished`, `rows` and
/// `grid_of_rows` look further. Each `what` is a name for its errors, such as `"the height"`.
///
/// ```
/// let mut input = gridkit::Input::new("2\r\n  -7 end");
/// assert_eq!((input.size("the count")?, input.number::<i64>("the offset")?), (2, -7));
/// let error = input.number::<u8>("the age").unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 6: found 'end', expected the age (u8)");
/// # Ok::<(), gridkit::Error>(())
/// ```
pub struct Input {
    /// The current line, without its end. At the end of the input it is empty.
    pub(crate) text: String,
    pub(crate) position: usize,
    #[cfg(feature = "local")]
    pub(crate) line_number: usize,
    /// The lines after it that have arrived.
    ahead: VecDeque<String>,
    /// The end of the input, or why it cannot be read any further.
    pub(crate) end: Option<std::io::Result<()>>,
}

/// White space, and the marks with no width that web pages leave in a text.
#[inline]
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

impl Input {
    /// A reader of `bytes`.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        let mut input = Self { end: Some(Ok(())), ..Self::stdin() };
        match String::from_utf8(bytes.into()) {
            Ok(text) => {
                text.trim_end_matches('\x1a').split_inclusive('\n').for_each(|line| input.add_line(line.into()))
            }
            Err(_) => input.end = Some(Err(ErrorKind::InvalidData.into())),
        }
        input
    }

    pub(super) fn stdin() -> Self {
        Self {
            text: String::new(),
            position: 0,
            #[cfg(feature = "local")]
            line_number: 0,
            ahead: VecDeque::new(),
            end: None,
        }
    }

    /// A number that fits `T`. It may be an item of an array.
    pub fn number<T: FromStr>(&mut self, what: &str) -> Result<T> {
        self.parse(&[',', ']', '}'], |_| true).ok_or_else(|| self.wrong_word(what, type_name::<T>()))
    }

    /// `count` numbers that fit `T`, on any lines.
    pub fn numbers<T: FromStr>(&mut self, count: usize, what: &str) -> Result<Vec<T>> {
        (0..count).map(|_| self.number(what)).collect()
    }

    /// A count, a height or a width, from 0 to what an input can hold.
    pub fn size(&mut self, what: &str) -> Result<usize> {
        self.parse(&[',', ']', '}'], |&size| size <= LONGEST).ok_or_else(|| self.wrong_word(what, "0 to 268435456"))
    }

    /// A word as any type that can be parsed, such as `String` or `f64`.
    pub fn word<T: FromStr>(&mut self, what: &str) -> Result<T> {
        self.parse(&[], |_| true).ok_or_else(|| self.wrong_word(what, type_name::<T>()))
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
        self.skip_blanks();
        if self.rest().is_empty() && !self.next_line() {
            return Err(self.expected(what));
        }
        Ok(self.take_rest())
    }

    /// Whether nothing but blanks is left. Those can still be read as lines.
    pub fn is_finished(&mut self) -> bool {
        let has_word = |line: &str| !line.chars().all(is_blank);
        // From the back, a word that an earlier call has found is found again at once.
        let mut has_more = has_word(self.rest()) || self.ahead.iter().rev().any(|line| has_word(line));
        let mut held = 0;
        while !has_more && self.end.is_none() {
            let known = self.ahead.len();
            self.read_line(String::new());
            for line in self.ahead.range(known..) {
                has_more |= has_word(line);
                held += line.len() + std::mem::size_of::<String>();
            }
            if held > LONGEST {
                self.end = Some(Err(ErrorKind::OutOfMemory.into()));
            }
        }
        !has_more && matches!(self.end, Some(Ok(())))
    }

    /// Passes the next word if it is a valid `T`, and else stays before it. The word also ends at any of `stops`.
    #[inline]
    pub(super) fn parse<T: FromStr>(&mut self, stops: &[char], is_valid: fn(&T) -> bool) -> Option<T> {
        let word = self.next_word().split(|letter| is_blank(letter) || stops.contains(&letter)).next()?;
        let value = word.parse().ok().filter(|value| !word.is_empty() && is_valid(value))?;
        self.position += word.len();
        Some(value)
    }

    /// What is left of the current line.
    #[inline]
    pub(crate) fn rest(&self) -> &str {
        &self.text[self.position..]
    }

    pub(super) fn take_rest(&mut self) -> String {
        let rest = self.rest().to_owned();
        self.position = self.text.len();
        rest
    }

    /// Goes to the next word, and gives the rest of its line. That is empty only at the end.
    #[inline]
    pub(crate) fn next_word(&mut self) -> &str {
        self.skip_blanks();
        while self.rest().is_empty() && self.next_line() {
            self.skip_blanks();
        }
        self.rest()
    }

    #[inline]
    pub(super) fn skip_blanks(&mut self) {
        self.position = self.text.len() - self.rest().trim_start_matches(is_blank).len();
    }

    /// Goes to the start of the next line, and says whether there is one.
    pub(super) fn next_line(&mut self) -> bool {
        if self.ahead.is_empty() && self.end.is_none() {
            let passed = std::mem::take(&mut self.text);
            self.read_line(passed);
        }
        let line = self.ahead.pop_front();
        let has_line = line.is_some();
        self.text = line.unwrap_or_default();
        self.position = 0;
        #[cfg(feature = "local")]
        {
            self.line_number += usize::from(has_line);
        }
        has_line
    }

    /// It reuses the memory of `line`.
    fn read_line(&mut self, mut line: String) {
        line.clear();
        match std::io::stdin().lock().take(LONGEST as u64).read_line(&mut line) {
            Ok(_) if line.is_empty() || line == "\x1a" => self.end = Some(Ok(())),
            Ok(LONGEST) => self.end = Some(Err(ErrorKind::OutOfMemory.into())),
            Ok(_) => {
                self.end = (!line.ends_with('\n')).then_some(Ok(()));
                self.add_line(line);
            }
            Err(cause) => self.end = Some(Err(cause)),
        }
    }

    /// Editors may add a byte-order mark and a final Ctrl-Z, and may end a line with LF, CRLF or CR.
    fn add_line(&mut self, mut line: String) {
        line.truncate(line.trim_end_matches(['\n', '\r', '\x1a']).len());
        if line.starts_with('\u{feff}') || line.contains('\r') {
            line.trim_start_matches('\u{feff}').split('\r').for_each(|line| self.ahead.push_back(line.into()));
        } else {
            self.ahead.push_back(line);
        }
    }
}
