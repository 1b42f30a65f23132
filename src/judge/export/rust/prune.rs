//! Which of the library's modules and functions a solution needs.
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
    loop {
        let mentioned = prune_modules(library, solution);
        if !prune_functions(library, &mentioned, Name::Word) {
            return;
        }
    }
}

/// Returns all that the kept code mentions.
fn prune_modules(library: &mut Vec<Node>, solution: &[Node]) -> HashSet<Name> {
    let (mut unneeded, mut mentioned) = (root_items(library), mentions(solution));
    while let Some(at) = unneeded.iter().position(|item| item.module.is_none() || !item.offers.is_disjoint(&mentioned))
    {
        let Item { range, module, .. } = unneeded.remove(at);
        mentioned.extend(mentions(&library[range]).into_iter().chain(module.map(Name::Module)));
    }
    unneeded.into_iter().rev().for_each(|item| items::remove(library, item.range));
    mentioned
}

/// Tells whether any went. Those of a trait stay, since operators and loops call them unseen.
fn prune_functions(nodes: &mut Vec<Node>, mentioned: &HashSet<Name>, called: fn(String) -> Name) -> bool {
    let mut has_pruned = false;
    for (range, keyword) in items::list(nodes).into_iter().rev() {
        let has = |word| nodes[range.clone()].iter().any(|node| node.text == word);
        let function = (keyword..keyword + 2).find(|&index| text_at(nodes, index) == "fn");
        let is_unused = match (function, text_at(nodes, keyword)) {
            (Some(index), _) => !mentioned.contains(&called(nodes[index + 1].text.clone())),
            (_, kind @ ("mod" | "impl")) if !has("for") => {
                let (called, is_impl) = if kind == "mod" { (called, false) } else { (Name::Method as _, true) };
                has_pruned |= prune_functions(&mut nodes[range.end - 1].inner, mentioned, called);
                is_impl && nodes[range.end - 1].inner.len() == 1
            }
            _ => false,
        };
        if is_unused {
            items::remove(nodes, range);
            has_pruned = true;
        }
    }
    has_pruned
}

fn root_items(library: &[Node]) -> Vec<Item> {
    let describe = |(range, keyword): (Range<usize>, usize)| {
        let rest = &library[keyword + 1..range.end];
        let first = rest.iter().find(|node| node.is_word() && node.text != "self" && node.text != "crate");
        let (mut offers, mut is_glob) = (HashSet::new(), false);
        match text_at(library, keyword) {
            "mod" => offers = extensions(&library[range.end - 1].inner),
            "use" => walk(rest, &mut |nodes, index| {
                is_glob |= nodes[index].text == "*";
                if matches!(text_at(nodes, index + 1), "," | ";" | "}") && nodes[index].is_word() {
                    offers.insert(Name::Word(nodes[index].text.clone()));
                }
            }),
            _ => is_glob = true,
        }
        let module = first.filter(|_| !is_glob).map(|node| node.text.clone());
        offers.extend(module.clone().map(Name::Module));
        Item { range, module, offers }
    };
    items::list(library).into_iter().map(describe).collect()
}

/// What a module offers without being named: exported macros, and `impl`s for others' types.
fn extensions(module: &[Node]) -> HashSet<Name> {
    let after = |nodes: &[Node], keywords: &[&str]| -> Vec<String> {
        nodes.windows(2).filter(|pair| keywords.contains(&&pair[0].text[..])).map(|pair| pair[1].text.clone()).collect()
    };
    let own = after(module, &["struct", "enum", "trait"]);
    let mut offers: HashSet<_> = super::exported_macros(module).into_iter().map(Name::Word).collect();
    for (range, keyword) in items::list(module) {
        let item = &module[range];
        if module[keyword].text == "impl" && !item.iter().any(|node| own.contains(&node.text)) {
            let targets = item.iter().skip_while(|node| node.text != "for").skip(1).filter(|node| node.is_word());
            offers.extend(targets.map(|node| Name::Word(node.text.clone())));
            let is_inherent = after(item, &["for"]).is_empty();
            let methods = after(&item[item.len() - 1].inner, &["fn"]);
            offers.extend(methods.into_iter().filter(|_| is_inherent).map(Name::Method));
        }
    }
    offers
}

fn mentions(code: &[Node]) -> HashSet<Name> {
    let mut names = HashSet::new();
    walk(code, &mut |nodes, index| {
        let word = &nodes[index].text;
        let [owner, before, after] = [-2, -1, 1].map(|step| text_at(nodes, index.wrapping_add_signed(step)));
        let is_of_type = owner.starts_with(|first: char| !first.is_lowercase());
        match (before, &word[..], after) {
            ("fn", ..) => return,
            (_, "use", _) => walk(&nodes[index..items::end(nodes, index).max(index)], &mut |nodes, index| {
                names.insert(Name::Module(nodes[index].text.clone()));
            }),
            (_, "write" | "writeln", "!") => _ = names.insert(Name::Method("write_fmt".into())),
            (".", _, "(" | "::") if owner != "." => _ = names.insert(Name::Method(word.clone())),
            ("::", ..) if is_of_type => _ = names.insert(Name::Method(word.clone())),
            (_, _, "::") => _ = names.insert(Name::Module(word.clone())),
            _ => {}
        }
        names.insert(Name::Word(word.clone()));
    });
    names
}
