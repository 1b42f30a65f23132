//! From a WebAssembly module to standard C++.
//!
//! Functions become functions, blocks become `goto`, and memory is a byte array. Integers stay
//! unsigned, so nothing overflows. The short names are those of `runtime/runtime.hpp`.

mod data;
mod expression;
mod function;
mod imports;
mod instruction;
mod liveness;
mod module;
mod numeric;
mod reader;
mod recursion;
mod types;

pub use module::{CRATE, ENTRY};

use function::Translation;
use module::{Module, Signature};
use recursion::{from_bits, to_bits, Cycle};
use std::collections::btree_map::Entry;
use std::collections::BTreeMap;
use types::{Callee, Result, Type};

/// The module's globals and functions, and `Run`, which resets the module and starts it.
pub fn translate(bytes: &[u8], storage: &str) -> Result<String> {
    let module = Module::decode(bytes)?;
    let translation = Translation { module: &module, can_exit: imports::exiting(&module)?, storage };
    let main = Callee::Function(module.main.ok_or("the module has no `main`")?);
    let (mut bodies, mut calls, mut wanted) = (BTreeMap::new(), BTreeMap::new(), vec![main]);
    while let Some(callee) = wanted.pop() {
        if let Entry::Vacant(entry) = calls.entry(callee) {
            let callees = entry.insert(Vec::new());
            bodies.insert(callee, translation.body(callee, callees)?);
            wanted.extend(&*callees);
        }
    }

    // Those of `std` alone, in sorting and formatting, never go deep.
    let is_own = |member: &Callee| matches!(member, &Callee::Function(index) if module.functions[index].is_own);
    let (mut cycles, mut functions) = (recursion::cycles(&calls), Vec::new());
    cycles.retain(|cycle| cycle.members.iter().any(is_own));
    let mut declarations = String::from(if cycles.is_empty() { "" } else { recursion::RUNTIME });
    for mut cycle in cycles {
        let count = cycle.members.iter().map(|member| module.signature(*member).parameters.len()).fold(1, usize::max);
        for (entry, member) in cycle.members.iter().enumerate() {
            let is_entered =
                calls.iter().any(|(caller, callees)| !cycle.members.contains(caller) && callees.contains(member));
            if is_entered || *member == main {
                bodies.insert(*member, enter(&cycle, entry, module.signature(*member), count));
            } else {
                bodies.remove(member);
            }
        }
        let parameters = (0..count).map(|index| (Type::W, format!("Y{index}")));
        let parameters: Vec<_> = [(Type::U, "Entry".into())].into_iter().chain(parameters).collect();
        functions.push((format!("W {}", cycle.name()), parameters, translation.cycle_body(&mut cycle)?));
    }
    for (callee, body) in bodies {
        let Signature { parameters, result } = module.signature(callee);
        let head = format!("{} {}", result.map_or("void".into(), |kind| kind.to_string()), callee.name());
        functions.push((head, parameters.into_iter().zip((0..).map(function::short_name)).collect(), body));
    }
    let mut definitions = String::new();
    for (head, parameters, body) in functions {
        let types: Vec<_> = parameters.iter().map(|(kind, _)| kind.to_string()).collect();
        let named: Vec<_> = parameters.iter().map(|(kind, name)| format!("{storage}{kind} {name}")).collect();
        declarations += &format!("static {head}({});\n", types.join(","));
        definitions += &format!("static {head}({}){{{body}}}\n", named.join(","));
    }

    let mut start = format!("Reset({});\n", module.pages);
    for (index, (kind, value)) in module.globals.iter().enumerate() {
        declarations += &format!("static {kind} G{index};\n");
        start += &format!("G{index}={value};\n");
    }
    for &(address, bytes) in &module.data {
        start += &data::statements(address, bytes);
    }
    Ok(format!("{declarations}{definitions}inline U Run(){{{start}return {}();}}\n", main.name()))
}

impl Translation<'_> {
    /// What it calls is added to `wanted`.
    fn body(&self, callee: Callee, wanted: &mut Vec<Callee>) -> Result<String> {
        let names: Vec<_> = (0..self.module.signature(callee).parameters.len()).map(function::short_name).collect();
        match callee {
            Callee::Table(kind) => Ok(self.dispatch(kind, &names, |callee, call| {
                wanted.push(callee);
                format!("return {call};")
            })),
            Callee::Function(index) => match &self.module.functions[index].import[..] {
                "" => function::translate(self, index, None, wanted),
                import => imports::body(import, &names),
            },
        }
    }

    fn cycle_body(&self, cycle: &mut Cycle) -> Result<String> {
        let mut bodies = String::new();
        for member in cycle.members.clone() {
            let Signature { parameters, result } = self.module.signature(member);
            bodies += &match member {
                Callee::Function(index) => {
                    format!("{{{}}}\n", function::translate(self, index, Some(cycle), &mut Vec::new())?)
                }
                Callee::Table(kind) => {
                    let names: Vec<_> =
                        (0..).zip(parameters).map(|(at, kind)| from_bits(kind, &format!("Y{at}"))).collect();
                    let body = self.dispatch(kind, &names, |callee, call| match result {
                        _ if cycle.members.contains(&callee) => format!("goto {};", callee.name()),
                        Some(kind) => recursion::leave(Some((kind, &call))),
                        None => format!("{call};{}", recursion::leave(None)),
                    });
                    format!("{}:{body}\n", member.name())
                }
            };
        }
        Ok(cycle.body(&bodies, self.storage))
    }

    /// The body of an indirect call. The last of `names` is the index in the table. `arm` gets each function and its call.
    fn dispatch(&self, kind: usize, names: &[String], mut arm: impl FnMut(Callee, String) -> String) -> String {
        let (slot, arguments) = names.split_last().expect("the index is a parameter");
        let mut body = format!("switch({slot}){{");
        for &(slot, function) in &self.module.table {
            let callee = Callee::Function(function);
            if self.module.signature(callee) == self.module.types[kind] {
                body +=
                    &format!("case {slot}:{}\n", arm(callee, format!("{}({})", callee.name(), arguments.join(","))));
            }
        }
        body + "}X();"
    }
}

/// The body that enters a `cycle` from outside, at its member `entry`. The cycle takes `count` arguments.
fn enter(cycle: &Cycle, entry: usize, Signature { parameters, result }: Signature, count: usize) -> String {
    let mut arguments: Vec<_> =
        (0..).zip(parameters).map(|(at, kind)| to_bits(kind, &function::short_name(at))).collect();
    arguments.resize(count, "0".into());
    let call = format!("{}({entry},{})", cycle.name(), arguments.join(","));
    result.map_or(format!("{call};"), |kind| format!("return {};", from_bits(kind, &call)))
}
