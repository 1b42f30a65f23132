//! A solution as C++: it is built for WebAssembly, and that is translated.

mod refusal;
mod text;
mod translate;
mod wasm;
mod wide_std;

use super::{Code, Translation};
use crate::base::failure::{Failure, Result};
use crate::problem::judges::Export;
use crate::problem::project::Project;
use crate::problem::signature::Signature;
use crate::problem::Problem;
use crate::run::harness::CPP_VALUES;
use crate::run::rules;
use crate::run::source::Source;
use wasm::Target;

/// Optimisation levels, the fastest first. A smaller one is tried only if the export is too large.
const LEVELS: [&str; 3] = ["2", "s", "z"];

const MAIN: &str = "int main() { return gridkit_export::Main(); }\n";

pub fn code(project: &Project, problem: &Problem, source: &Source, form: Export) -> Result<Code> {
    refusal::check_threads(source)?;
    note!("Translating {} to C++", problem.name);
    let code = wide_or_narrow(|target| translation(target, project, problem, source, form))?;
    match problem.judge.source_limit {
        Some(limit) if code.text.len() > limit => {
            let (size, judge) = (code.text.len(), problem.judge.title);
            Err(Failure::Check(format!("the export is {size} bytes, over {judge}'s limit of {limit}")))
        }
        _ => Ok(code),
    }
}

/// What `export` makes with 64 bits. If that fails and the solution is not the cause, it gets 32, with a warning.
fn wide_or_narrow(export: impl Fn(&Target) -> Result<Code>) -> Result<Code> {
    let warn = |reason: &str| warn!("`usize` has only 32 bits in this export, so large values wrap: {reason}");
    let reason = match Target::wide() {
        Ok(wide) => match export(&wide) {
            Err(Failure::Check(cause) | Failure::Compile(cause)) => match wide.try_out() {
                Err(reason) => reason,
                // The toolchain works. So the solution is the cause, unless it builds with 32 bits.
                Ok(()) => {
                    let code = Target::narrow()?.and_then(|narrow| export(&narrow).ok());
                    let code = code.ok_or_else(|| Failure::Check(cause.clone()))?;
                    warn(&format!("with 64 bits, {cause}"));
                    return Ok(code);
                }
            },
            outcome => return outcome,
        },
        Err(reason) => reason,
    };
    let Failure::Check(reason) = reason else { return Err(reason) };
    let Some(narrow) = Target::narrow()? else {
        return Err(Failure::Check(format!(
            "there is no WebAssembly build of Rust's `std`: {reason}\n\
             Or, for an export whose `usize` has only 32 bits:\n    rustup target add {}",
            wasm::NARROW
        )));
    };
    warn(&reason);
    export(&narrow)
}

/// The fastest translation that fits the judge's limit, or else the smallest.
fn translation(target: &Target, project: &Project, problem: &Problem, source: &Source, form: Export) -> Result<Code> {
    let signature = problem.signature.as_ref().filter(|_| form == Export::CppFunction);
    let limit = problem.judge.source_limit.unwrap_or(usize::MAX);
    let mut text = String::new();
    for level in LEVELS {
        let module = target.build(project, problem, source, level)?;
        // A whole program may be compiled without optimisation, and `R` is then `register`.
        let body = translate::translate(&module, if signature.is_some() { "" } else { "R " });
        let body = body.map_err(|cause| Failure::Check(format!("cannot translate {}: {cause}", problem.name)))?;
        // No folder outside the project is named.
        let path = source.path.strip_prefix(&project.root).map_or(source.name(), |path| path.display().to_string());
        text = file(&path.replace('\\', "/"), &body, signature, target.is_narrow());
        if text.len() <= limit {
            break;
        }
    }
    let rules = rules::of_export(problem.judge, form);
    Ok(Code {
        text,
        rules,
        function: signature.cloned(),
        translation: Some(Translation { is_narrow: target.is_narrow() }),
    })
}

/// A whole program, or the function of `signature`.
fn file(source: &str, body: &str, signature: Option<&Signature>, is_narrow: bool) -> String {
    let (includes, host, entry) = match signature {
        None => ("#include <iostream>\n", include_str!("runtime/program.hpp").into(), MAIN.into()),
        Some(signature) => (
            "#include <cstdio>\n#include <string>\n#include <utility>\n#include <vector>\nusing namespace std;\n",
            format!("{CPP_VALUES}{}", include_str!("runtime/function.hpp")),
            function(signature),
        ),
    };
    format!(
        "// Generated from {} by `cargo judge export`. Edit the Rust, not this.\n\
         #include <cmath>\n#include <cstdint>\n#include <cstdlib>\n#include <cstring>\n#include <ctime>\n{includes}\
         namespace gridkit_export {{\n{}{}{host}{body}}}\n{entry}",
        if source.is_ascii() { text::escape(source.as_bytes()) } else { "Rust".into() },
        include_str!("runtime/runtime.hpp"),
        if is_narrow { include_str!("runtime/narrow.hpp") } else { "" },
    )
}

fn function(signature: &Signature) -> String {
    let passed: Vec<_> = signature.parameters.iter().map(|(_, name)| &name[..]).collect();
    format!("{signature} {{ return gridkit_export::Call<{}>({}); }}\n", signature.result, passed.join(", "))
}
