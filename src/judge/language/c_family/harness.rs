//! What calls a Programmers function in C++.

use crate::language::job::{CASE_FILE, RESULT_FILE};
use crate::problem::Signature;

/// Reads and writes a signature's values, for inside a namespace.
pub const CPP_VALUES: &str = include_str!("values.hpp");

/// A `main` that includes `solution.cpp`. For a paste, it also asks for the exact types of the parameters.
pub fn cpp(signature: &Signature, is_paste: bool) -> String {
    let (mut variables, mut reads, mut arguments) = (String::new(), String::new(), Vec::new());
    for (index, (kind, _)) in signature.parameters.iter().enumerate() {
        variables += &format!("{kind} argument{index};\n");
        reads += &format!("Get(at, argument{index}); ");
        arguments.push(format!("gridkit_harness::argument{index}"));
    }
    format!(
        include_str!("harness.cpp"),
        values = CPP_VALUES,
        variables = variables,
        reads = reads,
        case_file = CASE_FILE,
        result_file = RESULT_FILE,
        result = signature.result,
        types = Vec::from_iter(signature.types().skip(1).map(ToString::to_string)).join(", "),
        is_paste = u8::from(is_paste),
        name = signature.name,
        arguments = arguments.join(", "),
    )
}
