//! The `main` that calls a Programmers function on a case.

use crate::failure::Result;
use crate::program::{Program, Reader};
use crate::signature::Signature;
use crate::toolchain;
use std::process::Command;

/// C++ that reads and writes a signature's values, for inside a namespace.
pub const VALUES: &str = include_str!("cpp/values.hpp");

/// Builds `function` into a program. Compiler messages call it `solution.cpp`.
pub fn build(compiler: Command, signature: &Signature, function: &[u8]) -> Result<Program> {
    let (mut variables, mut reads, mut arguments) = (String::new(), String::new(), Vec::new());
    for (index, (kind, _)) in signature.parameters.iter().enumerate() {
        variables += &format!("{kind} argument{index};\n");
        reads += &format!("Get(at, argument{index}); ");
        arguments.push(format!("gridkit_harness::argument{index}"));
    }
    let main = format!(
        include_str!("cpp/harness.cpp"),
        values = VALUES,
        variables = variables,
        reads = reads,
        result = signature.result,
        name = signature.name,
        arguments = arguments.join(", "),
    );
    let sources = [("harness.cpp", main.as_bytes()), ("solution.cpp", function)];
    let program = toolchain::compile(compiler, &sources, "the function")?;
    Ok(Program { reader: Reader::Harness, ..program })
}
