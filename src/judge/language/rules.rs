//! The one table of what each judge does with each language. `docs/languages.md` says how sure each fact is.

use super::job::Wanted;
use super::objection::Objection;
use super::refusals::{Refusal, Submission};
use super::row::Language;
use super::table::{self, C, CPP, JAVA, JAVASCRIPT, PYTHON, RUST};
use super::{c_family, java, python, refusals, rust};
use crate::base::{Bytes, Code, Result};
use crate::problem::judges::{ATCODER, BOJ, CODEFORCES, OTHER, PROGRAMMERS, SWEA};
use crate::problem::{Export, Judge};
use crate::process::toolchain::EDITIONS;
use crate::process::Tool;
use std::path::Path;

/// An allowance: the limit is multiplied, and then something is added. BOJ's stand in for those that are not known.
#[derive(Clone, Copy, PartialEq)]
pub struct Extra {
    pub times: u32,
    pub plus: u32,
}

impl Extra {
    pub const NONE: Self = Self { times: 1, plus: 0 };
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub judge: &'static Judge,
    pub language: &'static Language,
    /// The row is only for a program whose name has this in it.
    pub runtime: &'static str,
    /// What the submit page calls the language.
    pub pick: &'static str,
    /// The compilers or interpreters to try, the judge's own first.
    pub programs: &'static [&'static str],
    /// The judge's release of Java, or its x in Python 3.x.
    pub version: Option<u32>,
    /// What it runs, where no switch holds a newer tool to that. Empty if that is not known.
    pub runs: &'static str,
    /// A command that installs that.
    pub install: &'static str,
    /// Each standard or edition that it offers: its switches, or for JavaScript its extension.
    pub standards: &'static [&'static [&'static str]],
    /// The switches that set its macros, properties or options.
    pub defines: &'static [&'static str],
    /// The class that it starts.
    pub class: Option<&'static str>,
    /// What it refuses in a source, apart from what does not compile.
    pub refused: &'static [Refusal],
    /// Whether a program there cannot see that its input lacks a last line end.
    pub hides_last_line_end: bool,
    /// Where this language has a stack of its own.
    pub stack: Option<Bytes>,
    pub extra_seconds: Extra,
    pub extra_megabytes: Extra,
    /// The memory that it counts for a small program, where that is known.
    pub small_program: Bytes,
}

const ONLINE_JUDGE: &[&str] = &["-DONLINE_JUDGE=1"];
const ON_BOJ: &[&str] = &["-DONLINE_JUDGE=1", "-DBOJ=1"];
const NO_PACKAGES: &[&[&str]] = &[&[python::STANDARD_LIBRARY]];
/// With a `-std=c++` switch, MinGW hides `M_PI` and its like. Linux does not.
const MATH: &str = "-D_USE_MATH_DEFINES=";
const CLANG_FIRST: &[&str] = &["clang++", "g++", "c++"];

// A judge of which nothing is known gets the newest versions that are at hand.

const ANY_JAVA: Rules = Rules {
    language: &JAVA,
    pick: "Java",
    defines: &["-DONLINE_JUDGE=true"],
    refused: &[java::start],
    extra_seconds: Extra { times: 2, plus: 1 },
    extra_megabytes: Extra { times: 2, plus: 16 },
    small_program: Bytes(11_500 << 10),
    ..PLAIN
};
const ANY_PYTHON: Rules = Rules {
    language: &PYTHON,
    pick: "Python 3",
    programs: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    defines: &[],
    extra_seconds: Extra { times: 3, plus: 2 },
    extra_megabytes: Extra { times: 2, plus: 32 },
    ..PLAIN
};
const ANY_PYPY: Rules = Rules { runtime: "pypy", pick: "PyPy3", ..ANY_PYTHON };
const ANY_JAVASCRIPT: Rules = Rules {
    language: &JAVASCRIPT,
    pick: "JavaScript",
    programs: &["node", "nodejs"],
    standards: &[&["cjs"], &["mjs"]],
    // Node's own.
    stack: Some(Bytes(984 << 10)),
    extra_seconds: Extra { times: 3, plus: 2 },
    extra_megabytes: Extra { times: 2, plus: 0 },
    small_program: Bytes::megabytes(9),
    ..PLAIN
};
const ANY_C: Rules = Rules {
    language: &C,
    pick: "C",
    programs: &["gcc", "clang", "cc"],
    standards: &[&["-std=gnu11", "-O2"], &["-std=gnu2x", "-O2"]],
    ..PLAIN
};
const ANY_CPP: Rules = Rules {
    language: &CPP,
    pick: "C++",
    programs: &["g++", "clang++", "c++"],
    standards: &[&["-std=gnu++17", "-O2"], &["-std=gnu++2a", "-O2"], &["-std=gnu++2b", "-O2"]],
    ..PLAIN
};
const ANY_RUST: Rules =
    Rules { standards: &[&[EDITIONS[0], "-O"], &[EDITIONS[1], "-O"]], refused: &[rust::library], ..PLAIN };

