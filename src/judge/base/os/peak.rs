//! The most memory that a process held.

use crate::base::units::Bytes;
use std::fmt;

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
