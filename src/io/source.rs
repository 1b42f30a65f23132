//! Taking in text, and its odd forms. All else in this folder works on whole lines that end with LF.

use super::Input;
use std::io::{BufRead, ErrorKind, Read};

/// The most bytes of a line, or of a grid with no stated size. An endless input must not fill the memory.
pub(super) const LONGEST: usize = 256 << 20;

/// White space, Ctrl-Z, and the marks with no width that web pages leave in a text.
#[inline]
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\x1a' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The whole lines that have arrived on standard input. With none, it waits for one of under `most` bytes.
///
/// It takes all before the last LF at once, and `read_line` then gets that LF with no wait. Two kinds of text are left
/// to `read_line` alone: long lines, with no LF in the last 200 bytes, and the good lines before one that is not UTF-8.
fn read_lines(most: usize) -> std::io::Result<String> {
    let mut stdin = std::io::stdin().lock().take(most as u64);
    let arrived = stdin.fill_buf()?;
    let last_end = (0..arrived.len()).rev().take(200).find(|&at| arrived[at] == b'\n').unwrap_or(0);
    let mut lines = String::from(std::str::from_utf8(&arrived[..last_end]).unwrap_or_default());
    if !arrived.is_empty() {
        stdin.consume(lines.len());
        stdin.read_line(&mut lines)?;
    }
    (stdin.limit() > 0).then_some(lines).ok_or(ErrorKind::OutOfMemory.into())
}

impl Input {
    /// Drops the lines before the current one, and takes in more.
    pub(super) fn refill(&mut self) {
        let passed = self.text.as_bytes()[..self.position].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
        #[cfg(feature = "local")]
        self.count_before_dropping(passed);
        self.text.drain(..passed);
        self.position -= passed;
        self.append(read_lines(LONGEST.saturating_sub(self.rest().len())));
    }

    /// Editors may add a byte-order mark and a final Ctrl-Z, and may end a line with LF, CRLF, CR or nothing.
    /// Windows writes a program's own CRLF as CR CR LF.
    pub(super) fn append(&mut self, read: std::io::Result<String>) {
        let mut lines = read.as_deref().unwrap_or_default();
        let is_last = !lines.ends_with('\n');
        if self.text.is_empty() {
            self.text.push('\n');
            lines = lines.trim_start_matches('\u{feff}');
        }
        while let Some((line, after)) = lines.split_once('\r') {
            self.text.extend([line.trim_end_matches('\x1a'), "\n"]);
            lines = after.strip_prefix('\n').or(after.strip_prefix("\r\n")).unwrap_or(after);
        }
        self.text += lines.trim_end_matches('\x1a');
        self.text += if self.text.ends_with('\n') { "" } else { "\n" };
        self.end = is_last.then_some(read.map(drop));
    }
}
