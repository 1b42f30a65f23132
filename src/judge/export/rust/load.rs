//! A crate as one tree: its module files put in place, and its test and local code left out.

use super::items::{self, attribute, holds};
use crate::base::tokens::{text_at, Node};
use crate::base::{tokens, Failure, Result};
use crate::language::Source;
use std::path::Path;

/// At this depth, the `#[path]`s must form a cycle.
const DEEPEST: usize = 64;

pub fn load(root: &Source) -> Result<Vec<Node>> {
    load_source(root, &root.path.with_file_name(""), 0)
}

/// `folder` is where the file's own modules are.
fn load_file(file: &Path, folder: &Path, depth: usize) -> Result<Vec<Node>> {
    if depth > DEEPEST {
        return Err(Failure::in_file(file, "the modules include each other"));
    }
    if !file.is_file() {
        return Err(Failure::in_file(file, "a `mod` line needs this file, and it is not there"));
    }
    load_source(&Source::read(file)?, folder, depth)
}

fn load_source(Source { path, text }: &Source, folder: &Path, depth: usize) -> Result<Vec<Node>> {
    let mut nodes = tokens::parse(text).map_err(|cause| Failure::in_file(path, cause))?;
    expand(&mut nodes, &path.with_file_name(""), folder, depth)?;
    Ok(nodes)
}

/// `base` is what a `#[path]` is relative to.
fn expand(nodes: &mut Vec<Node>, base: &Path, folder: &Path, depth: usize) -> Result<()> {
    // Where the current run of attributes starts, and the path that one of them gave.
    let (mut index, mut start, mut path) = (0, 0, None);
    while index < nodes.len() {
        if let Some((content, end)) = attribute(nodes, index) {
            let is_inner = end - index == 3;
            let is_compiled = match text_at(content, 0) {
                "cfg" => content.get(1).and_then(|predicate| holds(&predicate.inner)),
                "test" => Some(false),
                "path" => {
                    path = Some(base.join(text_at(content, 2).trim_matches('"')));
                    Some(true)
                }
                _ => None,
            };
            match is_compiled {
                Some(true) => items::remove_attribute(nodes, index..end),
                Some(false) => {
                    let end = if is_inner { nodes.len() - 1 } else { items::end(nodes, start) };
                    items::remove(nodes, start..end);
                    (index, path) = (start, None);
                }
                None if is_inner => (index, start) = (end, end),
                None => index = end,
            }
            continue;
        }

        let name = text_at(nodes, index + 1).trim_start_matches("r#");
        let own = folder.join(name);
        match (text_at(nodes, index), text_at(nodes, index + 2)) {
            ("mod", ";") => {
                let flat = folder.join(format!("{name}.rs"));
                let mut inner = match path.take() {
                    Some(path) => load_file(&path, &path.with_file_name(""), depth + 1)?,
                    None if flat.is_file() => load_file(&flat, &own, depth + 1)?,
                    None => load_file(&own.join("mod.rs"), &own, depth + 1)?,
                };
                inner[0].lead.insert(0, "\n".into());
                let last = inner.last_mut().expect("a file ends in an empty node");
                last.lead.extend((!last.lead.concat().ends_with('\n')).then(|| "\n".into()));
                last.text = "}".into();
                nodes[index + 2] = Node { lead: vec![" ".into()], text: "{".into(), inner };
                index += 2;
            }
            ("mod", "{") => {
                let own = path.take().unwrap_or(own);
                index += 2;
                expand(&mut nodes[index].inner, &own, &own, depth)?;
            }
            // A macro's rules are patterns, so they are skipped.
            ("macro_rules", _) => index += 3,
            _ => expand(&mut nodes[index].inner, base, folder, depth)?,
        }
        index += 1;
        start = index;
    }
    Ok(())
}
