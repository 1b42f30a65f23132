//! From a WebAssembly module to standard C++.
//!
//! Functions become functions, blocks become `goto`, and memory is a byte array. Integers stay
//! unsigned, so nothing overflows. The short names are those of `runtime/runtime.hpp`.

mod data;
mod expression;
mod function;
mod imports;
mod instruction;
mod module;
mod numeric;
mod reader;
mod types;

pub use module::ENTRY;

use module::{Module, Signature};
use std::collections::BTreeSet;

/// The error names what is not supported.
type Result<T> = std::result::Result<T, String>;

pub struct Translation<'a> {
    module: &'a Module<'a>,
    can_exit: BTreeSet<Callee>,
    /// What stands before the type of each variable.
    storage: &'a str,
}

/// Something that can be called, and is translated once it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Callee {
    Function(usize),
    /// Whichever function of this type the table holds at some index.
    Table(usize),
}

impl Callee {
    fn name(self) -> String {
        match self {
            Self::Function(index) => format!("F{index}"),
            Self::Table(kind) => format!("T{kind}"),
        }
    }

    fn signature(self, module: &Module) -> Signature {
        match self {
            Self::Function(index) => module.types[module.functions[index].kind].clone(),
            Self::Table(kind) => {
                let mut signature = module.types[kind].clone();
                signature.parameters.push(types::Type::U);
                signature
            }
        }
    }
}

/// The module's globals and functions, and `Run`, which resets the module and starts it.
pub fn translate(bytes: &[u8], storage: &str) -> Result<String> {
    let module = Module::decode(bytes)?;
    let translation = Translation { module: &module, can_exit: imports::exiting(&module)?, storage };
    let main = Callee::Function(module.main.ok_or("the module has no `main`")?);
    let (mut declarations, mut definitions) = (format!("typedef {} A;\n", module.address_type()), String::new());
    let (mut wanted, mut done) = (vec![main], BTreeSet::new());
    while let Some(callee) = wanted.pop() {
        if done.contains(&callee) {
            continue;
        }
        done.insert(callee);
        let Signature { parameters, result } = callee.signature(&module);
        let names: Vec<_> = (0..parameters.len()).map(function::short_name).collect();
        let body = match callee {
            Callee::Table(kind) => dispatch(&module, kind, &names, &mut wanted),
            Callee::Function(index) => match &module.functions[index].import[..] {
                "" => function::translate(&translation, index, &mut wanted)?,
                import => imports::body(import, &names)?,
            },
        };
        let head = format!("static {} {}", result.map_or("void".into(), |kind| kind.to_string()), callee.name());
        let types: Vec<_> = parameters.iter().map(ToString::to_string).collect();
        let named: Vec<_> = types.iter().zip(&names).map(|(kind, name)| format!("{storage}{kind} {name}")).collect();
        declarations += &format!("{head}({});\n", types.join(","));
        definitions += &format!("{head}({}){{{body}}}\n", named.join(","));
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

/// The body of an indirect call. The last of `names` is the index in the table.
fn dispatch(module: &Module, kind: usize, names: &[String], wanted: &mut Vec<Callee>) -> String {
    let (slot, arguments) = names.split_last().expect("the index is a parameter");
    let mut body = format!("switch({slot}){{");
    for &(slot, function) in &module.table {
        let callee = Callee::Function(function);
        if callee.signature(module) == module.types[kind] {
            body += &format!("case {slot}:return {}({});\n", callee.name(), arguments.join(","));
            wanted.push(callee);
        }
    }
    body + "}X();"
}
