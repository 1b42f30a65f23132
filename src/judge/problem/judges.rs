//! The one table of judges. What each does with a language is in `language/rules.rs`.

use crate::base::text::alternatives;
use crate::base::Bytes;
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
    /// What messages and new headers call it: one word of letters, which is also among `names`.
    pub title: &'static str,
    /// What headers, `--for` and the names of folders may call it, in lower case.
    pub names: &'static [&'static str],
    /// The hosts of its problems' links.
    pub hosts: &'static [&'static str],
    pub shape: Shape,
    pub export: Export,
    /// The most bytes that a source may have, where that is known.
    pub source_limit: Option<usize>,
    /// Whether it may refuse a source for a word or a letter, even in a comment.
    pub scans_text: bool,
    /// The time of every language, where the header gives none.
    pub time: Option<Duration>,
    /// Where the header gives none.
    pub memory: Option<Bytes>,
    /// None where it may be as large as the memory.
    pub stack: Option<Bytes>,
    /// Whether a number alone names one of its problems.
    pub has_numbers: bool,
    /// Whether it gives slow languages more than the limits on its pages. Where that is not known, they get more here.
    pub has_allowances: Option<bool>,
    /// Whether it often accepts the right words with other white space between them.
    pub overlooks_white_space: bool,
}

impl Judge {
    /// Whether it is one real judge, and not a row that stands for any other.
    pub fn is_known(&self) -> bool {
        !self.hosts.is_empty()
    }

    /// What a new header calls it.
    pub fn in_header(&self) -> &'static str {
        if self.is_known() {
            self.title
        } else {
            self.names[0]
        }
    }
}

impl Default for &'static Judge {
    fn default() -> Self {
        &UNKNOWN
    }
}

pub const BOJ: Judge = Judge {
    title: "BOJ",
    names: &["boj", "bj", "baekjoon", "baekjun", "beakjoon", "backjoon", "acmicpc", "백준", "백준풀이", "백준문제"],
    hosts: &["acmicpc.net", "boj.kr", "noj.am"],
    has_numbers: true,
    export: Export::Rust,
    has_allowances: Some(true),
    overlooks_white_space: true,
    ..OTHER
};

pub const SWEA: Judge = Judge {
    title: "SWEA",
    names: &["swea", "swexpert", "swexpertacademy", "swexperts", "sw expert", "sw experts"],
    hosts: &["swexpertacademy.com"],
    has_numbers: true,
    shape: Shape::Numbered,
    source_limit: Some(102_400),
    scans_text: true,
    memory: Some(Bytes::megabytes(256)),
    stack: Some(Bytes::megabytes(1)),
    ..OTHER
};

/// Its time is that of a trial run. Its stack is not confirmed, so it gets Linux's usual one.
pub const PROGRAMMERS: Judge = Judge {
    title: "Programmers",
    names: &["programmers", "pgs", "pgms", "프로그래머스"],
    hosts: &["programmers.co.kr"],
    has_numbers: true,
    shape: Shape::Function,
    export: Export::CppFunction,
    time: Some(Duration::from_secs(10)),
    stack: Some(Bytes::megabytes(8)),
    ..OTHER
};

/// Every language has the same limits there, and most problems give 2 s.
const CONTEST: Judge =
    Judge { export: Export::Rust, time: Some(Duration::from_secs(2)), has_allowances: Some(false), ..OTHER };

pub const ATCODER: Judge =
    Judge { title: "AtCoder", names: &["atcoder", "앳코더"], hosts: &["atcoder.jp"], ..CONTEST };

pub const CODEFORCES: Judge =
    Judge { title: "Codeforces", names: &["codeforces", "코드포스"], hosts: &["codeforces.com"], ..CONTEST };

/// Any other judge that takes Rust.
const TAKING_RUST: Judge = Judge { names: &["rust"], export: Export::Rust, ..OTHER };

/// Any other judge. Rust gets there by way of C++.
pub const OTHER: Judge = Judge {
    title: "the judge",
    names: &["cpp", "other"],
    hosts: &[],
    shape: Shape::Single,
    export: Export::CppProgram,
    source_limit: None,
    scans_text: false,
    time: None,
    memory: None,
    stack: None,
    has_numbers: false,
    has_allowances: None,
    overlooks_white_space: false,
};

/// Where nothing names a judge.
pub const UNKNOWN: Judge = Judge { names: &[], ..OTHER };

pub const ALL: [&Judge; 7] = [&BOJ, &SWEA, &PROGRAMMERS, &ATCODER, &CODEFORCES, &TAKING_RUST, &OTHER];

pub fn named(name: &str) -> Option<&'static Judge> {
    let name = name.to_ascii_lowercase().replace(['_', '-'], " ");
    ALL.into_iter().find(|judge| judge.names.contains(&&name[..]))
}

pub fn at_host(host: &str) -> &'static Judge {
    let is_there = |own: &&str| format!(".{host}").ends_with(&format!(".{own}"));
    ALL.into_iter().find(|judge| judge.hosts.iter().any(is_there)).unwrap_or(&OTHER)
}

/// What `--for` takes.
pub fn choices() -> String {
    alternatives(&ALL.map(|judge| judge.names[0]))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_new_header_names_its_judge() {
        for judge in super::ALL {
            assert!(judge.in_header().chars().all(char::is_alphabetic));
            assert_eq!(super::named(judge.in_header()), Some(judge));
        }
    }
}
