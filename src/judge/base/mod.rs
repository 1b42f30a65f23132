//! What every part of the tool uses: failures, files, text, JSON, the cache, and what `std` lacks.
//!
//! `code` and `tokens` look into a source, and `edit` changes a copy of it.

/// `eprintln!` that survives a closed pipe.
macro_rules! note {
    ($($format:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($format)*);
    }};
}

/// A note of something that is wrong, but does not stop the work.
macro_rules! warn {
    ($($format:tt)*) => {
        note!("warning: {}", $crate::base::text::printable_lines(format!($($format)*).as_bytes()))
    };
}

pub mod cache;
pub mod code;
pub mod edit;
pub mod encoding;
pub mod failure;
pub mod files;
pub mod hash;
pub mod json;
pub mod os;
pub mod reads;
pub mod text;
pub mod tokens;
pub mod units;

pub use cache::{CacheKind, Entry};
pub use code::{Code, Syntax};
pub use edit::Edit;
pub use failure::{Failure, Result};
pub use files::Scratch;
pub use os::{Peak, Tree};
pub use reads::{Contents, Stamp};
pub use units::Bytes;
