//! The kept parts of the library, as a module that a person can read.

use super::fit::INDENT;
use super::parts::{Id, Kind, Library, Part};
use crate::problem::project::LIBRARY;
use std::collections::{BTreeMap, BTreeSet};

pub struct Layout<'a> {
    pub library: &'a Library,
    pub kept: &'a BTreeSet<Id>,
}

impl Layout<'_> {
    /// All parts in one module, each type with its methods. It does not compile if a path names a module.
    pub fn flat(&self) -> Option<String> {
        let is_conditional = |part: &Part| part.kind == Kind::Module && part.start.contains("#[cfg");
        if self.kept.iter().any(|&id| is_conditional(self.part(id))) {
            return None;
        }
        let is_in_module = |part: &Part| part.parent.map_or(true, |parent| self.part(parent).kind == Kind::Module);
        let is_needed = |part: &Part| match part.kind {
            Kind::Module => false,
            Kind::Import => part.start == "use" && part.subject.starts_with("std::"),
            _ => is_in_module(part),
        };
        let mut ids: Vec<Id> = self.kept.iter().copied().filter(|&id| is_needed(self.part(id))).collect();
        ids.sort_by_key(|&id| self.place(id));
        Some(self.module(self.items(&ids, 1).into_iter().map(|item| self.private(item)).collect()))
    }

    /// Within one module, private is enough. And a helper that stayed public could hide one of the solution's.
    fn private(&self, item: String) -> String {
        let is_at_root = |name: &str| {
            let mut roots = self.library.roots.iter().map(|&id| self.part(id));
            roots.any(|part| part.name == name || part.end == name)
        };
        let function = item.strip_prefix("pub fn ").and_then(|rest| rest.split(['(', '<']).next());
        let item = if function.is_some_and(|name| !is_at_root(name)) { item.replacen("pub ", "", 1) } else { item };
        let visibilities = ["pub(crate) ".into(), "pub(super) ".into(), format!("pub(in crate::{LIBRARY}) ")];
        visibilities.iter().fold(item, |item, visibility| item.replace(visibility, ""))
    }

    /// The parts in the modules that they come from.
    pub fn nested(&self) -> String {
        self.module(self.items(&self.library.roots, 1))
    }

    /// Imports come first. Methods follow their type. Those with one head stay together, with its own file's first.
    fn place(&self, id: Id) -> (Option<Id>, &str, bool) {
        let part = self.part(id);
        let is_its_type = |&&other: &&Id| self.part(other).kind == Kind::Named && self.part(other).name == part.name;
        match (part.kind, self.kept.iter().find(is_its_type)) {
            (Kind::Import, _) => (None, "", false),
            (Kind::Methods, Some(&owner)) => (Some(owner), &part.start, self.part(owner).parent != part.parent),
            _ => (Some(id), "", false),
        }
    }

    fn module(&self, mut items: Vec<String>) -> String {
        items.extend(self.library.macro_imports(self.kept));
        let head = format!("// What this solution needs of its library.\n#[allow(unused)]\nmod {LIBRARY}");
        block(&head, &items, 0) + "\n"
    }

    /// The text of each item. Neighbouring imports count as one, and so do `impl`s with the same head.
    fn items(&self, ids: &[Id], depth: usize) -> Vec<String> {
        let mut parts = ids.iter().filter(|id| self.kept.contains(id)).map(|&id| self.part(id)).peekable();
        let mut items = Vec::new();
        while let Some(first) = parts.next() {
            let Part { kind, start, subject, end, .. } = first;
            let can_merge = |next: &&Part| matches!(kind, Kind::Import | Kind::Methods) && next.start == *start;
            let group: Vec<_> = std::iter::successors(Some(first), |_| parts.next_if(can_merge)).collect();
            items.push(match kind {
                Kind::Import => imports(&group).join(&format!("\n{}", INDENT.repeat(depth))),
                Kind::Module | Kind::Methods => {
                    let children: Vec<_> = group.iter().flat_map(|part| part.children.iter().copied()).collect();
                    block(start, &self.items(&children, depth + 1), depth)
                }
                Kind::Named | Kind::Nameless | Kind::Fixed => format!("{start}{subject}{end}"),
            });
        }
        items
    }

    fn part(&self, id: Id) -> &Part {
        &self.library.parts[id]
    }
}

/// `head` with `items` in braces, and a blank line between any two of them.
fn block(head: &str, items: &[String], depth: usize) -> String {
    let indent = INDENT.repeat(depth);
    let items: Vec<_> = items.iter().map(|item| format!("{indent}{INDENT}{item}\n")).collect();
    format!("{head} {{\n{}{indent}}}", items.join("\n"))
}

/// A line for each module that `parts` import from.
fn imports(parts: &[&Part]) -> Vec<String> {
    let mut modules = BTreeMap::<_, BTreeSet<_>>::new();
    for part in parts {
        modules.entry((&part.start, &part.subject)).or_default().insert(part.end.as_str());
    }
    let line = |((keyword, module), names): ((_, _), BTreeSet<&str>)| match Vec::from_iter(names)[..] {
        [name] => format!("{keyword} {module}{name};"),
        ref names => format!("{keyword} {module}{{{}}};", names.join(", ")),
    };
    modules.into_iter().map(line).collect()
}
