//! A solution as C++: it is built for WebAssembly, and that is translated.

mod refusal;
mod text;
mod translate;
mod wasm;

use super::Code;
use crate::base::failure::{Failure, Result};
use crate::problem::judges::Export;
use crate::problem::project::Project;
use crate::problem::signature::Signature;
use crate::problem::Problem;
use crate::run::harness::CPP_VALUES;

/// Speed gives way to size only where it must.
const LEVELS: [&str; 3] = ["2", "s", "z"];

const MAIN: &str = "int main() { return gridkit_export::Main(); }\n";

pub fn code(project: &Project, problem: &Problem, form: Export) -> Result<Code> {
    refusal::check_threads(&problem.source)?;
    let target = wasm::Target::best()?;
    note!("Translating {} to C++", problem.name);
    let signature = problem.signature.as_ref().filter(|_| form == Export::CppFunction);
    let limit = problem.judge.source_limit.unwrap_or(usize::MAX);
    let mut size = 0;
    for level in LEVELS {
        let module = target.build(project, problem, level)?;
        // A whole program may be compiled without optimisation, and `R` is then `register`.
        let body = translate::translate(&module, if signature.is_some() { "" } else { "R " });
        let body = body.map_err(|cause| Failure::Check(format!("cannot translate {}: {cause}", problem.name)))?;
        let source = problem.source.strip_prefix(&project.root).unwrap_or(&problem.source);
        let text = file(&source.to_string_lossy().replace('\\', "/"), &body, signature, target.is_narrow());
        size = text.len();
        if size <= limit {
            return Ok(Code { text, form, is_narrow: target.is_narrow() });
        }
    }
    Err(Failure::Check(format!("the export is {size} bytes, over {}'s limit of {limit}", problem.judge.title)))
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
        text::escape(source.as_bytes()),
        include_str!("runtime/runtime.hpp"),
        if is_narrow { include_str!("runtime/narrow.hpp") } else { "" },
    )
}

fn function(signature: &Signature) -> String {
    let passed: Vec<_> = signature.parameters.iter().map(|(_, name)| &name[..]).collect();
    format!("{signature} {{ return gridkit_export::Call<{}>({}); }}\n", signature.result, passed.join(", "))
}
