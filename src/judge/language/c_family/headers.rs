//! The user's own headers, which a judge does not have.

use crate::base::{edit, files, Code, Edit, Result, Syntax};
use crate::language::objection::Objection;
use crate::language::source::Source;
use std::env;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// The variables that give a compiler more folders to look in.
pub const SEARCH_PATHS: &[&str] = &["CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH"];
const WHAT: &str = "includes a file of yours";

/// An objection to each `#include` of such a header. Its edit puts the header's text in.
pub fn headers(code: &Code, source: &Source, read: Option<&[PathBuf]>) -> Result<Vec<Objection>> {
    let canonical = |paths: &[PathBuf]| paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let (root, searched) = (source.folder(), searched_folders());
    let directives: Vec<_> = includes(code, 0).into_iter().filter(|it| it.is_quoted || !searched.is_empty()).collect();
    if directives.is_empty() {
        return Ok(Vec::new());
    }
    let mut inliner = Inliner {
        root: &root,
        searched: &searched,
        read: read.map(canonical),
        done: Vec::new(),
        guarded: Vec::new(),
        open: Vec::new(),
    };
    let mut objections = Vec::new();
    for include in directives {
        let (range, name) = (include.range.clone(), include.name);
        let is_own =
            |path: &PathBuf| path.parent() == Some(&root) || searched.iter().any(|folder| path.starts_with(folder));
        if let Some(text) = inliner.text_of(&include, &root, false)? {
            let change = format!("has the text of {}", name.unwrap_or_default());
            objections.push(Objection::mendable(code, range.start, WHAT, change, vec![Edit::new(range, text)]));
        } else if name.is_none() && read.unwrap_or_default().iter().any(is_own) {
            let advice = "name the file in quotes, and not by a macro";
            objections.push(Objection::unmendable(Some(code.line(range.start)), WHAT, advice));
        }
    }
    Ok(objections)
}

/// Those of `SEARCH_PATHS` that do not hold the system's own library.
fn searched_folders() -> Vec<PathBuf> {
    let lists: Vec<_> = SEARCH_PATHS.iter().filter_map(env::var_os).collect();
    let is_own = |folder: &PathBuf| !["stdio.h", "vector"].iter().any(|name| folder.join(name).is_file());
    lists.iter().flat_map(env::split_paths).map(|folder| files::absolute(&folder)).filter(is_own).collect()
}

struct Include<'a> {
    range: Range<usize>,
    /// None if a macro gives it.
    name: Option<&'a str>,
    /// Whether it may be anything but a `<name>`.
    is_quoted: bool,
    /// Whether it stands under an `#if`, so that the compiler may pass over it.
    is_conditional: bool,
}

/// Each `#include`. The first `guards` levels of `#if` do not count.
fn includes<'a>(code: &Code<'a>, guards: usize) -> Vec<Include<'a>> {
    let (mut includes, mut depth) = (Vec::new(), 0);
    for (start, word) in directives(code) {
        let operand = code.word_after(word.end);
        let between = |open, close| code.text[operand.start..].strip_prefix(open)?.split_once(close);
        match &code.bare[word] {
            "if" | "ifdef" | "ifndef" => depth += 1,
            "endif" => depth -= usize::from(depth > 0),
            "include" => {
                let named = between('"', '"').or(between('<', '>'));
                includes.push(Include {
                    range: start..named.map_or(operand.end, |(_, rest)| code.text.len() - rest.len()),
                    name: named.map(|(name, _)| name),
                    is_quoted: between('<', '>').is_none(),
                    is_conditional: depth > guards,
                });
            }
            _ => {}
        }
    }
    includes
}

/// The `#` and the name of each directive.
fn directives<'a>(code: &'a Code) -> impl Iterator<Item = (usize, Range<usize>)> + 'a {
    let starts = code.bare.match_indices('#').filter(|&(at, _)| code.line_before(at).trim().is_empty());
    starts.map(|(at, _)| (at, code.word_after(at + 1)))
}

/// Whether all of a header stands in one `#ifndef NAME`, with `#define NAME` next.
fn has_guard(code: &Code) -> bool {
    let all: Vec<_> = directives(code).map(|(_, word)| (&code.bare[word.clone()], code.word_after(word.end))).collect();
    let [("ifndef", tested), ("define", defined), inner @ .., ("endif", after)] = &all[..] else { return false };
    let mut depth = 0;
    let stays_inside = inner.iter().all(|(word, _)| {
        depth += i32::from(word.starts_with("if")) - i32::from(*word == "endif");
        depth > 0 || depth == 0 && !word.starts_with("el")
    });
    stays_inside
        && code.after(0).starts_with('#')
        && after.start == code.bare.len()
        && code.bare[tested.clone()] == code.bare[defined.clone()]
}

struct Inliner<'a> {
    /// The solution's folder, where the compiler looks too.
    root: &'a Path,
    searched: &'a [PathBuf],
    read: Option<Vec<PathBuf>>,
    /// The headers that count only once, and that the compiler is sure to have read by now.
    done: Vec<PathBuf>,
    /// Those with `#pragma once` that it may have read. Each has its index in the name of a guard.
    guarded: Vec<PathBuf>,
    /// The headers that lead to the current one.
    open: Vec<PathBuf>,
}

impl Inliner<'_> {
    /// The text for an `include` in `folder`, with its own headers put in. None if it is not the user's.
    fn text_of(&mut self, include: &Include, folder: &Path, is_under_if: bool) -> Result<Option<String>> {
        // Every judge has this one, and users of macOS keep a copy.
        let Some(name) = include.name.filter(|&name| name != super::whole_library::NAME) else { return Ok(None) };
        let near = [folder, self.root].into_iter().filter(|_| include.is_quoted);
        let mut paths = near.chain(self.searched.iter().map(PathBuf::as_path)).map(|folder| folder.join(name));
        let is_read = |path: &PathBuf| self.read.as_ref().map_or(true, |read| read.contains(path));
        let found = paths.find(|path| path.is_file()).and_then(|path| path.canonicalize().ok());
        let Some(path) = found.filter(is_read) else { return Ok(None) };
        if self.done.contains(&path) || self.open.contains(&path) {
            return Ok(Some(String::new()));
        }
        let header = Source::read(&path)?;
        let code = Code::new(&header.text, Syntax::Braces);
        let once = code.words("once").filter(|word| code.before(word.start).ends_with("pragma"));
        let mut edits: Vec<_> =
            once.map(|word| Edit::new(word.start - code.line_before(word.start).len()..word.end, "")).collect();
        let (has_pragma, has_guard, is_under_if) =
            (!edits.is_empty(), has_guard(&code), is_under_if || include.is_conditional);
        if (has_pragma || has_guard) && !is_under_if {
            self.done.push(path.clone());
        } else if has_pragma && !self.guarded.contains(&path) {
            self.guarded.push(path.clone());
        }
        let guard = self.guarded.iter().position(|other| *other == path);

        self.open.push(path);
        for inner in includes(&code, has_guard.into()) {
            edits.extend(self.text_of(&inner, &header.folder(), is_under_if)?.map(|text| Edit::new(inner.range, text)));
        }
        self.open.pop();
        let text = edit::apply(&header.text, &edits).trim_matches('\n').to_owned();
        Ok(Some(match guard {
            Some(number) => format!("#ifndef INCLUDED_ONCE_{number}\n#define INCLUDED_ONCE_{number}\n{text}\n#endif"),
            None => text,
        }))
    }
}