/// The default values of a row.
const PLAIN: Rules = Rules {
    judge: &OTHER,
    language: &RUST,
    runtime: "",
    pick: "Rust 2021",
    programs: &[],
    version: None,
    runs: "",
    install: "",
    standards: &[],
    defines: ONLINE_JUDGE,
    class: None,
    refused: &[],
    hides_last_line_end: false,
    stack: None,
    extra_seconds: Extra::NONE,
    extra_megabytes: Extra::NONE,
    small_program: Bytes(0),
};

/// Generated C++ is for any judge, so it is held to an old standard.
const PORTABLE_CPP: Rules = Rules { pick: "C++14 or later", standards: &[&["-std=c++14", "-O2", MATH]], ..ANY_CPP };

const NAMED_JAVA: Rules = Rules { refused: &[java::package, java::start], ..ANY_JAVA };
const ON_SWEA: &[Refusal] = &[refusals::files, refusals::system_calls, refusals::emoji];
const BOJ_PYTHON: Rules = Rules { judge: &BOJ, version: Some(13), standards: NO_PACKAGES, ..ANY_PYTHON };

const NOT_TAKEN: [(&Judge, &Language); 3] = [(&SWEA, &JAVASCRIPT), (&SWEA, &RUST), (&PROGRAMMERS, &RUST)];

/// The first row that fits counts. Where a judge has none for a language, it has that of any other judge.
static TABLE: &[Rules] = &[
    Rules {
        judge: &BOJ,
        pick: "Java 15",
        version: Some(15),
        defines: ON_BOJ,
        class: Some("Main"),
        stack: Some(Bytes::megabytes(512)),
        ..NAMED_JAVA
    },
    Rules { runtime: "pypy", pick: "PyPy3", extra_megabytes: Extra { times: 2, plus: 128 }, ..BOJ_PYTHON },
    Rules { pick: "Python 3.13", runs: "Python 3.13", install: "uv python install 3.13", ..BOJ_PYTHON },
    Rules {
        judge: &BOJ,
        pick: "node.js",
        runs: "Node 16",
        install: "nvm install 16",
        standards: &[&["cjs"]],
        stack: Some(Bytes::megabytes(64)),
        ..ANY_JAVASCRIPT
    },
    Rules { judge: &BOJ, defines: ON_BOJ, ..ANY_C },
    Rules { judge: &BOJ, defines: ON_BOJ, ..ANY_CPP },
    Rules {
        judge: &SWEA,
        pick: "Java 8",
        version: Some(8),
        defines: &[],
        class: Some("Solution"),
        refused: &[java::package, java::start, refusals::files, refusals::system_calls, refusals::emoji],
        extra_megabytes: Extra::NONE,
        ..ANY_JAVA
    },
    Rules {
        judge: &SWEA,
        pick: "Python 3.9",
        programs: if cfg!(windows) {
            &["pypy3", "pypy", "py", "python"]
        } else {
            &["pypy3", "pypy", "python3", "python"]
        },
        version: Some(9),
        runs: "PyPy 7.3.9 (Python 3.9)",
        install: "conda create -n swea -c conda-forge pypy3.9=7.3.9",
        standards: NO_PACKAGES,
        // Python refuses to print a number of over 4,300 digits only since 2022.
        defines: &["-Xint_max_str_digits=0"],
        // It can read only with `input()`.
        hides_last_line_end: true,
        refused: &[python::system_access, refusals::emoji],
        extra_megabytes: Extra::NONE,
        ..ANY_PYTHON
    },
    Rules { judge: &SWEA, standards: &[&["-std=gnu11", "-O0"]], defines: &[], refused: ON_SWEA, ..ANY_C },
    Rules {
        judge: &SWEA,
        pick: "C++14",
        standards: &[&["-std=c++14", "-O0", MATH]],
        defines: &[],
        refused: ON_SWEA,
        ..ANY_CPP
    },
    Rules {
        judge: &PROGRAMMERS,
        pick: "Java 14",
        version: Some(14),
        defines: &[],
        class: Some("Solution"),
        stack: Some(Bytes::megabytes(1)),
        ..NAMED_JAVA
    },
    // It may have a later one.
    Rules { judge: &PROGRAMMERS, pick: "Python 3.11", version: Some(11), ..ANY_PYTHON },
    Rules { judge: &PROGRAMMERS, runs: "Node 24", install: "nvm install 24", ..ANY_JAVASCRIPT },
    Rules { judge: &PROGRAMMERS, defines: &[], ..ANY_C },
    Rules {
        judge: &PROGRAMMERS,
        pick: "C++20",
        programs: CLANG_FIRST,
        refused: &[c_family::own_main],
        standards: &[&["-std=c++2a", "-O2", MATH]],
        defines: &[],
        ..ANY_CPP
    },
    Rules { judge: &ATCODER, class: Some("Main"), ..NAMED_JAVA },
    Rules { judge: &ATCODER, stack: None, ..ANY_JAVASCRIPT },
    Rules { judge: &CODEFORCES, stack: Some(Bytes::megabytes(64)), ..ANY_JAVA },
    ANY_JAVA,
    ANY_PYPY,
    ANY_PYTHON,
    ANY_JAVASCRIPT,
    ANY_C,
    ANY_CPP,
    ANY_RUST,
];

