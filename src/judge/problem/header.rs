//! The comment at the top of a solution. Users keep these, so what was read once is read for good.

use super::judges::{self, Judge};
use super::signature::Signature;
use super::Problem;
use crate::base::failure::{Failure, Result};
use crate::base::files;
use crate::base::units::{parse_time, seconds, Bytes};
use std::fmt;
use std::path::Path;
use std::time::Duration;

/// The name of a header line, and its other spellings.
struct Key {
    name: &'static str,
    others: &'static [&'static str],
}

const JUDGE: Key = Key { name: "Judge", others: &[] };
const TIME_LIMIT: Key = Key { name: "Time limit", others: &["시간제한"] };
const MEMORY_LIMIT: Key = Key { name: "Memory limit", others: &["메모리제한"] };
const TOLERANCE: Key = Key { name: "Tolerance", others: &[] };
const CHECKER: Key = Key { name: "Checker", others: &[] };
const SIGNATURE: Key = Key { name: "Signature", others: &[] };

/// `//! - name: value`
struct Field<'a> {
    line: usize,
    name: &'a str,
    value: &'a str,
}

impl Field<'_> {
    fn is_exactly(&self, key: &Key) -> bool {
        self.name.eq_ignore_ascii_case(key.name)
    }

    fn is(&self, key: &Key) -> bool {
        let name = letters(self.name);
        name == letters(key.name) || key.others.contains(&&name[..])
    }

    fn place(&self, source: &Path) -> String {
        format!("{}: line {}", source.display(), self.line)
    }
}

struct Header<'a>(Vec<Field<'a>>);

impl<'a> Header<'a> {
    fn of(source: &'a str) -> Self {
        let is_header = |line: &&str| line.is_empty() || line.starts_with("//") || line.starts_with("#!");
        let is_title = |text: &str| text.trim_start().starts_with('#');
        let field = |(line, text): (usize, &'a str)| {
            let (name, value) = text.strip_prefix("//!").filter(|text| !is_title(text))?.split_once(':')?;
            Some(Field { line, name: name.trim_start_matches([' ', '-']).trim_end(), value: value.trim() })
        };
        Self((1..).zip(source.lines().map(str::trim).take_while(is_header)).filter_map(field).collect())
    }

    fn get(&self, key: &Key) -> Option<&Field<'a>> {
        self.0.iter().find(|field| field.is_exactly(key)).or_else(|| self.0.iter().find(|field| field.is(key)))
    }

    /// A line's value. One that cannot be read may be prose, so it gets a warning and no error.
    fn optional<T>(&self, key: &Key, source: &Path, wanted: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let field = self.get(key)?;
        let value = parse(field.value.trim_matches('`'));
        if value.is_none() {
            warn!("{}: found {:?}, expected {wanted}; the line is ignored", field.place(source), field.value);
        }
        value
    }

    fn warn_of_misspellings(&self, source: &Path) {
        for key in
            [TIME_LIMIT, MEMORY_LIMIT, TOLERANCE, CHECKER, SIGNATURE].iter().filter(|key| self.get(key).is_none())
        {
            for field in self.0.iter().filter(|field| is_one_slip_apart(&letters(field.name), &letters(key.name))) {
                warn!("{}: {:?} is ignored; did you mean {:?}?", field.place(source), field.name, key.name);
            }
        }
    }
}

