//! Reading an input, word by word.

use crate::error::Fault;
use crate::source::{Source, LIMIT};
use crate::{text, Error, Integer, Result};

/// The one reader that every solution shares.
///
/// It takes any line ends, blanks and byte-order mark, and its errors name the line and the cause.
/// Each `what` is a name for those errors, such as `"the height"`.
///
/// ```
/// let mut input = gridkit::Input::new("\u{feff}2\r\n  -7\u{a0}0.5");
/// assert_eq!(input.size("the count")?, 2);
/// assert_eq!(input.number::<i64>("the offset")?, -7);
/// assert_eq!(input.word::<f64>("the ratio")?, 0.5);
/// assert!(input.is_finished());
/// # Ok::<(), gridkit::Error>(())
/// ```
pub struct Input {
    pub(crate) source: Source,
    // Whole lines only, so that no word is cut in two.
    pub(crate) batch: Vec<u8>,
    pub(crate) position: usize,
    pub(crate) line: usize,
}

impl Input {
    /// A reader of `bytes`.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self { source: Source::default(), batch: text::decode(bytes.into()), position: 0, line: 1 }
    }

    pub(crate) fn stdin() -> Self {
        Self { source: Source::stdin(), batch: Vec::new(), position: 0, line: 1 }
    }

    /// Whether nothing but white space is left.
    pub fn is_finished(&mut self) -> bool {
        self.next_word().is_empty()
    }

    /// A whole number that fits `T`.
    pub fn number<T: Integer>(&mut self, what: &str) -> Result<T> {
        self.integer(what, T::LEAST, T::MOST).map(T::from_bits)
    }

    /// A height or a width: at least 1, and no more than an input can hold.
    #[inline(always)]
    pub fn size(&mut self, what: &str) -> Result<usize> {
        self.integer(what, 1, LIMIT as u64).map(usize::from_bits)
    }

    /// A word as any type that can be parsed, such as `String` or `f64`.
    pub fn word<T: std::str::FromStr>(&mut self, what: &str) -> Result<T> {
        self.word_before(b"", what)
    }

    /// A word that also stops at any of `stops`.
    pub(crate) fn word_before<T: std::str::FromStr>(&mut self, stops: &[u8], what: &str) -> Result<T> {
        let word = text::word(self.next_word(), stops);
        let (length, word) = (word.len(), std::str::from_utf8(word).unwrap_or_default());
        let Some(value) = word.parse().ok().filter(|_| !word.is_empty()) else { return self.fail(Fault::Word(what)) };
        self.position += length;
        Ok(value)
    }

    /// An error on the current line, for a rule of the problem's own.
    pub fn error(&self, message: &str) -> Error {
        self.report(Fault::Said(message))
    }

    /// The bits of a number from `least` to `most`, in two's complement.
    #[inline(always)]
    fn integer(&mut self, what: &str, least: i64, most: u64) -> Result<u64> {
        let rest = self.next_word();
        let start = usize::from(matches!(rest, [b'-' | b'+', ..]));
        let (mut end, mut size) = (start, 0u64);
        while let Some(&digit @ b'0'..=b'9') = rest.get(end) {
            let digit = u64::from(digit - b'0');
            // On overflow a digit is left over, and the number does not stop.
            if size >= u64::MAX / 10 && (size > u64::MAX / 10 || digit > u64::MAX % 10) {
                break;
            }
            (end, size) = (end + 1, size * 10 + digit);
        }
        let value = if let [b'-', ..] = rest { -i128::from(size) } else { size.into() };
        let stops = text::is_break(&rest[end..]) || matches!(rest[end], b',' | b']' | b'}');
        if end > start && stops && (least.into()..=most.into()).contains(&value) {
            self.position += end;
            return Ok(value as u64);
        }
        self.fail(Fault::Number(what, least, most))
    }

    /// The rest of the batch.
    pub(crate) fn rest(&self) -> &[u8] {
        &self.batch[self.position..]
    }

    /// Skips white space. What follows is empty only at the end of the input.
    #[inline(always)]
    pub(crate) fn next_word(&mut self) -> &[u8] {
        match *self.rest() {
            [b'!'..=b'~', ..] => {}
            [gap @ (b'\n' | b' '), b'!'..=b'~', ..] => {
                self.position += 1;
                self.line += usize::from(gap == b'\n');
            }
            _ => self.skip_white_space(),
        }
        self.rest()
    }

    fn skip_white_space(&mut self) {
        loop {
            let (length, lines) = match self.rest() {
                [b'\r', b'\n', ..] => (2, 1),
                [b'\r' | b'\n', ..] => (1, 1),
                [] if self.source.is_open => {
                    self.source.refill(&mut self.batch, self.line);
                    self.position = 0;
                    continue;
                }
                rest => (text::blank(rest), 0),
            };
            if length == 0 {
                return;
            }
            (self.position, self.line) = (self.position + length, self.line + lines);
        }
    }

    pub(crate) fn fail<T>(&self, fault: Fault) -> Result<T> {
        Err(self.report(fault))
    }

    fn report(&self, fault: Fault) -> Error {
        #[cfg(feature = "local")]
        let message = || crate::local::explain(self, fault);
        #[cfg(not(feature = "local"))]
        let message = || format!("line {}: {fault:?}", self.line);
        Error::new(message)
    }
}
