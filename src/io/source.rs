//! Standard input, a batch of whole lines at a time.

use super::{text, Error};
use crate::host;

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

    /// Adds the next lines to `batch`. The reader is at `line`.
    pub fn extend(&mut self, batch: &mut Vec<u8>, line: usize) {
        let (is_first, kept) = (self.total == 0, batch.len());
        batch.append(&mut self.partial);
        while self.is_open {
            let start = batch.len();
            self.read(batch, line);
            // The byte-order mark of UTF-16 starts with one of these, and such text is decoded whole.
            if !self.is_open || line > STREAMED_LINES || is_first && batch[0] >= 0xfe {
                continue;
            }
            // The last byte is passed over, since it may be half of a CRLF.
            if let Some(end) = (start..batch.len() - 1).rfind(|&at| text::is_line_end(batch[at])) {
                let end = end + 1 + usize::from(batch[end + 1] == b'\n');
                self.partial.extend_from_slice(&batch[end..]);
                batch.truncate(end);
                break;
            }
        }
        if self.failure.is_some() {
            batch.truncate(kept);
        } else if is_first {
            *batch = text::decode(std::mem::take(batch));
        }
    }

    pub fn read(&mut self, batch: &mut Vec<u8>, line: usize) {
        let outcome = host::read(batch, BATCH);
        self.total += *outcome.as_ref().unwrap_or(&0);
        self.is_open = matches!(outcome, Ok(BATCH)) && self.total <= LIMIT;
        if let Err(cause) = outcome {
            self.failure = Some(Error::new(|| format!("cannot read the input: {cause}")));
        } else if self.total > LIMIT {
            self.failure = Some(Error::new(|| format!("line {line}: the input is too long, expected at most 256 MiB")));
        }
    }
}
