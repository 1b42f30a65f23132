//! A problem as one file that its judge takes.

mod bundle;
pub mod clipboard;
mod cpp;
mod translate;

use crate::failure::{Failure, Result};
use crate::problem::{Judge, Problem};
use crate::project::Project;
use crate::toolchain;

pub const SWEA_LIMIT: usize = 102_400;

pub fn code(project: &Project, problem: &Problem, judge: Judge) -> Result<String> {
    let signature = match judge {
        Judge::Boj => return bundle::bundle(&problem.source, &project.sources().join("lib.rs")),
        Judge::Programmers => Some(problem.signature.as_ref().ok_or(problem.lacks_signature("--for programmers"))?),
        Judge::Swea | Judge::Other => None,
    };
    if let Some(name) = bundle::beyond_wasm(&problem.source)? {
        return Err(Failure::Check(format!(
            "{} uses `{name}`, which cannot be exported as C++. The C++ comes from WebAssembly,\n\
             which has no threads, and where Rust's standard streams lead nowhere.\n\
             Use one thread, `Input` and `Output` instead; `writeln!(output, ...)` works.",
            problem.name
        )));
    }
    note!("Translating {} to C++", problem.name);
    let source = problem.source.strip_prefix(&project.root).unwrap_or(&problem.source);
    let build = |level| {
        let refused = |cause| Failure::Check(format!("cannot translate {}: {cause}", problem.name));
        let body = translate::translate(&toolchain::build_module(project, problem, level)?).map_err(refused)?;
        Ok(cpp::file(&source.to_string_lossy().replace('\\', "/"), &body, signature))
    };
    // Speed gives way to size only where it must.
    build("2").and_then(|fast| if judge == Judge::Swea && fast.len() > SWEA_LIMIT { build("z") } else { Ok(fast) })
}
