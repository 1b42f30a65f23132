//! Dropping a solution's `trace!` statements, which do nothing on a judge.

use super::items;
use crate::base::tokens::{text_at, walk, Node};
use crate::problem::project::LIBRARY;

const NAME: &str = "trace";

pub fn drop_all(solution: &mut Vec<Node>) {
    // The name may also be a macro of the solution's own.
    let has_own = count(solution, |nodes, index| text_at(nodes, index.wrapping_sub(2)) == "macro_rules") > 0;
    drop_statements(solution, has_own);
    if count(solution, |nodes, index| text_at(nodes, index + 1) == "!") == 0 {
        drop_imports(solution);
    }
}

/// How often the name stands where `is_wanted` says.
fn count(code: &[Node], is_wanted: impl Fn(&[Node], usize) -> bool) -> usize {
    let mut found = 0;
    walk(code, &mut |nodes, index| found += usize::from(nodes[index].text == NAME && is_wanted(nodes, index)));
    found
}

fn drop_statements(nodes: &mut Vec<Node>, needs_path: bool) {
    let mut index = 0;
    while index < nodes.len() {
        let has_path = starts_with(&nodes[index..], &[LIBRARY, "::"]);
        let name = index + if has_path { 2 } else { 0 };
        let is_call = starts_with(&nodes[name..], &[NAME, "!", "("]) && (has_path || !needs_path);
        let after = text_at(nodes, name + 3);
        if is_call && matches!(after, ";" | "}") && (index == 0 || matches!(text_at(nodes, index - 1), ";" | "{")) {
            let end = name + 3 + usize::from(after == ";");
            items::remove(nodes, index..end);
        } else {
            drop_statements(&mut nodes[index].inner, needs_path);
            index += 1;
        }
    }
}

fn drop_imports(nodes: &mut Vec<Node>) {
    let mut index = 0;
    while index < nodes.len() {
        let starts_item = index == 0 || matches!(text_at(nodes, index - 1), ";" | "{");
        if starts_item && starts_with(&nodes[index..], &["use", LIBRARY, "::", NAME, ";"]) {
            items::remove(nodes, index..index + 5);
            continue;
        }
        if starts_with(&nodes[index..], &["use", LIBRARY, "::", "{"]) {
            let names = &mut nodes[index + 3].inner;
            let is_it = |&at: &usize| names[at].text == NAME && matches!(text_at(names, at + 1), "," | "}");
            if let Some(at) = (0..names.len()).find(is_it) {
                let lead = names[at].lead.clone();
                names.drain(at..at + 1 + usize::from(text_at(names, at + 1) == ","));
                names[at].lead = lead;
            }
        }
        drop_imports(&mut nodes[index].inner);
        index += 1;
    }
}

fn starts_with(nodes: &[Node], texts: &[&str]) -> bool {
    texts.iter().enumerate().all(|(index, text)| text_at(nodes, index) == *text)
}
