//! Writing an answer.

use crate::{host, Integer};

const BATCH: usize = 64 << 10;

/// Where an answer goes. `write!` and `writeln!` work on it, and cannot fail.
///
/// The other methods are faster, and keep Rust's formatting code out of a C++ export.
///
/// It is buffered, and `process::exit` would lose it: return from `answer` instead.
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
}

impl Output {
    pub(crate) fn stdout() -> Self {
        Self { bytes: Vec::with_capacity(2 * BATCH), is_stdout: true }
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
            (digits[start], rest) = (b'0' + (rest % 10) as u8, rest / 10);
        }
        self.text(&digits[start - usize::from(number.widen() < 0)..])
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, arguments: std::fmt::Arguments) {
        self.text(std::fmt::format(arguments));
    }

    #[cold]
    pub(crate) fn flush(&mut self) {
        if self.is_stdout {
            host::write(&self.bytes);
            self.bytes.clear();
        }
    }
}
