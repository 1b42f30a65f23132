//! Making the library a module of the solution's crate.

use super::items;
use crate::base::tokens::{self, is_doc, print, text_at, walk, words, Node};
use crate::problem::project::LIBRARY;
use std::collections::HashSet;

/// Attributes that an export does not need.
const DROPPED_ATTRIBUTES: [&str; 8] =
    ["doc", "macro_export", "must_use", "track_caller", "deprecated", "deny", "forbid", "warn"];

/// This ends the name of a macro of the library, if the solution has one of the same name.
pub const RENAMED: &str = "_of_library";

/// One level of indentation.
pub const INDENT: &str = "    ";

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

/// Makes the solution's paths lead to the module. At the root of the crate, they do so as they are.
pub fn solution(nodes: &mut [Node], is_root: bool) {
    for index in 0..nodes.len() {
        let opens_module = text_at(nodes, index.wrapping_sub(2)) == "mod";
        let opens_macro = text_at(nodes, index.wrapping_sub(3)) == "macro_rules";
        solution(&mut nodes[index].inner, is_root && !opens_module && !opens_macro);
        let (before, after) = (text_at(nodes, index.wrapping_sub(1)), text_at(nodes, index + 1));
        if nodes[index].text != LIBRARY || !(after == "::" || after == "as" && before == "use") {
            continue;
        }
        let outer = index.checked_sub(2).map(|outer| &nodes[outer]);
        let continues_path = outer.is_some_and(Node::is_word) && nodes[index - 1].lead.is_empty();
        match before {
            "::" if !continues_path => nodes[index - 1].text = "crate::".into(),
            "::" | "." => {}
            _ if is_root => {}
            _ => nodes[index].text.insert_str(0, "crate::"),
        }
    }
}

/// Makes the library's own paths lead to the module. Its documentation is removed, and each line is indented.
pub fn library(nodes: &mut Vec<Node>, solution_words: &HashSet<String>) {
    let mut index = 0;
    while index < nodes.len() {
        if let Some((_, end)) = items::attribute(nodes, index).filter(|(content, _)| is_dropped(content)) {
            items::remove_attribute(nodes, index..end);
            continue;
        }
        // An exported macro must be in scope at the end of the root, to be named there.
        let keyword = items::keyword(nodes, index);
        let starts_item = index == 0 || matches!(text_at(nodes, index - 1), "{" | ";");
        let body = nodes.get(keyword + 2).filter(|_| starts_item && nodes[keyword].text == "mod");
        let has_macros = body.is_some_and(|body| !exported_macros(&body.inner).is_empty());
        let is_path = matches!(text_at(nodes, index + 1), "::" | "as");
        let is_crate_wide = text_at(nodes, index.wrapping_sub(1)) == "pub" && print(&nodes[index].inner) == "crate)";
        let is_named_by_solution = matches!(text_at(nodes, index + 1), "fn" | "const")
            && nodes[index + 2..].iter().take(2).any(|name| name.is_word() && solution_words.contains(&name.text));

        let node = &mut nodes[index];
        if is_crate_wide && is_named_by_solution {
            // Such a method would hide a method of the same name in one of the solution's traits.
            node.inner[0].text = format!("in crate::{LIBRARY}");
        }
        if node.text == "crate" && is_path {
            node.text = format!("crate::{LIBRARY}");
        }
        node.lead = indented_without_docs(&node.lead);
        node.lead.extend(has_macros.then(|| format!("#[macro_use]\n{INDENT}")));
        library(&mut node.inner, solution_words);
        index += 1;
    }
}

/// In the edition 2024, a method's iterator borrows the grid unless it says what it uses.
pub fn for_2024(library: &[Node]) -> Vec<Node> {
    let text = print(library).replace("Iterator<Item = Point> {", "Iterator<Item = Point> + use<T> {");
    tokens::parse(&text).expect("it was printed from tokens")
}

fn indented_without_docs(lead: &[String]) -> Vec<String> {
    let follows_doc = |at: usize| at > 0 && is_doc(&lead[at - 1]) && lead[at].trim().is_empty();
    let kept = (0..lead.len()).filter(|&at| !is_doc(&lead[at]) && !follows_doc(at));
    let indented = |piece: &str| match piece.rsplit_once('\n') {
        Some((above, last)) => format!("{above}\n{INDENT}{last}"),
        None => piece.into(),
    };
    kept.map(|at| indented(&lead[at])).collect()
}

/// In one file, the solution's macros are in scope in the library, which stands below it.
///
/// They must not take the place of `std`'s there. And an import of the library's own must not be ambiguous.
pub fn keep_macros_apart(library: &mut [Node], solution: &[Node]) {
    let (taken, own) = (defined_macros(solution), defined_macros(library));
    rename_macros(library, &(&taken - &own), &(&taken & &HashSet::from_iter(exported_macros(library))));
}

pub fn defined_macros(code: &[Node]) -> HashSet<String> {
    let mut names = HashSet::new();
    walk(code, &mut |nodes, index| {
        names.extend((nodes[index].text == "macro_rules").then(|| text_at(nodes, index + 2).into()));
    });
    names
}

fn rename_macros(nodes: &mut [Node], standard: &HashSet<String>, exported: &HashSet<String>) {
    for index in 0..nodes.len() {
        let is_call = text_at(nodes, index + 1) == "!" && matches!(text_at(nodes, index + 2), "(" | "[" | "{");
        if is_call && standard.contains(&nodes[index].text) && text_at(nodes, index.wrapping_sub(1)) != "::" {
            nodes[index].text.insert_str(0, "::std::");
        } else if text_at(nodes, index.wrapping_sub(2)) == "macro_rules" && exported.contains(&nodes[index].text) {
            nodes[index].text += RENAMED;
        }
        rename_macros(&mut nodes[index].inner, standard, exported);
    }
}

fn is_dropped(attribute: &[Node]) -> bool {
    let said = words(attribute);
    // In one crate the compiler inlines by itself.
    let is_hint = print(attribute) == "inline]";
    is_hint
        || DROPPED_ATTRIBUTES.contains(&text_at(attribute, 0))
        || said.contains("allow") && (said.contains("clippy") || said.contains("dead_code"))
}
