//! Each folder of the tool uses only those below it, and no two of its files import each other.

use crate::common::{list, root, stem};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const LAYERS: [&str; 11] =
    ["cli", "export", "stress", "adapt", "verdict", "build", "resolve", "language", "process", "problem", "base"];

/// The name and the text of each module at `path`. The shim is a crate of its own.
fn modules(path: &Path, name: &str) -> Vec<(String, String)> {
    let inner = list(path).into_iter().filter(|inner| !inner.ends_with("shim") && !inner.ends_with("main.rs"));
    let inner = inner.flat_map(|inner| modules(&inner, format!("{name}::{}", stem(&inner)).trim_end_matches("::mod")));
    inner.chain(std::fs::read_to_string(path).ok().map(|text| (name.into(), text))).collect()
}

/// The whole path of each name in the `use` lines of `module`.
fn imports(module: &str, text: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for line in text.replace("\npub use ", "\nuse ").split("\nuse ").skip(1).filter_map(|rest| rest.split(';').next()) {
        let (start, names) = line.rsplit_once("::").unwrap_or_default();
        let start = match start.strip_prefix("super") {
            Some(rest) => format!("{}{rest}", module.rsplit_once("::").unwrap().0),
            None if start.starts_with("crate") => start.into(),
            None => format!("{module}::{start}"),
        };
        let names = names.split(['{', ',', '}']).map(str::trim).filter(|name| !name.is_empty());
        paths.extend(names.map(|name| format!("{start}::{name}")));
    }
    paths
}

#[test]
fn imports_run_one_way() {
    let modules = BTreeMap::from_iter(modules(&root().join("src/judge"), "crate"));
    let owner = |path: String| modules.keys().rev().find(|name| format!("{path}::").starts_with(&format!("{name}::")));
    let mut uses = BTreeSet::new();
    for (module, text) in &modules {
        let others = imports(module, text).into_iter().filter_map(owner).filter(|&other| other != module);
        uses.extend(others.map(|other| (&module[..], &other[..])));
    }
    assert!(uses.contains(&("crate::verdict::explain", "crate::verdict::referee")));
    let layer = |module: &str| LAYERS.iter().position(|&name| module.split("::").nth(1) == Some(name)).unwrap();
    for &(module, other) in &uses {
        assert!(layer(module) <= layer(other), "{module} uses {other}");
        assert!(!uses.contains(&(other, module)), "{module} and {other} import each other");
    }
}
