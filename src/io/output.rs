//! Writing an answer.

use super::run::fail;
use crate::grid::Grid;
use std::fmt::Display;
use std::io::Write;

/// Where an answer goes. `write!` and `writeln!` work on it, and cannot fail.
///
/// It is buffered, so a solution that writes here must not also use `println!` or `process::exit`.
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
    /// Whether what was sent stops in the middle of a line.
    is_line_open: bool,
    /// Where in `bytes` the current numbered case starts.
    case_start: usize,
    #[cfg(feature = "local")]
    pub(crate) is_watched: bool,
    #[cfg(feature = "local")]
    was_flushed: bool,
    #[cfg(feature = "local")]
    was_sent: bool,
}

impl Output {
    pub(super) fn stdout() -> Self {
        Self { is_stdout: true, ..Self::default() }
    }

    /// All that was written to an `Output::default()`.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Writes a string, or bytes.
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        if self.bytes.len() >= 64 * 1024 {
            self.send();
        }
        self.bytes.extend_from_slice(text.as_ref());
        #[cfg(feature = "local")]
        if self.is_watched && self.bytes.ends_with(b"\n") {
            self.send();
        }
        self
    }

    /// Writes a number.
    pub fn number(&mut self, number: impl Display) -> &mut Self {
        self.text(number.to_string())
    }

    /// Writes numbers as one line, with spaces between.
    ///
    /// ```
    /// let mut output = gridkit::Output::default();
    /// output.numbers(&[3, -1]).numbers((1..4).rev());
    /// assert_eq!(output.into_bytes(), b"3 -1\n3 2 1\n");
    /// ```
    pub fn numbers(&mut self, values: impl IntoIterator<Item = impl Display>) -> &mut Self {
        let mut gap = "";
        for value in values {
            write!(self.text(gap), "{value}");
            gap = " ";
        }
        self.text("\n")
    }

    /// Writes a line of numbers for each row.
    pub fn number_grid<T: Display>(&mut self, grid: &Grid<T>) -> &mut Self {
        for row in grid.rows() {
            self.numbers(row);
        }
        self
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, arguments: std::fmt::Arguments) {
        self.bytes.write_fmt(arguments).expect("a `Display` has failed");
        // This sends the buffer if it is due.
        self.text("");
    }

    /// Ends the last line, sends what is buffered, and ends the program with status 0.
    pub fn exit(&mut self) -> ! {
        self.end_line().send();
        std::process::exit(0)
    }

    /// Sends what is buffered, as an interactive judge needs. That happens by itself when a solution returns.
    pub fn flush(&mut self) {
        #[cfg(feature = "local")]
        {
            self.was_flushed = true;
        }
        self.send();
    }

    pub(crate) fn send(&mut self) {
        if self.is_stdout && !self.bytes.is_empty() {
            #[cfg(feature = "local")]
            {
                self.was_sent = true;
            }
            match std::io::stdout().write_all(&self.bytes).and_then(|()| std::io::stdout().flush()) {
                Err(cause) if cause.kind() == std::io::ErrorKind::BrokenPipe => std::process::exit(0),
                outcome => outcome.unwrap_or_else(|cause| fail(format_args!("cannot write the output: {cause}"))),
            }
            self.is_line_open = !self.bytes.ends_with(b"\n");
            self.case_start = 0;
            self.bytes.clear();
        }
    }

    /// A solution talks to its judge by `flush`, or else by printing in a way of its own.
    #[cfg(feature = "local")]
    pub(crate) fn may_have_talked(&self) -> bool {
        self.was_flushed || !self.was_sent
    }

    /// Ends the last line, if it is still open.
    pub(super) fn end_line(&mut self) -> &mut Self {
        let is_open = self.bytes.last().map_or(self.is_line_open, |&last| last != b'\n');
        self.text(if is_open { "\n" } else { "" })
    }

    pub(super) fn start_case(&mut self, number: usize) {
        let label = ["#", &number.to_string(), " "].concat();
        // This may first send what was buffered, so the start is found from the end.
        self.text(&label);
        self.case_start = self.bytes.len() - label.len();
    }

    /// Takes back the current case, as far as it is still buffered.
    pub(super) fn drop_case(&mut self) {
        self.bytes.truncate(self.case_start);
    }
}
