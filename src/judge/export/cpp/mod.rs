//! A solution as C++: it is built for WebAssembly, and that is translated.

mod refusal;
mod text;
mod translate;
mod wasm;
mod wide_std;

use super::paste::Paste;
use super::rust;
use crate::base::tokens::words;
use crate::base::{Failure, Result};
use crate::language::c_family::harness::CPP_VALUES;
use crate::language::{rules, Source};
use crate::problem::{Export, Problem, Project, Signature};
use wasm::Target;

/// Optimisation levels, the fastest first. A smaller one is tried only if the export is too large.
const LEVELS: [&str; 3] = ["2", "s", "z"];

const MAIN: &str = "int main() { return gridkit_export::Main(); }\n";

pub fn code(project: &Project, problem: &Problem, source: &Source, form: Export) -> Result<Paste> {
    refusal::check_threads(source)?;
    note!("Translating {} to C++", problem.name);
    let code = translation(&Target::new()?, project, problem, source, form)?;
    match problem.judge.source_limit {
        Some(limit) if code.text.len() > limit => {
            let (size, judge) = (code.text.len(), problem.judge.title);
            Err(Failure::Check(format!("the export is {size} bytes, over {judge}'s limit of {limit}")))
        }
        _ => Ok(code),
    }
}

/// The fastest translation that fits the judge's limit, or else the smallest.
fn translation(target: &Target, project: &Project, problem: &Problem, source: &Source, form: Export) -> Result<Paste> {
    let signature = problem.signature.as_ref().filter(|_| form == Export::CppFunction);
    let limit = problem.judge.source_limit.unwrap_or(usize::MAX);
    let is_called = words(&rust::load(source)?).contains("run_function");
    let mut text = String::new();
    for level in LEVELS {
        let module = target.build(project, problem, source, level)?;
        // A whole program may be compiled without optimisation, and `R` is then `register`.
        let body = translate::translate(&module, if signature.is_some() { "" } else { "R " });
        let body = body.map_err(|cause| Failure::Check(format!("cannot translate {}: {cause}", problem.name)))?;
        // No folder outside the project is named.
        let path = source.path.strip_prefix(&project.root).map_or(source.name(), |path| path.display().to_string());
        text = file(&path.replace('\\', "/"), &body, signature, is_called);
        if text.len() <= limit {
            break;
        }
    }
    let rules = rules::of_export(problem.judge, form);
    Ok(Paste { text, rules, function: signature.cloned(), is_translation: true })
}

/// A whole program, or the function of `signature`.
///
/// If that `is_called` by `run_function`, its result is the last thing written, and all before it was printed by the function.
fn file(source: &str, body: &str, signature: Option<&Signature>, is_called: bool) -> String {
    let (includes, host, entry) = match signature {
        None => ("#include <iostream>\n", include_str!("runtime/program.hpp").into(), MAIN.into()),
        Some(signature) => (
            "#include <cstdio>\n#include <string>\n#include <utility>\n#include <vector>\nusing namespace std;\n",
            format!("{CPP_VALUES}const bool IsCalled = {is_called};\n{}", include_str!("runtime/function.hpp")),
            function(signature),
        ),
    };
    format!(
        "// Generated from {} by `cargo judge export`. Edit the Rust, not this.\n\
         #include <cmath>\n#include <cstdint>\n#include <cstdlib>\n#include <cstring>\n#include <ctime>\n{includes}\
         namespace gridkit_export {{\n{}{host}{body}}}\n{entry}",
        if source.is_ascii() { text::escape(source.as_bytes()) } else { "Rust".into() },
        include_str!("runtime/runtime.hpp"),
    )
}

fn function(signature: &Signature) -> String {
    let passed: Vec<_> = signature.parameters.iter().map(|(_, name)| &name[..]).collect();
    format!("{signature} {{ return gridkit_export::Call<{}>({}); }}\n", signature.result, passed.join(", "))
}
