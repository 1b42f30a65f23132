//! C and C++.

mod headers;
mod redirects;

pub use headers::headers;
pub use redirects::redirects;

use super::job::{Job, Purpose, DEPFILE, PROGRAM};
use crate::base::cache::Entry;
use crate::base::failure::{Failure, Result};
use crate::base::{files, reads};
use crate::problem::signature::Signature;
use crate::run::{harness, tools};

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
    // Messages are to name the user's file.
    files::write(&folder.join(copy), format!("#line 1 \"{}\"\n{}", job.source.name(), job.source.text))?;
    let main = if job.function.is_some() { "harness.cpp" } else { copy };
    if let Some(signature) = job.function {
        files::write(&folder.join(main), harness::cpp(signature))?;
    }
    let outcome = job.in_any_standard(folder, |compiler| {
        compiler.args(job.rules.defines).args(["-MD", "-MF", DEPFILE]);
        if job.purpose != Purpose::Export {
            compiler.arg("-iquote").arg(job.source.folder());
        }
        tools::compile(compiler.args([main, "-lm", "-o", PROGRAM]), folder)
    });
    draft.read = reads::listed_in(&folder.join(DEPFILE), folder);
    outcome
}
