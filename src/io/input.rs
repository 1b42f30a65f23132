//! Reading an input, word by word.

use std::fmt::{self, Display};
use std::io::{BufRead, Read};
use std::str::FromStr;

/// The most bytes of a line, or of a grid with no stated size. An endless input must not fill the memory.
pub(super) const LONGEST: usize = 256 << 20;
const NOT_UTF8: &str = "it cannot be read as UTF-8; if it is UTF-16 or CP949, save it as UTF-8";

/// What is wrong with an input, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(super) String);

/// A value, or what is wrong with the input.
pub type Result<T> = std::result::Result<T, Error>;

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// The one reader that every solution shares.
///
/// It waits only for the line that it needs, so it can talk to an interactive judge. Only `is_finished`, `rows` and
/// `grid_of_rows` look further. Each `what` is a name for its errors, such as `"the height"`.
///
/// ```
/// let mut input = gridkit::Input::new("2\r\n  -7 0.5 end");
/// assert_eq!(input.size("the count")?, 2);
/// assert_eq!(input.number::<i64>("the offset")?, -7);
/// assert_eq!(input.word::<f64>("the ratio")?, 0.5);
/// let error = input.number::<u8>("the age").unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 10: found 'end', expected the age (u8)");
/// # Ok::<(), gridkit::Error>(())
/// ```
pub struct Input {
    /// Whole lines, so that no word is cut in two. Reading starts at the end of an empty line 0.
    pub(super) text: String,
    pub(super) position: usize,
    /// The number of the line at `position`.
    pub(crate) line: usize,
    /// The end of the input, or why it cannot be read any further.
    end: Option<std::result::Result<(), &'static str>>,
}

/// White space, and the marks with no width that editors and web pages leave in a text.
#[inline]
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a')
}

