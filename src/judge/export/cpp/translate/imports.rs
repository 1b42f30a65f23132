//! What a module asks of the C++ side. `host.rs`, `heap.rs` and `math.rs` of the shim declare these.

use super::instruction::Instruction;
use super::module::Module;
use super::reader::Reader;
use super::types::{Callee, Result};
use std::collections::{BTreeMap, BTreeSet};

const EXIT: &str = "host.exit_with";

/// The body of an import. Its parameters are `a` and `b`, and `names` has as many of them as it takes.
pub fn body(import: &str, names: &[String]) -> Result<String> {
    if let Some(function) = import.strip_prefix("cmath.") {
        // In C++ the `float` function has the same name as the `double` one.
        return Ok(format!("return std::{}({});", function.trim_end_matches('f'), names.join(",")));
    }
    let body = match import {
        "host.read_input" => "return Read(a,b);",
        "host.write_output" => "Write(a,b);",
        EXIT => "X(S(a));",
        "host.nanoseconds" => "return W(std::clock()*(1e9/CLOCKS_PER_SEC));",
        "host.swap_stack_top" => "W b=G0;G0=a;return b;",
        "host.swap_stack_floor" => "W b=Floor;Floor=a;return b;",
        "host.allocate" => "return Got(std::malloc(a))-M;",
        "host.allocate_zeros" => "return Got(std::calloc(a,1))-M;",
        "host.resize" => "return Got(std::realloc(At(a),b))-M;",
        "host.release" => "std::free(At(a));",
        _ => {
            let advice = "write it in Rust, and use `std::io::stdin` and `stdout` for the streams";
            return Err(format!("the import `{import}` is a foreign function, which cannot work in C++; {advice}"));
        }
    };
    Ok(body.into())
}

/// All that can end the program other than by a panic: by `exit`, or by a foreign function.
pub fn exiting(module: &Module) -> Result<BTreeSet<Callee>> {
    let mut callers: BTreeMap<Callee, Vec<Callee>> = BTreeMap::new();
    let mut found = Vec::new();
    for (index, function) in module.functions.iter().enumerate() {
        let own = Callee::Function(index);
        if !function.import.is_empty() {
            found.extend((function.import == EXIT || body(&function.import, &[]).is_err()).then_some(own));
            continue;
        }
        let mut reader = Reader(function.code);
        reader.locals()?;
        for instruction in reader.instructions()? {
            if let Instruction::Call(callee) = instruction {
                callers.entry(callee).or_default().push(own);
            }
        }
    }
    for &(_, function) in &module.table {
        callers.entry(Callee::Function(function)).or_default().push(Callee::Table(module.functions[function].kind));
    }
    let mut exiting = BTreeSet::new();
    while let Some(callee) = found.pop() {
        exiting.insert(callee);
        found.extend(callers.remove(&callee).unwrap_or_default());
    }
    Ok(exiting)
}
