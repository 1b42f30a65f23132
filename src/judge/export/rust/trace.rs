//! Dropping a solution's `trace!` statements, which do nothing on a judge.

use super::{fit, items};
use crate::base::tokens::{text_at, Node};
use crate::problem::project::LIBRARY;

const NAME: &str = "trace";

pub fn drop_all(solution: &mut Vec<Node>) {
    // The name may also be a macro of the solution's own.
    let has_own = fit::defined_macros(solution).contains(NAME);
    drop_statements(solution, has_own);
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

fn starts_with(nodes: &[Node], texts: &[&str]) -> bool {
    texts.iter().enumerate().all(|(index, text)| text_at(nodes, index) == *text)
}
