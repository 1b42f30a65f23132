//! Times and amounts of memory, as people write them.

use std::fmt;
use std::time::Duration;

/// An amount of memory. As on the judges, a megabyte is 2^20 bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bytes(pub u64);

impl Bytes {
    pub const fn megabytes(count: u64) -> Self {
        Self(count << 20)
    }

    /// Reads `256 MB` and its like. A bare number is megabytes.
    pub fn parse(text: &str) -> Option<Self> {
        let (number, unit) = quantity(text)?;
        let megabytes = match &unit[..] {
            "kb" | "kib" | "k" | "kbytes" => number / 1024.0,
            "" | "mb" | "mib" | "m" | "megabytes" => number,
            "gb" | "gib" | "g" => number * 1024.0,
            _ => return None,
        };
        (1.0..=1e6).contains(&megabytes).then_some(Self((megabytes * f64::from(1 << 20)) as u64))
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{} MB", self.0.saturating_add((1 << 20) - 1) >> 20))
    }
}

/// Reads `2 s`, `1 초`, `500 ms` and their like. A bare number is seconds.
pub fn parse_time(text: &str) -> Option<Duration> {
    let (number, unit) = quantity(text)?;
    let seconds = match unit.trim_end_matches('s') {
        "" | "sec" | "second" | "초" => number,
        "m" if unit == "ms" => number / 1000.0,
        "millisecond" => number / 1000.0,
        _ => return None,
    };
    (0.001..=86400.0).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}

/// A number, and its unit in lower case.
fn quantity(text: &str) -> Option<(f64, String)> {
    let text = text.trim();
    let number = text.trim_end_matches(char::is_alphabetic);
    Some((number.trim_end().parse().ok()?, text[number.len()..].to_lowercase()))
}

pub fn seconds(time: Duration) -> String {
    format!("{} s", time.as_micros() as f64 / 1e6)
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_as_people_write_them() {
        for text in ["1", "1s", "1 초", "1초", "1000 ms", "1.0 Second", "1e0 s"] {
            assert_eq!(parse_time(text), Some(Duration::from_secs(1)), "{text}");
        }
        for text in ["256", "256MB", "256 MiB", "0.25 GB", "262144 KB"] {
            assert_eq!(Bytes::parse(text), Some(Bytes::megabytes(256)), "{text}");
        }
        assert_eq!(["1 m", "soon", "0 s", "NaN", ""].map(parse_time), [None; 5]);
        assert_eq!(["1 TB", "-1", "much"].map(Bytes::parse), [None; 3]);
    }
}
