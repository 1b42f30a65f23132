//! A solution and the library modules that it needs, as one Rust file.

mod items;
mod load;
mod prune;
mod tokens;

use crate::failure::Result;
use crate::project::LIBRARY;
use std::path::Path;
use tokens::{print, text_at, walk, Node};

pub fn bundle(solution: &Path, library: &Path) -> Result<String> {
    let (mut solution, mut library) = (load::load(solution)?, load::load(library)?);
    let declares_library =
        |&at: &usize| (at..at + 4).map(|at| text_at(&solution, at)).eq(["extern", "crate", LIBRARY, ";"]);
    if let Some(at) = (0..solution.len()).find(declares_library) {
        items::remove(&mut solution, at..at + 4);
    }
    prune::prune(&mut library, &solution);
    let macros = exported_macros(&library).into_iter();
    let macros = macros.fold(String::new(), |all, name| all + "pub(crate) use " + &name + ";\n");
    fit_solution(&mut solution);
    fit_library(&mut library, 0);
    Ok(format!(
        "{}\n\n// What this solution needs of its library.\n\
         #[allow(unused)]\nmod {LIBRARY} {{\n{}\n{macros}}}\n",
        print(&solution).trim(),
        print(&library).trim(),
    ))
}

/// The first use of a thread, or of a standard stream without the library.
pub fn beyond_wasm(solution: &Path) -> Result<Option<String>> {
    let mut found = None;
    walk(&load::load(solution)?, &mut |nodes, index| {
        let before = text_at(nodes, index.wrapping_sub(1));
        match (text_at(nodes, index), text_at(nodes, index + 1)) {
            (name @ ("print" | "println"), "!") => _ = found.get_or_insert(format!("{name}!")),
            (name @ ("stdin" | "stdout"), "(") if before != "." && before != "fn" => {
                found.get_or_insert(format!("std::io::{name}"));
            }
            ("thread", "::") => _ = found.get_or_insert("std::thread".into()),
            _ => {}
        }
    });
    Ok(found)
}

fn exported_macros(code: &[Node]) -> Vec<String> {
    let mut names = Vec::new();
    walk(code, &mut |nodes, index| {
        if items::attribute(nodes, index).is_some_and(|(content, _)| text_at(content, 0) == "macro_export") {
            names.push(text_at(nodes, items::keyword(nodes, index) + 2).into());
        }
    });
    names
}

/// The library is now a module of the solution's crate.
fn fit_solution(nodes: &mut [Node]) {
    for index in 0..nodes.len() {
        fit_solution(&mut nodes[index].inner);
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

/// Likewise from the inside. To save room, comments go and tabs indent.
fn fit_library(nodes: &mut Vec<Node>, depth: usize) {
    let mut index = 0;
    while index < nodes.len() {
        let attribute = items::attribute(nodes, index).map(|(content, end)| (text_at(content, 0), end));
        if let Some(("doc" | "macro_export" | "must_use" | "deny" | "warn", end)) = attribute {
            items::remove_attribute(nodes, index..end);
            continue;
        }
        // An exported macro must be in scope at the end of the root, to be named there.
        let keyword = items::keyword(nodes, index);
        let starts_item = index == 0 || matches!(text_at(nodes, index - 1), "{" | ";");
        let body = nodes.get(keyword + 2).filter(|_| starts_item && nodes[keyword].text == "mod");
        let has_macros = body.is_some_and(|body| !exported_macros(&body.inner).is_empty());
        let is_path = matches!(text_at(nodes, index + 1), "::" | "as");
        let is_module = text_at(nodes, index.wrapping_sub(2)) == "mod";
        let is_crate_wide = text_at(nodes, index.wrapping_sub(1)) == "pub" && print(&nodes[index].inner) == "crate)";

        let node = &mut nodes[index];
        if is_crate_wide {
            // Seen from the solution, such a method would win over one of its own traits.
            node.inner[0].text = ["self", "super"].get(depth).map_or(format!("in crate::{LIBRARY}"), |&to| to.into());
        }
        if has_macros {
            node.text.insert_str(0, "#[macro_use] ");
        } else if node.text == "crate" && is_path {
            node.text = format!("crate::{LIBRARY}");
        }
        // What stands in for comments is the space before the first, which keeps any blank line.
        let space = node.lead.iter().find(|piece| piece.contains('\n') && piece.trim().is_empty());
        let space = space.map_or(" ".repeat(node.lead.len().min(1)), |space| space.replace("    ", "\t"));
        node.lead = vec![space];
        fit_library(&mut node.inner, depth + usize::from(is_module));
        index += 1;
    }
}
