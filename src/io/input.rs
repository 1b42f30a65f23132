//! Reading an input, word by word.

use super::streams::read_lines;
use super::text::{white_space, with_lf, word};
use super::{Error, Integer, Result};
#[cfg(feature = "local")]
use crate::local::{explain, spelling};
use std::num::NonZeroUsize;
use std::str::FromStr;

/// The one reader that every solution shares.
///
/// It never waits for more than the line that it needs, so it can talk to an interactive judge. It
/// takes any line ends and blanks, and its errors name the line and the cause. Each `what` is a name
/// for those errors, such as `"the height"`.
///
/// ```
/// let mut input = gridkit::Input::new("2\r\n  -7 0.5");
/// assert_eq!(input.size("the count")?, 2);
/// assert_eq!(input.number::<i64>("the offset")?, -7);
/// assert_eq!(input.word::<f64>("the ratio")?, 0.5);
/// assert!(input.is_finished());
/// # Ok::<(), gridkit::Error>(())
/// ```
pub struct Input {
    /// Whole lines, so that no word is cut in two. They end in LF, never in CR.
    pub(crate) text: Vec<u8>,
    pub(crate) position: usize,
    /// The number of the line at `position`. Reading starts at the end of an empty line 0.
    pub(crate) line: usize,
    /// The line and the first byte of the word that `peek` last found.
    pub(crate) peeked: (usize, Option<u8>),
    pub(crate) is_stdin: bool,
}

impl Input {
    /// A reader of `bytes`.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        #[cfg(feature = "local")]
        let bytes = spelling::decode(bytes);
        let mut input = Self { is_stdin: false, ..Self::stdin() };
        input.text.extend(with_lf(&bytes));
        input
    }

    pub(crate) fn stdin() -> Self {
        Self { text: vec![b'\n'], position: 0, line: 0, peeked: (0, None), is_stdin: true }
    }

    /// A whole number that fits `T`.
    pub fn number<T: Integer>(&mut self, what: &str) -> Result<T> {
        #[cfg(feature = "local")]
        let what = explain::Number::of::<T>(what);
        self.parse(b",]}").ok_or_else(|| self.expected(what))
    }

    /// `count` whole numbers that fit `T`, on any lines. O(count), and never panics.
    ///
    /// ```
    /// let mut input = gridkit::Input::new("3 1\n4");
    /// assert_eq!(input.numbers::<u8>(3, "a weight")?, [3, 1, 4]);
    /// assert!(input.numbers::<u8>(1, "a weight").is_err());
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn numbers<T: Integer>(&mut self, count: usize, what: &str) -> Result<Vec<T>> {
        (0..count).map(|_| self.number(what)).collect()
    }

    /// A height or a width: at least 1, and no more than an input can hold.
    ///
    /// Read a count that may be 0 with [`number`](Self::number).
    pub fn size(&mut self, what: &str) -> Result<usize> {
        #[cfg(feature = "local")]
        explain::check_size(self, what)?;
        self.parse(b",]}").map(NonZeroUsize::get).ok_or_else(|| self.expected(what))
    }

    /// A word as any type that can be parsed, such as `String` or `f64`.
    pub fn word<T: FromStr>(&mut self, what: &str) -> Result<T> {
        self.word_before(b"", what)
    }

    /// A word that also ends at any of `stops`.
    pub(crate) fn word_before<T: FromStr>(&mut self, stops: &[u8], what: &str) -> Result<T> {
        #[cfg(feature = "local")]
        let what = explain::Word(what);
        self.parse(stops).ok_or_else(|| self.expected(what))
    }

    /// An error on the current line, for a rule of the problem's own.
    pub fn error(&self, message: &str) -> Error {
        Error(format!("line {}: {message}", self.line.max(self.peeked.0).max(1)))
    }

    /// The error for what stands at `position`. On your own machine, `local::explain` says more.
    #[cfg(not(feature = "local"))]
    pub(crate) fn expected(&self, what: &str) -> Error {
        Error(format!("line {}: expected {what}", self.line))
    }

    /// Passes the next word if it is a `T`, and else stays before it.
    #[inline]
    fn parse<T: FromStr>(&mut self, stops: &[u8]) -> Option<T> {
        let word = std::str::from_utf8(word(self.next_word(), stops)).ok()?;
        let value = word.parse().ok().filter(|_| !word.is_empty())?;
        self.position += word.len();
        Some(value)
    }

    /// What has arrived and is not read yet. It is empty only at the end of the input.
    #[inline]
    pub(crate) fn rest(&self) -> &[u8] {
        &self.text[self.position..]
    }

    /// Passes all white space, and gives the rest.
    #[inline]
    pub(crate) fn next_word(&mut self) -> &[u8] {
        while white_space(self.rest()) > 0 {
            self.pass_white_space();
        }
        self.rest()
    }

    /// Passes one blank or LF. Only here does reading go on to a new line.
    #[inline]
    pub(crate) fn pass_white_space(&mut self) {
        self.line += usize::from(self.rest()[0] == b'\n');
        self.position += white_space(self.rest());
        if self.rest().is_empty() && self.is_stdin {
            (self.text, self.position) = (read_lines(self.line), 0);
        }
    }
}
