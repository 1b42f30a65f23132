//! The signature that a Rust function has on a judge.

use super::entry;
use crate::base::Code;
use crate::problem::signature::USUAL_NAME;
use crate::problem::types::Type;
use crate::problem::Signature;

/// A judge has none of these, so each may stand for either of its two integers.
const OTHER_INTEGERS: [&str; 8] = ["i8", "i16", "isize", "u8", "u16", "u32", "u64", "usize"];

/// That of the function that the library calls. It is untyped if that is a closure.
pub fn declaration(code: &Code) -> Option<Signature> {
    let name = entry::called_function(code)?;
    let Some((result, parameters)) = declared(code, name) else { return Some(Signature::untyped()) };
    let aliases: Vec<_> = code.words("type").map(|word| &code.bare[code.word_after(word.end)]).collect();
    // A name of Rust may be a keyword of C++.
    let parameters =
        parameters.iter().enumerate().map(|(index, kind)| (on_a_judge(kind, &aliases), format!("value{index}")));
    Some(Signature::new(on_a_judge(&result, &aliases), USUAL_NAME, parameters.collect()))
}

/// Whether it reads a list of strings as a grid.
pub fn takes_grid(code: &Code) -> bool {
    let parameters = entry::called_function(code).and_then(|name| declared(code, name)).unwrap_or_default().1;
    code.has_word("grid_of_rows") || parameters.iter().any(|kind| kind.ends_with("Grid<u8>"))
}

/// The type of the result, and those of the parameters, without blanks.
fn declared(code: &Code, name: &str) -> Option<(String, Vec<String>)> {
    // A method of the same name stands inside more braces.
    let declared = code.calls(name).filter(|call| code.before(call.name.start).ends_with("fn"));
    let call = declared.min_by_key(|call| code.depth(call.name.start))?;
    let result = code.after(call.end).strip_prefix("->")?.split('{').next()?;
    let parameters = call.arguments.iter().filter_map(|argument| Some(code.bare[argument.clone()].split_once(':')?.1));
    let packed = |kind: &str| kind.replace(char::is_whitespace, "");
    Some((packed(result), parameters.map(packed).collect()))
}

fn on_a_judge(kind: &str, aliases: &[&str]) -> Type {
    let (outer, inner) = kind.strip_suffix('>').and_then(|kind| kind.split_once('<')).unwrap_or((kind, ""));
    let list = |item: Type| Type::Vector(item.into());
    match outer.rsplit("::").next().unwrap_or(outer) {
        name if aliases.contains(&name) => Type::Any,
        "Grid" if inner == "u8" => list(Type::String),
        // Under another name, a `u8` would make strings of the rows.
        "Grid" if aliases.contains(&inner) => list(Type::Any),
        "Grid" => list(list(on_a_judge(inner, aliases))),
        "Vec" => list(on_a_judge(inner, aliases)),
        name if OTHER_INTEGERS.contains(&name) => Type::Integer,
        name => Type::parse(name).unwrap_or(Type::Any),
    }
}
