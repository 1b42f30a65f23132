//! A solution as C++: it is built for WebAssembly, and that is translated.

mod refusal;
mod text;
mod translate;
mod wasm;
mod wide_std;

use super::paste::Paste;
use super::rust;
use crate::base::tokens::print;
use crate::base::{Code, Failure, Result};
use crate::language::c_family::harness::CPP_VALUES;
use crate::language::table::RUST;
use crate::language::{rules, Source};
use crate::problem::{Export, Problem, Project, Signature};
use wasm::Target;

/// Optimisation levels, the fastest first. A smaller one is tried only if the export is too large.
const LEVELS: [&str; 3] = ["2", "s", "z"];

const MAIN: &str = "int main() { return gridkit_export::Main(); }\n";
const ORIGIN: &str = "// The rest is generated from the Rust above by `judge export`. Edit the Rust, not this.\n";
const BARE_ORIGIN: &str = "// This is generated from Rust by `judge export`.\n";

pub fn code(project: &Project, problem: &Problem, source: &Source, form: Export) -> Result<Paste> {
    refusal::check_threads(source)?;
    let signature = problem.signature.as_ref().filter(|_| form == Export::CppFunction);
    note!("Translating {} to C++{}", problem.name, signature.map_or(String::new(), |it| format!(", as `{it}`")));
    let (target, solution) = (Target::new(rust::compiler(source)?)?, rust::load(source)?);
    let (judge, limit) = (problem.judge, problem.judge.source_limit.unwrap_or(usize::MAX));
    let (text, mut size) = (print(&solution), 0);
    let whole = Code::new(&text, RUST.syntax);
    if signature.is_some() && !RUST.names_stdin(&whole) {
        let advice = "write `fn solution` in this file, or give your function to `run_function`";
        return Err(Failure::in_file(&source.path, format!("nothing takes the judge's arguments; {advice}")));
    }
    let is_called = whole.has_call("run_function");
    for level in LEVELS {
        let module = target.build(project, problem, source, level)?;
        // A whole program may be compiled without optimisation, and `R` is then `register`.
        let body = translate::translate(&module, if signature.is_some() { "" } else { "R " });
        let body = body.map_err(|cause| Failure::Check(format!("cannot translate {}: {cause}", problem.name)))?;
        let code = file(&body, signature, is_called);
        size = BARE_ORIGIN.len() + code.len();
        if size > limit {
            continue;
        }
        let mut text = text::comment(whole.text, judge.scans_text) + ORIGIN + &code;
        if text.len() > limit {
            note!("The comment with your Rust is left out: with it, the export would pass {}'s limit", judge.title);
            text = format!("{BARE_ORIGIN}{code}");
        }
        let rules = rules::of_export(judge, form);
        return Ok(Paste { text, rules, function: signature.cloned(), is_translation: true });
    }
    Err(Failure::Check(format!("the export is {size} bytes, over {}'s limit of {limit}", judge.title)))
}

/// A whole program, or the function of `signature`.
///
/// If that `is_called` by `run_function`, its result is the last thing written, and all before it was printed by the function.
fn file(body: &str, signature: Option<&Signature>, is_called: bool) -> String {
    let (includes, host, entry) = match signature {
        None => ("#include <iostream>\n", include_str!("runtime/program.hpp").into(), MAIN.into()),
        Some(signature) => (
            "#include <cerrno>\n#include <cstdio>\n#include <string>\n#include <utility>\n#include <vector>\nusing namespace std;\n",
            format!("{CPP_VALUES}const bool IsCalled = {is_called};\n{}", include_str!("runtime/function.hpp")),
            function(signature),
        ),
    };
    format!(
        "#include <cmath>\n#include <cstdint>\n#include <cstdlib>\n#include <cstring>\n#include <ctime>\n{includes}\
         namespace gridkit_export {{\n{}{host}{body}}}\n{entry}",
        include_str!("runtime/runtime.hpp"),
    )
}

fn function(signature: &Signature) -> String {
    let passed: Vec<_> = signature.parameters.iter().map(|(_, name)| &name[..]).collect();
    format!("{signature} {{ return gridkit_export::Call<{}>({}); }}\n", signature.result, passed.join(", "))
}