impl Problem {
    pub fn load(name: &str, source: &Path) -> Result<Self> {
        let text = files::read_source(source)?;
        let header = Header::of(&text);
        let wrong = |field: &Field, cause: String| Failure::Check(format!("{}: {cause}", field.place(source)));
        let Some(judge) = header.get(&JUDGE) else {
            return Err(Failure::in_file(
                source,
                "line 1: the header names no judge, expected `//! - Judge: BOJ 1000`",
            ));
        };
        let judge = judge.value.split(|letter: char| !letter.is_alphabetic()).next().and_then(judges::named);
        let judge = judge.unwrap_or(&judges::OTHER);
        header.warn_of_misspellings(source);

        let wanted = "a time like `2 s`, `2 s, no extra time` or `5 s, Java 5 s, Python 30 s`";
        let time_limit = match header.get(&TIME_LIMIT) {
            Some(field) if field.is_exactly(&TIME_LIMIT) => TimeLimit::parse(field.value)
                .ok_or_else(|| wrong(field, format!("found {:?}, expected {wanted}", field.value)))?,
            _ => header.optional(&TIME_LIMIT, source, wanted, TimeLimit::parse).unwrap_or(TimeLimit::of(judge)),
        };
        let signature = match header.get(&SIGNATURE) {
            Some(field) if field.is_exactly(&SIGNATURE) => {
                Some(Signature::parse(field.value.trim_matches('`')).map_err(|cause| wrong(field, cause))?)
            }
            _ => header.optional(&SIGNATURE, source, "a C++ signature", |text| Signature::parse(text).ok()),
        };
        let beside = |name: &str| Some(source.with_file_name(name)).filter(|path| path.is_file());
        Ok(Self {
            source: source.into(),
            judge,
            time_limit,
            memory_limit: header.optional(&MEMORY_LIMIT, source, "a size like `256 MB`", Bytes::parse),
            tolerance: header.optional(&TOLERANCE, source, "a number like `1e-9`", parse_tolerance),
            checker: header.optional(&CHECKER, source, "the name of a file beside this one", beside),
            signature,
            ..Self::named(name)
        })
    }
}

/// The number that the judge gives the problem of `source`.
pub fn number(source: &str) -> Option<&str> {
    let judge = Header::of(source).get(&JUDGE)?.value;
    let from_number = &judge[judge.find(|letter: char| letter.is_ascii_digit())?..];
    from_number.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
}

pub fn parse_tolerance(text: &str) -> Option<f64> {
    text.parse().ok().filter(|tolerance| (0.0..f64::INFINITY).contains(tolerance))
}

#[derive(Clone, Debug, PartialEq)]
pub struct TimeLimit {
    pub base: Duration,
    /// Whether slow languages get more.
    pub has_extra: bool,
    /// The languages that have a limit of their own.
    pub by_language: Vec<(String, Duration)>,
}

impl Default for TimeLimit {
    fn default() -> Self {
        Self { base: Duration::from_secs(1), has_extra: true, by_language: Vec::new() }
    }
}

impl TimeLimit {
    /// Where nothing says what it is.
    pub fn of(judge: &Judge) -> Self {
        judge.time.map_or_else(Self::default, Self::exactly)
    }

    /// The same for every language.
    pub fn exactly(time: Duration) -> Self {
        Self { base: time, has_extra: false, by_language: Vec::new() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split([',', '(', ')']).map(str::trim).filter(|part| !part.is_empty());
        let mut limit = Self { base: parse_time(parts.next()?)?, ..Self::default() };
        for part in parts {
            if ["noextratime", "추가시간없음"].contains(&&letters(part)[..]) {
                limit.has_extra = false;
            } else {
                let (language, time) = part.split_once(' ')?;
                limit.by_language.push((language.trim_end_matches(':').into(), parse_time(time)?));
            }
        }
        Some(limit)
    }
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", seconds(self.base), if self.has_extra { "" } else { ", no extra time" })?;
        self.by_language.iter().try_for_each(|(language, time)| write!(formatter, ", {language} {}", seconds(*time)))
    }
}

fn letters(text: &str) -> String {
    text.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).collect()
}

/// Whether a letter added, dropped, changed or swapped with the next makes one word of the other.
fn is_one_slip_apart(one: &str, other: &str) -> bool {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let same = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    let (one, other) = (&one[same..], &other[same..]);
    let is_swap = matches!((one, other), ([a, b, ..], [c, d, ..]) if (a, b) == (d, c)) && one[2..] == other[2..];
    is_swap || one.get(1..) == Some(other) || other.get(1..) == Some(one) || one.get(1..) == other.get(1..)
}
