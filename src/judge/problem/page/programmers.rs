//! Programmers' pages.

use super::html::Markup;
use super::{examples, Page};
use crate::base::code::{Code, Syntax};
use crate::base::text::is_word_character;
use crate::problem::judges;
use crate::problem::signature::{Signature, Type};

const OTHER_LANGUAGE: &str = "select C++ or Java on the site, and save the page again";

pub fn read(markup: Markup) -> Option<Result<Page, String>> {
    let number = markup.attribute("data-lesson-id")?.trim().parse().ok();
    let title = markup.attribute("data-lesson-title").map(String::from);
    let title = title.or_else(|| Some(markup.with_class("challenge-title")?.words()));
    let link = number.map(|number| format!("https://school.programmers.co.kr/learn/courses/30/lessons/{number}"));
    let mut page = Page { number, title, link, ..Page::blank(&judges::PROGRAMMERS) };
    Some(read_task(markup, &mut page).map(|()| page))
}

fn read_task(markup: Markup, page: &mut Page) -> Result<(), String> {
    // The editor may hold the user's own code, so only the starter code counts.
    let mut inputs = markup.named(&["input"]);
    let starter = inputs.find(|input| input.attribute("name").is_some_and(|name| name.starts_with("initial_code_")));
    let starter = starter.and_then(|input| input.attribute("value"));
    let code = starter.ok_or(format!("it has no starter code; log in, {OTHER_LANGUAGE}"))?;
    let code = Code::new(code, Syntax::Braces).bare;

    let is_cpp = code.contains("using namespace std") || code.contains("#include <vector>");
    let is_java = code.contains("class Solution") && !["fun ", "using System"].iter().any(|mark| code.contains(mark));
    if !is_cpp && !is_java {
        return Err(format!("its starter code is neither C++ nor Java; {OTHER_LANGUAGE}"));
    }
    let Some(declaration) = declaration(&code) else {
        page.notes.push("This problem reads standard input, and has no `solution` function.".into());
        examples::read_blocks(markup, page);
        return Ok(());
    };
    let signature = Signature::parse(&if is_java { java_to_cpp(declaration) } else { declaration.into() });
    let signature = signature.map_err(|cause| format!("its starter code cannot be read: {cause}"))?;
    if !(1..=8).contains(&signature.parameters.len()) {
        return Err(format!("its function has {} parameters, expected 1 to 8", signature.parameters.len()));
    }
    if innermost(&signature.result) == &Type::Double {
        page.notes.push("The result has decimals. If they may be a little off, add `//! - Tolerance: 1e-6`.".into());
    }
    examples::read_tables(markup, &signature, page);
    page.signature = Some(signature);
    Ok(())
}

fn innermost(kind: &Type) -> &Type {
    match kind {
        Type::Vector(item) => innermost(item),
        _ => kind,
    }
}

/// From the result's type to the closing parenthesis.
fn declaration(code: &str) -> Option<&str> {
    let (name, _) =
        code.match_indices("solution").find(|&(at, name)| code[at + name.len()..].trim_start().starts_with('('))?;
    let start = code[..name].trim_end().rfind(['\n', '{', ';']).map_or(0, |end| end + 1);
    Some(code[start..=name + code[name..].find(')')?].trim())
}

fn java_to_cpp(declaration: &str) -> String {
    let (head, parameters) = declaration.trim_end_matches(')').split_once('(').unwrap_or_default();
    let parameters: Vec<_> = parameters.split(',').map(java_variable_to_cpp).collect();
    format!("{}({})", java_variable_to_cpp(head), parameters.join(", "))
}

/// Java may put the brackets after the type or after the name.
fn java_variable_to_cpp(variable: &str) -> String {
    let words = variable.split(|letter| !is_word_character(letter));
    let words: Vec<_> = words.filter(|word| !["", "public", "static", "final"].contains(word)).collect();
    let [kind, name] = words[..] else { return variable.into() };
    let kind = match kind {
        "long" => "long long",
        "boolean" => "bool",
        "String" => "string",
        _ => kind,
    };
    let depth = variable.matches('[').count();
    format!("{}{kind}{} {name}", "vector<".repeat(depth), ">".repeat(depth))
}
