//! The options that more than one command takes.

use super::arguments::{Arguments, Parsed};
use crate::base::units::parse_time;
use crate::base::Bytes;
use crate::problem::parse_tolerance;
pub use crate::resolve::Overrides;
use gridkit::local::internal::Size;
use std::ops::RangeInclusive;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A grid of this side still fits the 256 MiB that a solver takes, with commands to spare.
const LARGEST_SIDE: u64 = 13_000;

impl Overrides {
    pub fn of_limits(arguments: &mut Arguments, time_help: &str) -> Self {
        let help = "The most memory, in any language (default: the problem's)";
        let size = |text: &str| needs("a size like 256 or 256MB", text, Bytes::parse(text));
        Self {
            time: arguments.value("--time-limit SECONDS", time_help, seconds),
            memory: arguments.value("--memory-limit MB", help, size),
            ..Self::default()
        }
    }

    /// The limits, and how an output is compared with the expected one.
    pub fn of_verdicts(arguments: &mut Arguments) -> Self {
        let limits = Self::of_limits(arguments, "For one run, in any language (default: the problem's)");
        let number = |text: &str| needs("a number like 1e-9", text, parse_tolerance(text));
        Self {
            tolerance: arguments.value("--tolerance X", "Numbers may differ by X, absolutely or relatively", number),
            checker: arguments.path("--checker FILE", "It gets the input, the output and the answer; status 0 accepts"),
            ..limits
        }
    }

    pub fn and_cases(self, arguments: &mut Arguments) -> Self {
        Self { cases: arguments.path("--cases DIR", "Another folder of cases"), ..self }
    }
}

pub fn seed(arguments: &mut Arguments) -> Option<u64> {
    arguments.value("--seed N", "The same seed gives the same input (default: a new one)", number(0..=u64::MAX))
}

pub fn new_seed() -> u64 {
    (SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() % 1_000_000) as u64
}

pub fn size(arguments: &mut Arguments) -> Option<Size> {
    let side = arguments.value("--size N", "The grid's side, beyond the judge's limits too", number(1..=LARGEST_SIDE));
    side.map(|side| Size::Side(side as usize))
}

pub fn text(text: &str) -> Parsed<String> {
    Ok(text.into())
}

pub fn seconds(text: &str) -> Parsed<Duration> {
    needs("seconds from 0.001 to 86400", text, parse_time(text))
}

pub fn number(range: RangeInclusive<u64>) -> impl Fn(&str) -> Parsed<u64> {
    let wanted = format!("a whole number from {} to {}", range.start(), range.end());
    move |text| needs(&wanted, text, text.parse().ok().filter(|number| range.contains(number)))
}

/// The `value` that was read from `text`. Without one, the error says what is `wanted`.
pub fn needs<T>(wanted: &str, text: &str, value: Option<T>) -> Parsed<T> {
    value.ok_or(format!("needs {wanted}, not {text:?}"))
}
