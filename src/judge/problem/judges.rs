//! The one table of judges. A new judge is a row.

use crate::base::units::Bytes;

/// What is pasted into a judge.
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
    /// The language to pick on the submit page.
    pub pick: &'static str,
    /// The C++ compilers to try, the judge's own first.
    pub compilers: &'static [&'static str],
    /// The options that an export is checked with.
    pub options: &'static [&'static str],
    /// The most bytes that a source may have, where that is known.
    pub source_limit: Option<usize>,
    /// Where the header gives none.
    pub memory: Option<Bytes>,
    /// Whether Java and Python get more memory than the limit says.
    pub gives_extra_memory: bool,
    /// None where it may be as large as the memory.
    pub stack: Option<Bytes>,
    /// Whether it compiles C and C++ with `ONLINE_JUDGE` defined.
    pub defines_online_judge: bool,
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
    pick: "Rust 2021",
    options: &["--edition", "2021", "-O"],
    ..OTHER
};

pub const SWEA: Judge = Judge {
    title: "SWEA",
    names: &["swea"],
    shape: Some(Shape::Numbered),
    pick: "C++",
    options: &["-std=c++14", "-O0"],
    source_limit: Some(102_400),
    memory: Some(Bytes::megabytes(256)),
    gives_extra_memory: false,
    stack: Some(Bytes::megabytes(1)),
    defines_online_judge: false,
    ..OTHER
};

/// Its stack is not confirmed, so it gets Linux's usual one.
pub const PROGRAMMERS: Judge = Judge {
    title: "Programmers",
    names: &["programmers", "프로그래머스"],
    shape: Some(Shape::Function),
    export: Export::CppFunction,
    pick: "C++",
    compilers: &["clang++", "g++", "c++"],
    options: &["-std=c++17", "-O2"],
    stack: Some(Bytes::megabytes(8)),
    defines_online_judge: false,
    ..OTHER
};

/// Any other judge, by way of C++.
pub const OTHER: Judge = Judge {
    title: "any other judge",
    names: &["cpp"],
    shape: None,
    export: Export::CppProgram,
    pick: "C++14 or later",
    compilers: &["g++", "clang++", "c++"],
    options: &["-std=c++14", "-O2"],
    source_limit: None,
    memory: None,
    gives_extra_memory: true,
    stack: None,
    defines_online_judge: true,
};

const ALL: [&Judge; 4] = [&BOJ, &SWEA, &PROGRAMMERS, &OTHER];

pub fn named(name: &str) -> Option<&'static Judge> {
    let name = name.to_ascii_lowercase();
    ALL.into_iter().find(|judge| judge.names.contains(&&name[..]))
}

/// `a, b or c`, with a `label` for each judge that `is_listed`.
pub fn list(is_listed: fn(&Judge) -> bool, label: fn(&Judge) -> &'static str) -> String {
    let labels: Vec<_> = ALL.into_iter().filter(|judge| is_listed(judge)).map(label).collect();
    match labels.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => labels.concat(),
    }
}
