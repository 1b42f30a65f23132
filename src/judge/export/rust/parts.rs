//! The library as a tree of parts that can each be left out.

use super::fit::RENAMED;
use super::items;
use crate::base::tokens::{print, text_at, Node};
use std::collections::BTreeSet;

/// A part's place in `Library::parts`.
pub type Id = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Module,
    /// An `impl` of no trait.
    Methods,
    /// A function, a type, a trait, a constant or a macro.
    Named,
    /// One name of a `use`.
    Import,
    /// An `impl` of a trait, or a macro's call: no code names it.
    Nameless,
    /// It stays with its module, as an inner attribute does.
    Fixed,
}

pub struct Part {
    pub kind: Kind,
    pub parent: Option<Id>,
    pub children: Vec<Id>,
    /// What it declares. For an `impl` of no trait, its type.
    pub name: String,
    /// Its text is `start`, `subject` and `end`. For a module or an `impl` of no trait, it stops before the brace.
    pub start: String,
    /// For a trait's `impl`, the trait and the type. For an import, the path before its name.
    pub subject: String,
    pub end: String,
}

pub struct Library {
    pub parts: Vec<Part>,
    pub roots: Vec<Id>,
    pub exported_macros: Vec<String>,
}

impl Library {
    pub fn new(nodes: &[Node], exported_macros: Vec<String>) -> Self {
        let mut library = Self { parts: Vec::new(), roots: Vec::new(), exported_macros };
        library.add_all(nodes, None);
        library
    }

    fn add_all(&mut self, nodes: &[Node], parent: Option<Id>) {
        for (range, keyword) in items::list(nodes) {
            let (item, keyword) = (&nodes[range.clone()], keyword - range.start);
            let (head, body) = item.split_at(item.len() - 1);
            let name = name(&item[keyword..]);
            let kind = match text_at(item, keyword) {
                "use" => Kind::Import,
                "mod" => Kind::Module,
                _ if head[keyword.min(head.len())..].iter().take(2).any(|node| node.text == "impl") => {
                    if subject(head).any(|at| head[at].text == "for") {
                        Kind::Nameless
                    } else {
                        Kind::Methods
                    }
                }
                _ if !name.is_empty() && name != "_" => Kind::Named,
                word if word != "#" && item.iter().any(|node| node.text == "!") => Kind::Nameless,
                _ => Kind::Fixed,
            };
            let name = if kind == Kind::Methods { text_at(head, subject(head).start) } else { name };
            let part = |texts: [String; 3]| {
                let [start, subject, end] = texts;
                Part { kind, parent, children: Vec::new(), name: name.into(), start, subject, end }
            };
            match kind {
                Kind::Import => {
                    for (path, last) in imports(&item[keyword + 1..], "") {
                        self.add(part([print(&item[..=keyword]), path, last]));
                    }
                }
                Kind::Module | Kind::Methods => {
                    let id = self.add(part([print(head), String::new(), String::new()]));
                    self.add_all(&body[0].inner, Some(id));
                }
                Kind::Nameless => {
                    let subject = subject(head);
                    self.add(part([&item[..subject.start], &item[subject.clone()], &item[subject.end..]].map(print)));
                }
                Kind::Named | Kind::Fixed => drop(self.add(part([print(item), String::new(), String::new()]))),
            }
        }
    }

    fn add(&mut self, mut part: Part) -> Id {
        let id = self.parts.len();
        part.start = part.start.trim_start().into();
        part.parent.map_or(&mut self.roots, |parent| &mut self.parts[parent].children).push(id);
        self.parts.push(part);
        id
    }

    pub fn all(&self) -> BTreeSet<Id> {
        (0..self.parts.len()).collect()
    }

    /// The lines that let a solution name the `kept` macros as it does in the real crate.
    pub fn macro_imports(&self, kept: &BTreeSet<Id>) -> Vec<String> {
        let is_exported =
            |part: &&Part| part.start.contains("macro_rules") && self.exported_macros.contains(&part.name);
        let import = |Part { name, .. }: &Part| match name.strip_suffix(RENAMED) {
            Some(public) => format!("pub(crate) use {name} as {public};"),
            None => format!("pub(crate) use {name};"),
        };
        kept.iter().map(|&id| &self.parts[id]).filter(is_exported).map(import).collect()
    }
}

/// The name that an item declares, given the item from its keyword on.
fn name(item: &[Node]) -> &str {
    let is_modifier = |word: &str| matches!(word, "const" | "unsafe" | "async" | "extern") || word.starts_with('"');
    let modifiers = item.iter().take_while(|node| is_modifier(&node.text)).count();
    match (text_at(item, modifiers), text_at(item, modifiers + 1)) {
        ("macro_rules", _) | ("static", "mut") => text_at(item, modifiers + 2),
        ("fn" | "struct" | "enum" | "union" | "trait" | "type" | "static" | "mod", name) => name,
        (name, ":") => name,
        _ => "",
    }
}

/// Where `Trait for Type` stands in the head of an `impl`: after its generics and before any `where`.
fn subject(head: &[Node]) -> std::ops::Range<usize> {
    let Some(keyword) = head.iter().position(|node| node.text == "impl") else { return 0..0 };
    let (mut start, mut depth) = (keyword + 1, 0);
    while depth > 0 || start == keyword + 1 && text_at(head, start) == "<" {
        match text_at(head, start) {
            "<" => depth += 1,
            ">" => depth -= 1,
            "" => return 0..0,
            _ => {}
        }
        start += 1;
    }
    start..(start..head.len()).find(|&at| head[at].text == "where").unwrap_or(head.len())
}

/// Each name that a `use` tree brings in: the path before it, and the name with any `as`.
fn imports(tree: &[Node], outer: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for branch in tree[..tree.len() - 1].split(|node| node.text == ",").filter(|branch| !branch.is_empty()) {
        let (path, last) = branch.split_at(branch.iter().rposition(|node| node.text == "::").map_or(0, |at| at + 1));
        let path = format!("{outer}{}", print(path).trim());
        match text_at(last, 0) {
            "{" => found.extend(imports(&last[0].inner, &path)),
            "self" => {
                let module = path.trim_end_matches(':');
                let (path, name) = module.split_at(module.rfind(':').map_or(0, |at| at + 1));
                found.push((path.into(), format!("{name}{}", print(&last[1..]))));
            }
            _ => found.push((path, print(last).trim().into())),
        }
    }
    found
}
