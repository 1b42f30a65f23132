//! What calls a Programmers function on a case, in each language.
//!
//! A harness reads one JSON value a line from `CASE_FILE`, and writes the result to `RESULT_FILE`. So
//! nothing that the function prints can be taken for its result.

use crate::problem::Signature;

/// These two are above the folder that a solution runs in, which is empty.
pub const CASE_FILE: &str = "../case.in";
pub const RESULT_FILE: &str = "../result.out";

/// C++ that reads and writes a signature's values, for inside a namespace.
pub const CPP_VALUES: &str = include_str!("c_family/values.hpp");

/// These two start whole programs too. Their first arguments say what to call.
pub const JAVA: &str = include_str!("java/GridkitLauncher.java");
pub const PYTHON: &str = include_str!("python/launcher.py");

/// A `main` that includes `solution.cpp`.
pub fn cpp(signature: &Signature) -> String {
    let (mut variables, mut reads, mut arguments) = (String::new(), String::new(), Vec::new());
    for (index, (kind, _)) in signature.parameters.iter().enumerate() {
        variables += &format!("{kind} argument{index};\n");
        reads += &format!("Get(at, argument{index}); ");
        arguments.push(format!("gridkit_harness::argument{index}"));
    }
    format!(
        include_str!("c_family/harness.cpp"),
        values = CPP_VALUES,
        variables = variables,
        reads = reads,
        case_file = CASE_FILE,
        result_file = RESULT_FILE,
        result = signature.result,
        name = signature.name,
        arguments = arguments.join(", "),
    )
}

/// Code to follow the solution's own.
pub fn javascript(signature: &Signature) -> String {
    format!("\n;({})({}, {CASE_FILE:?}, {RESULT_FILE:?});\n", include_str!("javascript/harness.js"), signature.name)
}
