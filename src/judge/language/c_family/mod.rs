//! C and C++.

pub mod harness;
mod headers;
mod redirects;
pub mod starter;
mod whole_library;

pub use headers::{headers, SEARCH_PATHS};
pub use redirects::redirects;

use super::job::{Job, Purpose, DEPFILE, PROGRAM};
use super::objection::Objection;
use super::refusals::Submission;
use crate::base::code::Call;
use crate::base::text::is_word_character;
use crate::base::{files, reads, Code, Edit, Entry, Failure, Result};
use crate::problem::Signature;
use crate::process::{tools, Run, Tool};
use std::ffi::OsString;
use std::ops::Range;
use whole_library::Library;

/// The judges' GCC only warns of these, where GCC 14 and Clang 16 stop. The first is GCC's switch for all of them.
const OLD_C: [&str; 7] = [
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    // GCC stops at a `-Wno-error=` that it does not know.
    "-Wno-return-type",
    "-Wno-return-mismatch",
];

pub fn build_c(job: &Job, draft: &mut Entry) -> Result<()> {
    if let Some(signature) = job.function {
        let (file, function) = (job.source.name(), &signature.name);
        let cause = format!("a function in C cannot be called here; write `{function}` in C++");
        return Err(Failure::Check(format!("{file}: {cause}")));
    }
    build(job, draft, "solution.c", Library { switches: OLD_C.map(OsString::from).into(), ..Library::default() })
}

pub fn build_cpp(job: &Job, draft: &mut Entry) -> Result<()> {
    if job.function.is_some_and(|signature| !signature.is_exact()) {
        let (name, line) = (job.source.name(), Signature::example().request("//"));
        return Err(Failure::Check(format!("{name}: the types of `solution` are not known here. {line}")));
    }
    build(job, draft, "solution.cpp", whole_library::prepare(job)?)
}

fn build(job: &Job, draft: &mut Entry, copy: &str, library: Library) -> Result<()> {
    let folder = &draft.folder;
    // `#line` makes the compiler's messages name the user's file.
    files::write(&folder.join(copy), format!("#line 1 \"{}\"\n{}", job.source.name(), job.source.text))?;
    let main = if job.function.is_some() { "harness.cpp" } else { copy };
    if let Some(signature) = job.function {
        files::write(&folder.join(main), harness::cpp(signature, job.purpose == Purpose::Export))?;
    }
    let compile = |standard: &[&str], precompiled: &[OsString]| {
        let mut compiler = job.compiler(standard);
        compiler.args(precompiled).args(&library.switches).args(job.defines).args(["-MD", "-MF", DEPFILE]);
        if job.purpose != Purpose::Export {
            compiler.arg("-iquote").arg(job.source.folder());
        }
        // Windows needs no library for maths, and Clang would look there for an `m.lib`.
        tools::compile(compiler.args([main, "-o", PROGRAM]).args((!cfg!(windows)).then_some("-lm")), folder)
    };
    let outcome = job.in_any_standard(folder, |standard| {
        let Some(header) = library.precompiled.as_ref().filter(|_| standard == job.standards[0]) else {
            return compile(standard, &[]);
        };
        match compile(standard, &header.switches(job)) {
            // A damaged header can cause any message, so only a build without it tells whose error this is.
            Err(Failure::Compile(_)) => compile(standard, &[]).map(|()| header.give_up()),
            outcome => outcome,
        }
    });
    draft.read = [library.read, reads::listed_in(&folder.join(DEPFILE), folder)].concat();
    outcome
}

pub fn local_cause(code: &Code, _: &Tool, run: &Run) -> Option<&'static str> {
    let is_alone = |word: Range<usize>| {
        !code.before(word.start).ends_with("long")
            && !["long", "double"].contains(&&code.bare[code.word_after(word.end)])
    };
    (cfg!(windows) && run.succeeded() && code.words("long").any(is_alone))
        .then_some("`long` has 32 bits on Windows, and 64 on the judge. `long long` has 64 on both")
}

/// A judge that calls a function has a `main` of its own.
pub fn own_main(&Submission { code, function, .. }: &Submission) -> Vec<Objection> {
    let objection = |main: Call| {
        let (at, what) = (main.name.start, "has a `main` beside the judge's");
        let start = code.before(at).trim_end_matches(is_word_character).len();
        let is_first_word = code.line_before(start).trim().is_empty() || code.before(start).ends_with([';', '}']);
        match code.block_end(at).filter(|_| is_first_word) {
            Some(end) => Objection::mendable(code, at, what, "has no `main`", vec![Edit::new(start..end, "")]),
            None => Objection::unmendable(Some(code.line(at)), what, "delete it"),
        }
    };
    code.definitions("main")
        .filter(|main| function.is_some() && code.depth(main.name.start) == 0)
        .map(objection)
        .collect()
}
