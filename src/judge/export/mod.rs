//! A problem as one file that its judge takes.

mod bundle;
pub mod clipboard;
mod cpp;
mod translate;

use crate::failure::{Failure, Result};
use crate::problem::{Judge, Problem};
use crate::project::Project;
use crate::toolchain;

pub fn code(project: &Project, problem: &Problem, judge: Judge) -> Result<String> {
    let signature = match judge {
        Judge::Boj => return bundle::bundle(&problem.source, &project.sources().join("lib.rs")),
        Judge::Programmers => Some(problem.signature.as_ref().ok_or(problem.lacks_signature("--for programmers"))?),
        Judge::Swea | Judge::Other => None,
    };
    if let Some(name) = bundle::direct_io(&problem.source)? {
        return Err(Failure::Check(format!(
            "{} uses `{name}`, which cannot be exported as C++. The C++ comes from WebAssembly,\n\
             where Rust's standard input is empty and its standard output goes nowhere.\n\
             Read from `Input` and write to `Output` instead; `writeln!(output, ...)` works.",
            problem.name
        )));
    }
    note!("Translating {} to C++", problem.name);
    let module = toolchain::build_module(project, problem)?;
    let refused = |cause| Failure::Check(format!("cannot translate {}: {cause}", problem.name));
    let body = translate::translate(&module).map_err(refused)?;
    let source = problem.source.strip_prefix(&project.root).unwrap_or(&problem.source);
    Ok(cpp::file(&source.to_string_lossy().replace('\\', "/"), &body, signature))
}
