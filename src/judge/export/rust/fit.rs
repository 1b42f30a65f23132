//! Making the library a module of the solution's crate.

use super::items;
use super::tokens::{self, print, text_at, walk, words, Node};
use crate::problem::project::LIBRARY;
use std::collections::HashSet;

/// Attributes that say nothing to a judge's compiler.
const IDLE: [&str; 7] = ["doc", "macro_export", "must_use", "deprecated", "deny", "forbid", "warn"];

pub fn exported_macros(code: &[Node]) -> Vec<String> {
    let mut names = Vec::new();
    walk(code, &mut |nodes, index| {
        if items::attribute(nodes, index).is_some_and(|(content, _)| text_at(content, 0) == "macro_export") {
            names.push(text_at(nodes, items::keyword(nodes, index) + 2).into());
        }
    });
    names
}

/// Puts imports in place of any `extern crate` of the library, which may have brought `macros` in.
pub fn replace_extern_crate(solution: &mut Vec<Node>, macros: &[String]) {
    let is_library =
        |keyword: usize| (keyword..keyword + 3).map(|at| text_at(solution, at)).eq(["extern", "crate", LIBRARY]);
    let Some((range, keyword)) = items::list(solution).into_iter().find(|&(_, keyword)| is_library(keyword)) else {
        return;
    };
    let mut imports = String::new();
    if text_at(solution, keyword + 3) == "as" {
        imports += &format!("use {LIBRARY} as {}; ", text_at(solution, keyword + 4));
    }
    if words(&solution[range.start..keyword]).contains("macro_use") {
        let said = words(solution);
        imports
            .extend(macros.iter().filter(|name| said.contains(*name)).map(|name| format!("use {LIBRARY}::{name}; ")));
    }
    let mut imports = tokens::parse(&imports).unwrap_or_default();
    imports.pop();
    match imports.first_mut() {
        Some(first) => {
            first.lead = solution[range.start].lead.clone();
            solution.splice(range, imports);
        }
        None => items::remove(solution, range),
    }
}

/// Makes the solution's paths lead to the module.
pub fn solution(nodes: &mut [Node]) {
    for index in 0..nodes.len() {
        solution(&mut nodes[index].inner);
        let (before, after) = (text_at(nodes, index.wrapping_sub(1)), text_at(nodes, index + 1));
        if nodes[index].text != LIBRARY || !(after == "::" || after == "as" && before == "use") {
            continue;
        }
        let outer = index.checked_sub(2).map(|outer| &nodes[outer]);
        let continues_path = outer.is_some_and(Node::is_word) && nodes[index - 1].lead.is_empty();
        match before {
            "::" if !continues_path => nodes[index - 1].text = "crate::".into(),
            "::" | "." => {}
            _ => nodes[index].text.insert_str(0, "crate::"),
        }
    }
}

/// Likewise from the inside. To save room, comments and most blanks go.
pub fn library(nodes: &mut Vec<Node>, solution_words: &HashSet<String>) {
    let mut index = 0;
    while index < nodes.len() {
        if let Some((_, end)) = items::attribute(nodes, index).filter(|(content, _)| is_idle(content)) {
            items::remove_attribute(nodes, index..end);
            continue;
        }
        if (text_at(nodes, index), text_at(nodes, index + 1)) == (",", "}") {
            nodes.remove(index);
            continue;
        }
        // An exported macro must be in scope at the end of the root, to be named there.
        let keyword = items::keyword(nodes, index);
        let starts_item = index == 0 || matches!(text_at(nodes, index - 1), "{" | ";");
        let body = nodes.get(keyword + 2).filter(|_| starts_item && nodes[keyword].text == "mod");
        let has_macros = body.is_some_and(|body| !exported_macros(&body.inner).is_empty());
        let is_path = matches!(text_at(nodes, index + 1), "::" | "as");
        let is_crate_wide = text_at(nodes, index.wrapping_sub(1)) == "pub" && print(&nodes[index].inner) == "crate)";
        let is_in_the_way = matches!(text_at(nodes, index + 1), "fn" | "const")
            && nodes[index + 2..].iter().take(2).any(|name| name.is_word() && solution_words.contains(&name.text));

        let lead = least_lead(nodes, index);

        let node = &mut nodes[index];
        if is_crate_wide && is_in_the_way {
            // Seen from the solution, such a method would win over one of its own traits.
            node.inner[0].text = format!("in crate::{LIBRARY}");
        }
        if node.text == "crate" && is_path {
            node.text = format!("crate::{LIBRARY}");
        }
        node.lead = lead.into_iter().chain(has_macros.then_some("#[macro_use]")).map(String::from).collect();
        library(&mut node.inner, solution_words);
        index += 1;
    }
}

fn is_idle(attribute: &[Node]) -> bool {
    let said = words(attribute);
    // In one crate the compiler inlines by itself.
    let is_hint = print(attribute) == "inline]";
    is_hint
        || IDLE.contains(&text_at(attribute, 0))
        || said.contains("allow") && (said.contains("clippy") || said.contains("dead_code"))
}

/// A space where two tokens would run together without one.
fn least_lead(nodes: &[Node], index: usize) -> Option<&'static str> {
    let (before, own) = (text_at(nodes, index.wrapping_sub(1)), text_at(nodes, index));
    let is_bracket = |text: &str| text.is_empty() || text.starts_with(['(', ')', '[', ']', '{', '}', ',', ';']);
    let is_operator = |text: &str| text.starts_with(|first| "=+-*/%<>&|^!?:@.".contains(first));
    let starts_operand = matches!(before, ":" | "=" | "->" | "=>") && matches!(own, "&" | "!" | "*" | "|");
    let has_one_operator = is_operator(before) != is_operator(own) && before != ".";
    let stands_apart = is_bracket(before) || is_bracket(own) || starts_operand || has_one_operator;
    (!nodes[index].lead.is_empty() && !stands_apart).then_some(" ")
}
