//! Which of the library's modules a solution needs.
//!
//! It goes by names. A module is needed once kept code says its name in a path, says a name that
//! the library's root takes from it, or calls a method that it adds to another module's type.

use super::items;
use super::tokens::{text_at, walk, Node};
use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Name {
    Word(String),
    Module(String),
    Method(String),
}

/// One item of the library's root, and the module that it stands or falls with.
struct Item {
    range: Range<usize>,
    module: Option<String>,
    offers: HashSet<Name>,
}

pub fn prune(library: &mut Vec<Node>, solution: &[Node]) {
    let mut unneeded = root_items(library);
    let mut mentioned = mentions(solution);
    let is_needed =
        |item: &Item, mentioned: &HashSet<Name>| item.module.is_none() || !item.offers.is_disjoint(mentioned);
    while let Some(index) = unneeded.iter().position(|item| is_needed(item, &mentioned)) {
        let Item { range, module, .. } = unneeded.remove(index);
        mentioned.extend(module.map(Name::Module));
        mentioned.extend(mentions(&library[range]));
    }
    unneeded.into_iter().rev().for_each(|item| items::remove(library, item.range));
}

fn root_items(library: &[Node]) -> Vec<Item> {
    let (mut found, mut start) = (Vec::new(), 0);
    while start + 1 < library.len() {
        if let Some((_, end)) = items::attribute(library, start).filter(|&(_, end)| end == start + 3) {
            start = end;
            continue;
        }
        let (keyword, end) = (items::keyword(library, start), items::end(library, start));
        let mut path = library[keyword + 1..end].iter().filter(|node| node.is_word());
        let module = path.find(|node| !matches!(&node.text[..], "self" | "crate")).map(|node| node.text.clone());
        let mut is_glob = false;
        walk(&library[keyword..end], &mut |nodes, index| is_glob |= nodes[index].text == "*");
        let (module, mut offers) = match text_at(library, keyword) {
            "mod" => (module, extensions(&library[end - 1].inner)),
            "use" if !is_glob => (module.clone(), imported(&library[keyword + 1..end])),
            _ => (None, HashSet::new()),
        };
        offers.extend(module.clone().map(Name::Module));
        found.push(Item { range: start..end, module, offers });
        start = end;
    }
    found
}

/// The names that a `use` brings in.
fn imported(tree: &[Node]) -> HashSet<Name> {
    let mut names = HashSet::new();
    walk(tree, &mut |nodes, index| {
        if nodes[index].is_word() && matches!(text_at(nodes, index + 1), "," | ";" | "}") {
            names.insert(Name::Word(nodes[index].text.clone()));
        }
    });
    names
}

/// What a module offers without being named: exported macros, and `impl`s for others' types.
fn extensions(module: &[Node]) -> HashSet<Name> {
    let mut own = HashSet::new();
    walk(module, &mut |nodes, index| {
        if let "struct" | "enum" | "trait" = text_at(nodes, index) {
            own.insert(text_at(nodes, index + 1).to_owned());
        }
    });
    let mut offers: HashSet<_> = super::exported_macros(module).into_iter().map(Name::Word).collect();
    for start in (0..module.len()).filter(|&index| module[index].text == "impl") {
        let Some((body, head)) = module[start..items::end(module, start)].split_last() else {
            continue;
        };
        let is_item = start == 0 || matches!(text_at(module, start - 1), "{" | "[" | ";" | "unsafe");
        if !is_item || head.iter().any(|node| own.contains(&node.text)) {
            continue;
        }
        match head.iter().position(|node| node.text == "for") {
            Some(at) => offers
                .extend(head[at + 1..].iter().filter(|node| node.is_word()).map(|node| Name::Word(node.text.clone()))),
            None => {
                let methods = body.inner.windows(2).filter(|pair| pair[0].text == "fn");
                offers.extend(methods.map(|pair| Name::Method(pair[1].text.clone())));
            }
        }
    }
    offers
}

fn mentions(code: &[Node]) -> HashSet<Name> {
    let mut names = HashSet::new();
    walk(code, &mut |nodes, index| {
        let word = nodes[index].text.clone();
        let (before, after) = (text_at(nodes, index.wrapping_sub(1)), text_at(nodes, index + 1));
        if word == "use" {
            let tree = &nodes[index..items::end(nodes, index).max(index)];
            walk(tree, &mut |nodes, index| _ = names.insert(Name::Module(nodes[index].text.clone())));
        }
        if after == "::" && before != "." {
            names.insert(Name::Module(word.clone()));
        }
        if before == "::" || before == "." && matches!(after, "(" | "::") {
            names.insert(Name::Method(word.clone()));
        }
        names.insert(Name::Word(word));
    });
    names
}