/// The judge's rules for `language`, if it takes that, when `program` runs it.
pub fn find(judge: &Judge, language: &Language, program: &str) -> Option<&'static Rules> {
    let mut rows = TABLE.iter().filter(|row| row.judge == judge || *row.judge == OTHER);
    let row = rows.find(|row| row.language == language && program.contains(row.runtime));
    row.filter(|_| !NOT_TAKEN.contains(&(judge, language)))
}

pub fn of(judge: &Judge, language: &Language) -> Option<&'static Rules> {
    find(judge, language, "")
}

/// Whether a header's limit for `name` can be meant for any program.
pub fn is_known(name: &str) -> bool {
    TABLE.iter().any(|row| [row.language.name, row.runtime].iter().any(|own| own.eq_ignore_ascii_case(name)))
}

/// The names of the languages that `judge` takes.
pub fn languages(judge: &Judge) -> Vec<&'static str> {
    table::ALL.iter().filter(|language| of(judge, language).is_some()).map(|language| language.name).collect()
}

/// The rules for a file that is not sent to a judge.
pub fn newest(language: &Language) -> &'static Rules {
    of(&OTHER, language).expect("each language has a row for any other judge")
}

impl Rules {
    /// The compiler or the interpreter for a file in `folder`.
    pub fn tool(&self, folder: &Path) -> Result<Tool> {
        self.language.tool(&Wanted { programs: self.programs, version: self.version, folder })
    }

    /// These, or the judge's rules for another runtime, if that is the one that is at hand.
    pub fn at_hand(&'static self, judge: &Judge, folder: &Path) -> &'static Self {
        let has_choice = TABLE.iter().any(|row| row.language == self.language && !row.runtime.is_empty());
        let tool = has_choice.then(|| self.tool(folder).ok()).flatten();
        tool.and_then(|tool| find(judge, self.language, &self.language.runtime(&tool))).unwrap_or(self)
    }

    /// What the judge refuses in `code`. It calls `function`, unless that is a whole program.
    pub fn refusals(&self, code: &Code, function: Option<&str>) -> Vec<Objection> {
        let submission = Submission { code, redirects: &self.language.redirects_in(code), class: self.class, function };
        self.refused.iter().flat_map(|refusal| refusal(&submission)).collect()
    }

    pub fn is_newest(&self) -> bool {
        let newest = newest(self.language);
        (self.programs, self.version, self.standards) == (newest.programs, newest.version, newest.standards)
    }

    /// The same with the newest versions, for a file that the judge's do not build.
    pub fn relaxed(&self) -> Self {
        let &Self { programs, version, standards, .. } = newest(self.language);
        Self { programs, version, standards, ..*self }
    }
}

/// The judge's rules for `language`, or the newest if it does not take that.
pub fn or_newest(judge: &Judge, language: &Language) -> &'static Rules {
    of(judge, language).unwrap_or(newest(language))
}

/// The rules that a solution in Rust is checked with, once it has this `form`.
pub fn of_export(judge: &Judge, form: Export) -> &'static Rules {
    match form {
        Export::Rust => or_newest(judge, &RUST),
        _ if judge.export == Export::Rust || *judge == OTHER => &PORTABLE_CPP,
        Export::CppProgram | Export::CppFunction => or_newest(judge, &CPP),
    }
}
