//! The one table of judges. A new judge is a row here, and a row for each of its languages in `run/rules.rs`.

use crate::base::text::alternatives;
use crate::base::units::Bytes;
use std::time::Duration;

/// What a solution in Rust becomes, to be pasted into a judge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Rust,
    CppProgram,
    CppFunction,
}

/// How a judge's problems take their input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Single,
    /// The number of cases first, and `#x` before each answer.
    Numbered,
    Function,
}

#[derive(Debug, PartialEq)]
pub struct Judge {
    /// As a header spells it.
    pub title: &'static str,
    /// What headers and `--for` may call it, in lower case.
    pub names: &'static [&'static str],
    /// None for a judge that `new` has no template for.
    pub shape: Option<Shape>,
    pub export: Export,
    /// The most bytes that a source may have, where that is known.
    pub source_limit: Option<usize>,
    /// The time of every language, where the header gives none.
    pub time: Option<Duration>,
    /// Where the header gives none.
    pub memory: Option<Bytes>,
    /// None where it may be as large as the memory.
    pub stack: Option<Bytes>,
    /// Whether it often accepts the right words with other white space between them.
    pub overlooks_white_space: bool,
}

impl Judge {
    /// Such a judge has a reader of its pages too.
    pub fn has_template(&self) -> bool {
        self.shape.is_some()
    }
}

pub const BOJ: Judge = Judge {
    title: "BOJ",
    names: &["boj", "baekjoon", "백준", "rust"],
    shape: Some(Shape::Single),
    export: Export::Rust,
    overlooks_white_space: true,
    ..OTHER
};

pub const SWEA: Judge = Judge {
    title: "SWEA",
    names: &["swea"],
    shape: Some(Shape::Numbered),
    source_limit: Some(102_400),
    memory: Some(Bytes::megabytes(256)),
    stack: Some(Bytes::megabytes(1)),
    ..OTHER
};

/// Its time is that of a trial run. Its stack is not confirmed, so it gets Linux's usual one.
pub const PROGRAMMERS: Judge = Judge {
    title: "Programmers",
    names: &["programmers", "프로그래머스"],
    shape: Some(Shape::Function),
    export: Export::CppFunction,
    time: Some(Duration::from_secs(10)),
    stack: Some(Bytes::megabytes(8)),
    ..OTHER
};

pub const ATCODER: Judge = Judge { title: "AtCoder", names: &["atcoder"], export: Export::Rust, ..OTHER };

pub const CODEFORCES: Judge = Judge { title: "Codeforces", names: &["codeforces"], export: Export::Rust, ..OTHER };

/// Any other judge. Rust gets there by way of C++.
pub const OTHER: Judge = Judge {
    title: "the judge",
    names: &["cpp"],
    shape: None,
    export: Export::CppProgram,
    source_limit: None,
    time: None,
    memory: None,
    stack: None,
    overlooks_white_space: false,
};

const ALL: [&Judge; 6] = [&BOJ, &SWEA, &PROGRAMMERS, &ATCODER, &CODEFORCES, &OTHER];

pub fn named(name: &str) -> Option<&'static Judge> {
    let name = name.to_ascii_lowercase();
    ALL.into_iter().find(|judge| judge.names.contains(&&name[..]))
}

/// `a, b or c`, with a `label` for each judge that `is_listed`.
pub fn list(is_listed: fn(&Judge) -> bool, label: fn(&Judge) -> &'static str) -> String {
    let labels: Vec<_> = ALL.into_iter().filter(|judge| is_listed(judge)).map(label).collect();
    alternatives(&labels)
}
