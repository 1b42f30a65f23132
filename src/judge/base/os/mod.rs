//! What std lacks: noticing Ctrl-C, a process's stack and memory, ending it with all that it started,
//! CP949, and the clipboard.

#![allow(unsafe_code)]

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg_attr(unix, path = "unix_text.rs")]
#[cfg_attr(windows, path = "windows_text.rs")]
mod text;

use super::units::Bytes;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub use system::{is_stdin_a_file, largest_stack, prepare, usual_stack, wait, with_stack, Tree};
pub use text::{copy_to_clipboard, from_cp949};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether the user has asked to stop. Code that waits must check this, and clean up.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// The most memory that a process held.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Peak {
    /// Only a bound is known. It sorts first, so that `max` prefers a measurement.
    Under(Bytes),
    Measured(Bytes),
}

impl Peak {
    pub const UNKNOWN: Self = Self::Under(Bytes(0));

    /// The same without `part`. At least one byte is left, since 0 stands for unknown.
    pub fn less(self, part: Bytes) -> Self {
        let less = |bytes: Bytes| Bytes(bytes.0.saturating_sub(part.0).max(1));
        match self {
            Self::UNKNOWN => self,
            Self::Under(bound) => Self::Under(less(bound)),
            Self::Measured(bytes) => Self::Measured(less(bytes)),
        }
    }

    /// The peak of two runs. It is a bound if the run with that bound may have held the most.
    pub fn higher(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |&peak| {
            let (Self::Under(bytes) | Self::Measured(bytes)) = peak;
            (bytes, peak)
        })
    }

    /// What it is known to have held.
    pub fn at_least(self) -> Bytes {
        match self {
            Self::Under(_) => Bytes(0),
            Self::Measured(bytes) => bytes,
        }
    }
}

impl fmt::Display for Peak {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::UNKNOWN => formatter.pad("? MB"),
            Self::Under(bound) => formatter.pad(&format!("<{bound}")),
            Self::Measured(bytes) => bytes.fmt(formatter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Bytes, Peak};

    #[test]
    fn a_larger_bound_is_the_higher_peak() {
        let (measured, bound) = (|bytes| Peak::Measured(Bytes(bytes)), Peak::Under(Bytes(12)));
        assert!(measured(3).higher(bound) == bound && bound.higher(measured(12)) == measured(12));
    }
}
