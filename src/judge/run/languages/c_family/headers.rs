//! The user's own headers, which a judge does not have.

use crate::base::code::{Code, Syntax};
use crate::base::edit::{self, Edit};
use crate::base::failure::Result;
use crate::run::objection::Objection;
use crate::run::source::Source;
use std::ops::Range;
use std::path::{Path, PathBuf};

const WHAT: &str = "includes a file of yours";

/// An objection to each `#include` of such a header. Its edit puts the header's text in.
pub fn headers(code: &Code, source: &Source, read: Option<&[PathBuf]>) -> Result<Vec<Objection>> {
    let canonical = |paths: &[PathBuf]| paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let directives = includes(code);
    if directives.is_empty() {
        return Ok(Vec::new());
    }
    let root = source.folder();
    let mut inliner = Inliner { root: &root, read: read.map(canonical), done: Vec::new(), open: Vec::new() };
    let mut objections = Vec::new();
    for Include { range, name } in directives {
        if let Some(text) = name.map(|name| inliner.text_of(name, &root)).transpose()?.flatten() {
            let change = format!("has the text of {}", name.unwrap_or_default());
            objections.push(Objection::mendable(code, range.start, WHAT, change, vec![Edit::new(range, text)]));
        } else if name.is_none() && read.unwrap_or_default().iter().any(|path| path.parent() == Some(&root)) {
            let advice = "name the file in quotes, and not by a macro";
            objections.push(Objection::unmendable(Some(code.line(range.start)), WHAT, advice));
        }
    }
    Ok(objections)
}

struct Include<'a> {
    range: Range<usize>,
    /// None if a macro gives it.
    name: Option<&'a str>,
}

/// Each `#include` that is not of a `<name>`.
fn includes<'a>(code: &Code<'a>) -> Vec<Include<'a>> {
    let include = |word: Range<usize>| {
        let start = code.before(word.start).strip_suffix('#')?.len();
        let operand = code.word_after(word.end);
        match code.text[operand.start..].strip_prefix('"').and_then(|rest| rest.split_once('"')) {
            Some((name, rest)) => Some(Include { range: start..code.text.len() - rest.len(), name: Some(name) }),
            None => (!operand.is_empty()).then_some(Include { range: start..operand.end, name: None }),
        }
    };
    code.words("include").filter_map(include).collect()
}

struct Inliner<'a> {
    /// The solution's folder, where the compiler looks too.
    root: &'a Path,
    read: Option<Vec<PathBuf>>,
    /// The headers that count only once, and are in already.
    done: Vec<PathBuf>,
    /// The headers that lead to the current one.
    open: Vec<PathBuf>,
}

impl Inliner<'_> {
    /// The text for an `#include "name"` in `folder`, with its own headers put in. None if it is not the user's.
    fn text_of(&mut self, name: &str, folder: &Path) -> Result<Option<String>> {
        let found = [folder, self.root].iter().find_map(|folder| folder.join(name).canonicalize().ok());
        let is_read = |path: &PathBuf| self.read.as_ref().map_or(path.is_file(), |read| read.contains(path));
        let Some(path) = found.filter(is_read) else { return Ok(None) };
        if self.done.contains(&path) || self.open.contains(&path) {
            return Ok(Some(String::new()));
        }
        let header = Source::read(&path)?;
        let code = Code::new(&header.text, Syntax::Braces);
        let once = code.words("once").filter(|word| code.before(word.start).ends_with("pragma"));
        let mut edits: Vec<_> =
            once.map(|word| Edit::new(word.start - code.line_before(word.start).len()..word.end, "")).collect();
        if !edits.is_empty() || code.after(0).starts_with("#ifndef") {
            self.done.push(path.clone());
        }
        self.open.push(path);
        for Include { range, name } in includes(&code) {
            let text = name.map(|name| self.text_of(name, &header.folder())).transpose()?.flatten();
            edits.extend(text.map(|text| Edit::new(range, text)));
        }
        self.open.pop();
        Ok(Some(edit::apply(&header.text, &edits).trim_matches('\n').into()))
    }
}
