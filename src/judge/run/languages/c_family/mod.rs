//! C and C++.

mod headers;
mod redirects;
mod whole_library;

pub use headers::headers;
pub use redirects::redirects;

use super::job::{Job, Purpose, DEPFILE, PROGRAM};
use crate::base::cache::Entry;
use crate::base::code::Code;
use crate::base::failure::{Failure, Result};
use crate::base::{files, reads};
use crate::problem::signature::Signature;
use crate::run::harness;
use crate::run::process::Run;
use crate::run::tools::{self, Tool};
use std::ops::Range;
use std::process::Command;

pub fn build_c(job: &Job, draft: &mut Entry) -> Result<()> {
    if let Some(signature) = job.function {
        let (file, function) = (job.source.name(), &signature.name);
        let cause = format!("a function in C cannot be called here; write `{function}` in C++");
        return Err(Failure::Check(format!("{file}: {cause}")));
    }
    build(job, draft, "solution.c")
}

pub fn build_cpp(job: &Job, draft: &mut Entry) -> Result<()> {
    if job.function.is_some_and(Signature::is_untyped) {
        let cause = "the types of `solution` are not known here; give the header a `Signature` line";
        return Err(Failure::Check(format!("{}: {cause}", job.source.name())));
    }
    build(job, draft, "solution.cpp")
}

fn build(job: &Job, draft: &mut Entry, copy: &str) -> Result<()> {
    let folder = &draft.folder;
    // `#line` makes the compiler's messages name the user's file.
    files::write(&folder.join(copy), format!("#line 1 \"{}\"\n{}", job.source.name(), job.source.text))?;
    let main = if job.function.is_some() { "harness.cpp" } else { copy };
    if let Some(signature) = job.function {
        files::write(&folder.join(main), harness::cpp(signature))?;
    }
    let library = whole_library::prepare(job)?;
    let compile = |compiler: &mut Command| {
        compiler.args(&library.switches);
        compiler.args(job.rules.defines).args(["-MD", "-MF", DEPFILE]);
        if job.purpose != Purpose::Export {
            compiler.arg("-iquote").arg(job.source.folder());
        }
        tools::compile(compiler.args([main, "-lm", "-o", PROGRAM]), folder)
    };
    // The header is precompiled for the first standard only. If that build fails, it is made again without the header.
    let mut outcome = Err(Failure::Compile(String::new()));
    if let Some(precompiled) = &library.precompiled {
        outcome = compile(job.tool.command().args(job.rules.standards[0]).args(precompiled));
    }
    if let Err(Failure::Compile(_)) = outcome {
        outcome = job.in_any_standard(folder, compile);
    }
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
