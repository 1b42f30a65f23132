//! The library as a tree of parts that can each be left out, and its text without them.

use super::items;
use super::tokens::{print, text_at, Node};
use crate::problem::project::LIBRARY;
use std::collections::{BTreeMap, BTreeSet};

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
    children: Vec<Id>,
    pub name: String,
    /// Its text is these three. A module's or an inherent `impl`'s stops before the brace.
    start: String,
    /// For a trait's `impl`, the trait and the type. For an import, the path before its name.
    pub subject: String,
    end: String,
}

pub struct Library {
    pub parts: Vec<Part>,
    roots: Vec<Id>,
    exported_macros: Vec<String>,
}

/// What a line of a bundle belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Solution,
    Part(Id),
    Subject(Id),
    Nobody,
}

impl Owner {
    pub fn subject(self) -> Option<Id> {
        match self {
            Self::Subject(id) => Some(id),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// For the judge.
    Plain,
    /// Each subject on a line of its own, and each name marked as deprecated with its `Id`.
    Probe,
}

#[derive(Default)]
pub struct Bundle {
    pub text: String,
    pub owners: Vec<Owner>,
}

impl Bundle {
    /// Takes back the last line break, where only the judge will read it.
    fn join(&mut self, layout: Layout) {
        if layout == Layout::Plain && self.text.ends_with('\n') {
            self.text.pop();
        }
    }

    fn add(&mut self, owner: Owner, lines: &str) {
        self.text.extend([lines, "\n"]);
        self.owners.extend(lines.split('\n').map(|_| owner));
    }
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

    /// `solution`, and then the `kept` parts.
    pub fn bundle(&self, solution: &str, kept: &BTreeSet<Id>, layout: Layout) -> Bundle {
        let mut bundle = Bundle::default();
        bundle.add(Owner::Solution, solution);
        bundle.add(
            Owner::Nobody,
            &format!("\n// What this solution needs of its library.\n#[allow(unused)]\nmod {LIBRARY} {{"),
        );
        self.write(&self.roots, kept, layout, &mut bundle);
        for name in self.exported_macros.iter().filter(|&name| kept.iter().any(|&id| &self.parts[id].name == name)) {
            bundle.add(Owner::Nobody, &format!("pub(crate) use {name};"));
        }
        bundle.add(Owner::Nobody, "}");
        bundle
    }

    fn write(&self, ids: &[Id], kept: &BTreeSet<Id>, layout: Layout, bundle: &mut Bundle) {
        let mut ids = ids.iter().copied().filter(|id| kept.contains(id)).peekable();
        while let Some(id) = ids.next() {
            let Part { kind, children, start, subject, end, .. } = &self.parts[id];
            if layout == Layout::Probe && matches!(kind, Kind::Module | Kind::Named) {
                bundle.add(Owner::Nobody, &format!("#[deprecated = \"{id}\"]"));
            }
            match (kind, layout) {
                (Kind::Module | Kind::Methods, _) => {
                    bundle.add(Owner::Part(id), &format!("{start}{{"));
                    bundle.join(layout);
                    self.write(children, kept, layout, bundle);
                    bundle.join(layout);
                    bundle.add(Owner::Nobody, "}");
                }
                (Kind::Import, Layout::Probe) => bundle.add(Owner::Subject(id), &format!("{start} {subject}{end};")),
                (Kind::Import, Layout::Plain) => {
                    let mut imports = vec![format!("{subject}{end}")];
                    while let Some(next) = ids.next_if(|&next| self.parts[next].start == *start) {
                        imports.push(format!("{}{}", self.parts[next].subject, self.parts[next].end));
                    }
                    bundle.add(Owner::Part(id), &format!("{start} {};", use_tree(imports.iter().map(String::as_str))));
                    bundle.join(layout);
                }
                (_, Layout::Probe) => {
                    bundle.add(Owner::Part(id), start);
                    bundle.add(Owner::Subject(id), subject);
                    bundle.add(Owner::Part(id), end);
                }
                (_, Layout::Plain) => bundle.add(Owner::Part(id), &format!("{start}{subject}{end}")),
            }
        }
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

/// `paths` as one `use` tree.
fn use_tree<'a>(paths: impl IntoIterator<Item = &'a str>) -> String {
    let (mut branches, mut groups) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for path in paths {
        match path.split_once("::") {
            Some((first, rest)) => groups.entry(first).or_default().push(rest),
            None => branches.push(path.to_owned()),
        }
    }
    branches.extend(groups.into_iter().map(|(first, rests)| format!("{first}::{}", use_tree(rests))));
    if branches.len() == 1 {
        branches.concat()
    } else {
        format!("{{{}}}", branches.join(","))
    }
}
