//! Standard input, a batch of whole lines at a time.

use crate::{host, text, Error};

/// The most bytes that an input may have.
pub const LIMIT: usize = 256 << 20;

/// Reusing a small buffer is several times faster than touching fresh memory for it all.
const BATCH: usize = 64 << 10;

/// After this many lines the rest is read at once, to find an endless stream without parsing it.
const STREAMED_LINES: usize = 1 << 21;

#[derive(Default)]
pub struct Source {
    // The start of the line that follows the last batch.
    partial: Vec<u8>,
    total: usize,
    pub is_open: bool,
    /// Why the input was cut short. Until someone asks, it just seems to end.
    pub failure: Option<Error>,
}

impl Source {
    pub fn stdin() -> Self {
        Self { is_open: true, ..Self::default() }
    }

    /// Replaces `batch` with the next lines, which start at `line`.
    pub fn refill(&mut self, batch: &mut Vec<u8>, line: usize) {
        let is_first = self.total == 0;
        batch.clear();
        batch.append(&mut self.partial);
        while self.is_open {
            let start = batch.len();
            self.read(batch, line);
            if !self.is_open || line > STREAMED_LINES || is_first && text::is_utf16(batch) {
                continue;
            }
            // A CR at the very end may be half of a CRLF.
            let fresh = batch[start..].strip_suffix(b"\r").unwrap_or(&batch[start..]);
            if let Some(end) = fresh.iter().rposition(|&byte| text::is_line_end(byte)) {
                self.partial.extend_from_slice(&batch[start + end + 1..]);
                batch.truncate(start + end + 1);
                break;
            }
        }
        if is_first {
            *batch = text::decode(std::mem::take(batch));
        }
    }

    /// Reads to the end and keeps nothing.
    pub fn drain(&mut self, line: usize) {
        while self.is_open {
            self.read(&mut Vec::new(), line);
        }
    }

    fn read(&mut self, batch: &mut Vec<u8>, line: usize) {
        let too_long = || format!("line {line}: the input is too long, expected at most 256 MiB");
        let outcome = host::read(batch, BATCH).and_then(|count| {
            self.total += count;
            (self.total <= LIMIT).then_some(count).ok_or_else(|| Error::new(too_long))
        });
        self.is_open = matches!(outcome, Ok(BATCH));
        if let Err(failure) = outcome {
            self.failure = Some(failure);
            batch.clear();
        }
    }
}
