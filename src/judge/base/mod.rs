//! Helpers that every part of the tool uses.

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

pub mod backup;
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
