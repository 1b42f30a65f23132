//! Reading an input, word by word.

use super::error::Fault;
use super::source::{Source, LIMIT};
use super::{text, Error, Integer, Result};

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
    // The last line that was read whole, and the line of the word that `is_finished` last saw.
    pub(super) taken_line: usize,
    seen_line: usize,
}

impl Input {
    /// A reader of `bytes`.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        Self { source: Source::default(), batch: text::decode(bytes.into()), ..Self::stdin() }
    }

    pub(crate) fn stdin() -> Self {
        Self { source: Source::stdin(), batch: Vec::new(), position: 0, line: 1, taken_line: 0, seen_line: 0 }
    }

    /// Whether nothing but white space is left. That white space can still be read as lines.
    pub fn is_finished(&mut self) -> bool {
        self.look_ahead().is_none()
    }

    /// The first byte of the next word, found without moving.
    pub(super) fn look_ahead(&mut self) -> Option<u8> {
        let mut at = self.position;
        self.seen_line = self.line;
        loop {
            at += text::blanks(&self.batch[at..]);
            match text::line_end(&self.batch[at..]) {
                0 if at == self.batch.len() && self.source.is_open => {
                    // The lines before this one have been read, so they make room.
                    let done =
                        self.batch[..self.position].iter().rposition(|&byte| text::is_line_end(byte)).unwrap_or(0);
                    self.batch.drain(..done);
                    self.position -= done;
                    at -= done;
                    self.source.extend(&mut self.batch, self.line);
                }
                0 => return self.batch.get(at).copied(),
                length => {
                    at += length;
                    self.seen_line += 1;
                }
            }
        }
    }

    /// A whole number that fits `T`.
    pub fn number<T: Integer>(&mut self, what: &str) -> Result<T> {
        self.integer(what, T::LEAST, T::MOST).map(T::from_bits)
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
        match std::str::from_utf8(word).map(str::parse) {
            Ok(Ok(value)) if !word.is_empty() => {
                self.position += word.len();
                Ok(value)
            }
            _ => self.fail(Fault::Word(what)),
        }
    }

    /// An error on the current line, for a rule of the problem's own.
    pub fn error(&self, message: &str) -> Error {
        Error::new(|| format!("line {}: {message}", self.line.max(self.seen_line)))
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
            size = size * 10 + digit;
            end += 1;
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
    #[inline]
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
            self.refill_at_end();
            let line_end = text::line_end(self.rest());
            let length = line_end + text::blank(self.rest());
            if length == 0 {
                return;
            }
            self.position += length;
            self.line += line_end.min(1);
        }
    }

    /// After this, the rest of the batch is empty only at the end of the input.
    pub(super) fn refill_at_end(&mut self) {
        if self.rest().is_empty() && self.source.is_open {
            self.batch.clear();
            self.position = 0;
            self.source.extend(&mut self.batch, self.line);
        }
    }

    /// Moves to any text that is left over, and tells if the input was cut short.
    pub(crate) fn close(&mut self) -> Result<()> {
        self.next_word();
        while self.source.is_open {
            self.source.read(&mut Vec::new(), self.line);
        }
        self.source.failure.take().map_or(Ok(()), Err)
    }

    pub(super) fn fail<T>(&self, fault: Fault) -> Result<T> {
        #[cfg(feature = "local")]
        let message = || crate::local::explain::explain(self, fault);
        #[cfg(not(feature = "local"))]
        let message = || format!("line {}: {fault:?}", self.line);
        Err(Error::new(message))
    }
}
