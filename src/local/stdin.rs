//! Standard input in any encoding and with any line ends, as the lines that a judge would send.

use super::spelling::{decode, is_utf16, CTRL_Z};
use crate::io::streams::fail;
use crate::io::text::with_lf;
use std::io::{self, BufRead, BufReader, Stdin};
use std::sync::{Mutex, PoisonError};

/// The most bytes that an input may have, so that an endless one does not fill the memory.
pub const LIMIT: usize = 256 << 20;

struct Source {
    reader: BufReader<Stdin>,
    total: usize,
    /// Whether the last lines ended in a CR, whose LF may still come.
    is_after_cr: bool,
    /// A terminal would wait again after the end, so the end is remembered.
    is_closed: bool,
}

/// The whole lines that have arrived, from line `number` on. It waits only for the first.
///
/// Each ends in LF, but for the last of the input. After that there is nothing.
pub fn read_lines(number: usize) -> Vec<u8> {
    static SOURCE: Mutex<Option<Source>> = Mutex::new(None);
    let mut source = SOURCE.lock().unwrap_or_else(PoisonError::into_inner);
    let lines = source.get_or_insert_with(Source::new).clean_lines();
    lines.unwrap_or_else(|cause| fail(format_args!("line {number}: cannot read the input: {cause}")))
}

impl Source {
    fn new() -> Self {
        Self { reader: BufReader::with_capacity(64 << 10, io::stdin()), total: 0, is_after_cr: false, is_closed: false }
    }

    fn clean_lines(&mut self) -> io::Result<Vec<u8>> {
        let is_first = self.total == 0;
        if self.is_after_cr && !self.is_closed && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        let mut lines = self.raw_lines(is_first)?;
        if is_first {
            lines = decode(lines);
        } else if lines.last() == Some(&CTRL_Z) {
            lines.pop();
        }
        self.is_after_cr = lines.ends_with(b"\r");
        Ok(if lines.contains(&b'\r') { with_lf(&lines) } else { lines })
    }

    fn raw_lines(&mut self, is_first: bool) -> io::Result<Vec<u8>> {
        let mut lines = Vec::new();
        while !self.is_closed {
            let arrived = self.reader.fill_buf()?;
            let last_line_end = arrived.iter().rposition(|&byte| byte == b'\n' || byte == b'\r');
            let length = last_line_end.map_or(arrived.len(), |end| end + 1);
            lines.extend_from_slice(&arrived[..length]);
            self.reader.consume(length);
            self.total += length;
            self.is_closed = length == 0;
            if self.total > LIMIT {
                return Err(io::Error::new(io::ErrorKind::Other, "it is too long, expected at most 256 MiB"));
            }
            // UTF-16 is decoded whole.
            if last_line_end.is_some() && !(is_first && is_utf16(&lines)) {
                break;
            }
        }
        Ok(lines)
    }
}
