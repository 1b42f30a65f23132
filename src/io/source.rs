//! Standard input, a batch of whole lines at a time.

use super::{text, Error};
use crate::io::streams;

/// The most bytes that an input may have. No judge sends an endless one, so exports do not count.
pub const LIMIT: usize = 256 << 20;

/// Reusing a small buffer is several times faster than touching fresh memory for it all.
const BATCH: usize = 64 << 10;

/// After this many lines the rest is read at once, to find an endless stream without parsing it.
#[cfg(feature = "local")]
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
            if !self.is_open {
                break;
            }
            // UTF-16 is decoded whole.
            #[cfg(feature = "local")]
            if line > STREAMED_LINES || is_first && matches!(batch[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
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
        match streams::read(batch, BATCH) {
            Ok(count) => {
                self.total += count;
                self.is_open = count == BATCH;
            }
            Err(cause) => self.failure = Some(Error::new(|| format!("line {line}: cannot read the input: {cause}"))),
        }
        #[cfg(feature = "local")]
        if self.total > LIMIT {
            self.failure = Some(Error::new(|| format!("line {line}: the input is too long, expected at most 256 MiB")));
        }
        self.is_open &= self.failure.is_none();
    }
}
