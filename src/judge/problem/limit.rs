//! A limit on time or on memory, as a header states it.

use crate::base::text::letters;
use crate::base::units::{parse_time, seconds};
use crate::base::Bytes;
use std::fmt;
use std::time::Duration;

pub trait Amount: Copy {
    /// What says that no language gets more, in English and in Korean.
    const NO_EXTRA: [&'static str; 2];
    fn parse(text: &str) -> Option<Self>;
    fn show(self) -> String;
}

impl Amount for Duration {
    const NO_EXTRA: [&'static str; 2] = ["no extra time", "추가 시간 없음"];

    fn parse(text: &str) -> Option<Self> {
        parse_time(text)
    }

    fn show(self) -> String {
        seconds(self)
    }
}

impl Amount for Bytes {
    const NO_EXTRA: [&'static str; 2] = ["no extra memory", "추가 메모리 없음"];

    fn parse(text: &str) -> Option<Self> {
        Self::parse(text)
    }

    fn show(self) -> String {
        self.to_string()
    }
}

#[derive(Clone, Default)]
pub struct Limit<T> {
    pub base: T,
    /// Whether slow or large languages get more.
    pub has_extra: bool,
    /// The languages that have a limit of their own.
    pub by_language: Vec<(String, T)>,
}

impl<T: Amount> Limit<T> {
    pub fn new(base: T) -> Self {
        Self { base, has_extra: true, by_language: Vec::new() }
    }

    /// The same for every language.
    pub fn exactly(base: T) -> Self {
        Self { has_extra: false, ..Self::new(base) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split([',', '(', ')']).map(str::trim).filter(|part| !part.is_empty());
        let mut limit = Self::new(T::parse(parts.next()?)?);
        for part in parts {
            if T::NO_EXTRA.map(letters).contains(&letters(part)) {
                limit.has_extra = false;
            } else {
                let (language, amount) = part.split_once(' ')?;
                limit.by_language.push((language.trim_end_matches(':').into(), T::parse(amount)?));
            }
        }
        Some(limit)
    }

    /// The limit of the first of `names` that has its own.
    pub fn own(&self, names: &[&str]) -> Option<T> {
        let of = |name: &&str| self.by_language.iter().find(|(language, _)| language.eq_ignore_ascii_case(name));
        names.iter().find_map(of).map(|&(_, amount)| amount)
    }
}

impl<T: Amount> fmt::Display for Limit<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.base.show())?;
        if !self.has_extra {
            write!(formatter, ", {}", T::NO_EXTRA[0])?;
        }
        self.by_language.iter().try_for_each(|(language, amount)| write!(formatter, ", {language} {}", amount.show()))
    }
}