impl Input {
    /// A reader of `bytes`.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        let text = String::from_utf8(bytes.into()).map_err(|_| NOT_UTF8);
        let end = Some(text.as_ref().map(drop).map_err(|&cause| cause));
        Self { text: format!("\n{}", text.unwrap_or_default()), end, ..Self::stdin() }
    }

    pub(super) fn stdin() -> Self {
        Self { text: "\n".into(), position: 0, line: 0, end: None }
    }

    /// A number that fits `T`.
    pub fn number<T: FromStr>(&mut self, what: &str) -> Result<T> {
        self.parse(&[',', ']', '}'], |_| true)
            .ok_or_else(|| self.expected_word(what, &format!(" ({})", std::any::type_name::<T>())))
    }

    /// `count` numbers that fit `T`, on any lines.
    pub fn numbers<T: FromStr>(&mut self, count: usize, what: &str) -> Result<Vec<T>> {
        (0..count).map(|_| self.number(what)).collect()
    }

    /// A height or a width, from 1 to what an input can hold. Read a count that may be 0 with [`number`](Self::number).
    pub fn size(&mut self, what: &str) -> Result<usize> {
        let size = self.parse(&[',', ']', '}'], |size| (1..=LONGEST).contains(size));
        size.ok_or_else(|| self.expected_word(what, " (1 to 268435456; `number` takes any other)"))
    }

    /// A word as any type that can be parsed, such as `String` or `f64`.
    pub fn word<T: FromStr>(&mut self, what: &str) -> Result<T> {
        self.parse(&[], |_| true).ok_or_else(|| self.expected(what))
    }

    /// A line without its line end. It may be empty.
    ///
    /// After a word it is the rest of that line, from the next word on. If only blanks are left
    /// there, it is the next line.
    ///
    /// ```
    /// let mut input = gridkit::Input::new("2\r\n  a b \r\n7 c d");
    /// assert_eq!((input.size("the count")?, input.line("a poem")?), (2, "  a b ".into()));
    /// assert_eq!((input.size("an age")?, input.line("a name")?), (7, "c d".into()));
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn line(&mut self, what: &str) -> Result<String> {
        let start = self.line;
        while self.line == start && self.rest().starts_with(is_blank) {
            self.pass_blank();
        }
        if matches!(self.rest(), "" | "\x1a") {
            return Err(self.expected(what));
        }
        let line = self.rest_of_line().to_owned();
        self.position += line.len();
        Ok(line.trim_start_matches('\u{feff}').trim_end_matches('\x1a').into())
    }

    /// Whether nothing but blanks is left. Those can still be read as lines.
    pub fn is_finished(&mut self) -> bool {
        // From the back, a word that was found by looking ahead is found again at once.
        let mut is_all_blank = self.rest().chars().rev().all(is_blank);
        if is_all_blank && self.end.is_none() {
            // One character stays, to tell whether a line starts here.
            let done = self.text[..self.position].char_indices().next_back().map_or(0, |(at, _)| at);
            self.position -= self.text.drain(..done).as_str().len();
        }
        while is_all_blank && self.end.is_none() {
            let start = self.text.len();
            self.read_line();
            is_all_blank = self.text[start..].chars().all(is_blank);
        }
        is_all_blank && self.end == Some(Ok(()))
    }

    /// An error on the current line, for a rule of the problem's own.
    pub fn error(&self, message: &str) -> Error {
        Error(format!("line {}: {message}", self.line.max(1)))
    }

    /// The error for the word that stands here.
    pub(super) fn expected(&self, what: impl Display) -> Error {
        self.expected_word(what, "")
    }

    fn expected_word(&self, what: impl Display, rule: &str) -> Error {
        let word: String = self.rest().chars().take_while(|&letter| !is_blank(letter)).take(40).collect();
        match self.end.filter(|_| word.is_empty()) {
            Some(Ok(())) => self.error(&format!("{what} is missing: the input ends, expected more text")),
            Some(Err(cause)) => self.error(&format!("expected {what}, but {cause}")),
            None => self.found(format!("'{word}', expected {what}{rule}")),
        }
    }

    pub(super) fn found(&self, text: String) -> Error {
        let before = self.text[..self.position].chars().rev().take_while(|&letter| letter != '\n' && letter != '\r');
        // UTF-16 with no byte-order mark can pass for UTF-8, with many zero bytes.
        let text = if self.text.contains('\0') { format!("a zero byte: {NOT_UTF8}") } else { text };
        let (column, text) = (before.count() + 1, text.replace(char::is_control, "?"));
        Error(format!("line {}, column {column}: found {text}", self.line))
    }

    /// Passes the next word if it is a valid `T`, and else stays before it. The word also ends at any of `stops`.
    #[inline]
    pub(super) fn parse<T: FromStr>(&mut self, stops: &[char], is_valid: fn(&T) -> bool) -> Option<T> {
        let word = self.next_word().split(|letter| is_blank(letter) || stops.contains(&letter)).next()?;
        let value = word.parse().ok().filter(|value| !word.is_empty() && is_valid(value))?;
        self.position += word.len();
        Some(value)
    }

    /// What has arrived and is not read yet. It is empty only at the end.
    #[inline]
    pub(super) fn rest(&self) -> &str {
        &self.text[self.position..]
    }

    pub(super) fn rest_of_line(&self) -> &str {
        let end = self.rest().bytes().position(|byte| byte == b'\n' || byte == b'\r');
        end.map_or(self.rest(), |end| &self.rest()[..end])
    }

    /// Passes all blanks, and gives the rest.
    #[inline]
    pub(crate) fn next_word(&mut self) -> &str {
        while self.rest().starts_with(is_blank) {
            self.pass_blank();
        }
        self.rest()
    }

    /// Only here does reading go on to a new line. A line ends with LF, CRLF or CR.
    #[inline]
    pub(super) fn pass_blank(&mut self) {
        self.line += usize::from(self.rest().starts_with(['\n', '\r']) && !self.rest().starts_with("\r\n"));
        self.position += self.rest().chars().next().map_or(0, char::len_utf8);
        if self.rest().is_empty() && self.end.is_none() {
            self.text.clear();
            self.position = 0;
            self.read_line();
        }
    }

    fn read_line(&mut self) {
        match std::io::stdin().lock().take(LONGEST as u64).read_line(&mut self.text) {
            Ok(LONGEST) => (self.text, self.position, self.end) = (String::new(), 0, Some(Err("it has over 256 MiB"))),
            Ok(1..) if self.text.ends_with('\n') => {}
            Ok(_) => self.end = Some(Ok(())),
            Err(_) => self.end = Some(Err(NOT_UTF8)),
        }
    }
}
