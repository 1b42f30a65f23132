//! Writing an answer.

use super::integer::{Integer, IntegerItem};
use crate::io::streams;

const BATCH: usize = 64 << 10;

/// Where an answer goes. `write!` and `writeln!` work on it, and cannot fail.
///
/// The other methods are faster, and keep Rust's formatting code out of a C++ export.
///
/// It is buffered, so call [`flush`](Self::flush) before `process::exit`.
///
/// ```
/// let mut output = gridkit::Output::default();
/// output.number(-7).text(" ");
/// writeln!(output, "{:.1}", 0.25 + 0.25);
/// assert_eq!(output.into_bytes(), b"-7 0.5\n");
/// ```
#[derive(Default)]
pub struct Output {
    bytes: Vec<u8>,
    is_stdout: bool,
    // Whether what was flushed stops in the middle of a line.
    is_line_open: bool,
    // Where in `bytes` the current numbered case starts.
    case_start: usize,
}

impl Output {
    pub(crate) fn stdout() -> Self {
        Self { bytes: Vec::with_capacity(2 * BATCH), is_stdout: true, ..Self::default() }
    }

    /// All that was written to an `Output::default()`.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Writes a string, or bytes.
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        let text = text.as_ref();
        self.bytes.extend_from_slice(text);
        // Standard output would send a batch in two, if it did not end a line.
        if text.ends_with(b"\n") && self.bytes.len() >= BATCH {
            self.flush();
        }
        self
    }

    /// Writes a whole number.
    pub fn number(&mut self, number: impl Integer) -> &mut Self {
        let (mut digits, mut start) = ([b'-'; 21], 21);
        let mut rest = number.widen().unsigned_abs() as u64;
        while rest > 0 || start == 21 {
            start -= 1;
            digits[start] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        self.text(&digits[start - usize::from(number.widen() < 0)..])
    }

    /// Writes whole numbers as one line, with spaces between. O(count), and never panics.
    ///
    /// ```
    /// let mut output = gridkit::Output::default();
    /// output.numbers(&[3, -1]).numbers((1..4).rev());
    /// assert_eq!(output.into_bytes(), b"3 -1\n3 2 1\n");
    /// ```
    pub fn numbers(&mut self, values: impl IntoIterator<Item = impl IntegerItem>) -> &mut Self {
        let mut gap = "";
        for value in values {
            self.text(gap).number(value.integer());
            gap = " ";
        }
        self.text("\n")
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, arguments: std::fmt::Arguments) {
        self.text(std::fmt::format(arguments));
    }

    /// Sends what is buffered to standard output, in linear time. It never panics.
    ///
    /// That happens by itself when a solution returns. It is needed only before `process::exit`.
    ///
    /// ```no_run
    /// gridkit::run(|_, output| {
    ///     output.text("found\n").flush();
    ///     std::process::exit(0)
    /// });
    /// ```
    #[cold]
    pub fn flush(&mut self) {
        if self.is_stdout && !self.bytes.is_empty() {
            streams::write(&self.bytes);
            self.is_line_open = !self.bytes.ends_with(b"\n");
            self.bytes.clear();
            self.case_start = 0;
        }
    }

    /// Ends the last line, if it is still open.
    pub(crate) fn end_line(&mut self) {
        if self.bytes.last().map_or(self.is_line_open, |&last| last != b'\n') {
            self.text("\n");
        }
    }

    pub(crate) fn start_case(&mut self, number: usize) {
        self.case_start = self.bytes.len();
        self.text("#").number(number).text(" ");
    }

    /// Takes back the current case, as far as it is still buffered.
    pub(crate) fn drop_case(&mut self) {
        self.bytes.truncate(self.case_start);
    }
}
