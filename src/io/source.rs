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
pub(super) fn read_lines(most: usize) -> std::io::Result<String> {
    let mut stdin = std::io::stdin().lock().take(most as u64);
    let arrived = stdin.fill_buf()?;
    // Long lines are read one at a time. So are the lines before one that is not UTF-8, since they still count.
    let last_end = (0..arrived.len()).rev().take(200).find(|&at| arrived[at] == b'\n').unwrap_or(0);
    let mut lines = String::from(std::str::from_utf8(&arrived[..last_end]).unwrap_or_default());
    if !arrived.is_empty() {
        stdin.consume(lines.len());
        stdin.read_line(&mut lines)?;
    }
    (stdin.limit() > 0).then_some(lines).ok_or(ErrorKind::OutOfMemory.into())
}

impl Input {
    /// Takes the next lines in place of `text`, which has all been passed.
    pub(super) fn refill(&mut self) {
        #[cfg(feature = "local")]
        {
            self.lines_before = self.line_number();
        }
        self.text.truncate(1);
        self.append(read_lines(LONGEST));
        self.position = 1;
    }

    /// Editors may add a byte-order mark and a final Ctrl-Z, and may end a line with LF, CRLF, CR or nothing.
    pub(super) fn append(&mut self, read: std::io::Result<String>) {
        let mut lines = read.as_deref().unwrap_or_default();
        if self.text.is_empty() {
            self.text.push('\n');
            lines = lines.trim_start_matches('\u{feff}');
        }
        for (index, piece) in lines.trim_end_matches('\x1a').split('\r').enumerate() {
            self.text.extend([if index == 0 || piece.starts_with('\n') { "" } else { "\n" }, piece]);
        }
        self.text += if self.text.ends_with('\n') { "" } else { "\n" };
        self.end = (!lines.ends_with('\n')).then(|| read.map(drop));
    }
}
