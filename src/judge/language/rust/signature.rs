//! The signature that a Rust function has on a judge.

use super::missing_main;
use crate::base::text::is_word_character;
use crate::base::Code;
use crate::problem::signature::USUAL_NAME;
use crate::problem::types::Type;
use crate::problem::Signature;

/// A judge has none of these, so each may stand for either of its two integers.
const OTHER_INTEGERS: [&str; 8] = ["i8", "i16", "isize", "u8", "u16", "u32", "u64", "usize"];

/// That of the function that the library calls. It is untyped if a type is not known here, as an alias is not.
pub fn declaration(code: &Code) -> Option<Signature> {
    let name = called_function(code)?;
    let typed = || {
        let mut types = declared_types(code, name)?.into_iter().map(|kind| judges_types(&kind).into_iter().next());
        let result = types.next()??;
        let parameters = types.enumerate().map(|(index, kind)| Some((kind?, format!("value{index}"))));
        Some(Signature { result, name: USUAL_NAME.into(), parameters: parameters.collect::<Option<_>>()? })
    };
    Some(typed().unwrap_or(Signature::untyped()))
}

/// Whether the function that the library calls cannot have the `stated` signature.
pub fn contradicts(code: &Code, stated: &Signature) -> bool {
    let Some(declared) = called_function(code).and_then(|name| declared_types(code, name)) else { return false };
    let differs = |(own, stated): (&String, &Type)| {
        let fitting = judges_types(own);
        !fitting.is_empty() && !fitting.contains(stated)
    };
    declared.len() != stated.types().count() || declared.iter().zip(stated.types()).any(differs)
}

fn called_function<'a>(code: &'a Code) -> Option<&'a str> {
    let given = code.calls("run_function").next().map(|call| code.bare[call.arguments[0].clone()].trim());
    let given = given.map(|path| path.rsplit("::").next().unwrap_or(path));
    given.or(missing_main(code).map(|(name, _)| name).filter(|&name| name == USUAL_NAME))
}

/// The result's, and then each parameter's, without blanks. One that names an alias of the user's is empty.
fn declared_types(code: &Code, name: &str) -> Option<Vec<String>> {
    // A method of the same name stands inside more braces.
    let declared = code.calls(name).filter(|call| code.before(call.name.start).ends_with("fn"));
    let call = declared.min_by_key(|call| code.depth(call.name.start))?;
    let result = code.after(call.end).strip_prefix("->")?.split('{').next()?;
    let parameters = call.arguments.iter().filter_map(|argument| Some(code.bare[argument.clone()].split_once(':')?.1));
    let aliases: Vec<_> = code.words("type").map(|word| &code.bare[code.word_after(word.end)]).collect();
    let has_alias = |kind: &str| kind.split(|letter| !is_word_character(letter)).any(|word| aliases.contains(&word));
    let spelled = |kind: &str| if has_alias(kind) { String::new() } else { kind.replace(char::is_whitespace, "") };
    Some([result].into_iter().chain(parameters).map(spelled).collect())
}

/// What `kind` can be on a judge, the likeliest first.
fn judges_types(kind: &str) -> Vec<Type> {
    let (outer, inner) = kind.strip_suffix('>').and_then(|kind| kind.split_once('<')).unwrap_or((kind, ""));
    let lists = |items: Vec<Type>| Vec::from_iter(items.into_iter().map(|item| Type::Vector(item.into())));
    match (outer.rsplit("::").next().unwrap_or(outer), inner) {
        ("Grid", "u8") => lists(vec![Type::String]),
        ("Grid", _) => lists(judges_types(&format!("Vec<{inner}>"))),
        // A list converts to no other, and a judge's is mostly of `int`.
        ("Vec", _) if inner != "u64" && OTHER_INTEGERS.contains(&inner) => lists(vec![Type::Int, Type::LongLong]),
        ("Vec", _) => lists(judges_types(inner)),
        (name, _) if OTHER_INTEGERS.contains(&name) => vec![Type::LongLong, Type::Int],
        (name, _) => Vec::from_iter(Type::parse(name)),
    }
}
