//! Code that may use a file in place of a standard stream.

use super::objection::Objection;
use crate::base::text::is_word_character;
use crate::base::{Code, Edit};
use std::ops::Range;
use std::path::PathBuf;

pub const LINUX_STDIN: &str = "/dev/stdin";

/// What a program may take from somewhere that a judge does not have.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// Standard input itself, which it leads to a file or a text.
    Stdin,
    Stdout,
    /// A file that it reads, which may hold its input.
    ReadFile,
    /// A string that it reads as a stream, which may be a pasted sample.
    ReadText,
    /// A file that it writes, which may hold its answer.
    WrittenFile,
    /// A file that it writes beside its answer. The edits turn it to standard error.
    Log,
    /// A file of the user's that is imported while the program runs.
    Module,
}

/// Only a run shows whether it takes effect.
#[derive(Clone)]
pub struct Redirect {
    pub target: Target,
    /// They turn it to the standard stream, or let the module be found. The first is at its own place.
    pub edits: Vec<Edit>,
}

impl Redirect {
    pub fn new(target: Target, range: Range<usize>, replacement: impl Into<String>) -> Self {
        Self { target, edits: vec![Edit::new(range, replacement)] }
    }

    pub fn range(&self) -> &Range<usize> {
        &self.edits[0].range
    }

    pub fn moves_a_stream(&self) -> bool {
        matches!(self.target, Target::Stdin | Target::Stdout)
    }

    pub fn is_for_input(&self) -> bool {
        matches!(self.target, Target::Stdin | Target::ReadFile | Target::ReadText)
    }

    /// What its path may be: its strings as the parts of one, or any of them alone.
    pub fn paths(&self, code: &Code) -> Vec<String> {
        let parts: Vec<_> = self.file(code).iter().map(|part| part.replace("\\\\", "/").replace('\\', "/")).collect();
        let mut paths = vec![parts.join("/"), parts.concat()];
        // In `open(task + ".out")` or `open(f"{task}.out")`, the name may come from any other string.
        let last = parts.last().and_then(|last| last.trim_start_matches("%s").rsplit('}').next());
        if let Some(ending) = last.filter(|last| last.starts_with('.') && !last.contains('/')) {
            paths.extend(code.strings().map(|string| code.text[string].to_owned() + ending));
        }
        [paths, parts].concat()
    }

    /// The strings of its path: those in it, and those that are given to a name in it. A mode such as `"w"` is none.
    pub fn strings<'a>(&'a self, code: &'a Code) -> impl Iterator<Item = Range<usize>> + 'a {
        let is_inside = |at: usize| self.edits.iter().any(|edit| edit.range.contains(&at));
        let is_named = move |at: usize| {
            let before = code.line_before(at).rsplit(';').next().unwrap_or_default();
            let target = before.strip_prefix("#define").or(before.split_once('=').map(|(target, _)| target));
            let name = target
                .and_then(|target| target.rsplit(|letter| !is_word_character(letter)).find(|word| !word.is_empty()));
            name.is_some_and(|name| code.words(name).any(|word| is_inside(word.start)))
        };
        let is_mode = |string: &Range<usize>| code.text[string.clone()].chars().all(|letter| "rwabt+".contains(letter));
        code.strings().filter(move |string| !is_mode(string) && (is_inside(string.start) || is_named(string.start)))
    }

    /// What is the same for all the places that open one file.
    pub fn file<'a>(&self, code: &Code<'a>) -> Vec<&'a str> {
        self.strings(code).map(|string| &code.text[string]).collect()
    }

    /// The same for standard error, in place of standard output.
    pub fn as_log(&self) -> Self {
        const NAMES: [(&str, &str); 4] =
            [("stdout", "stderr"), ("::cout", "::cerr"), (".out", ".err"), ("fd: 1", "fd: 2")];
        let respelled = |text: &str| match text {
            "1" => "2".into(),
            _ => NAMES.iter().fold(text.to_owned(), |text, (output, error)| text.replace(output, error)),
        };
        Self {
            target: Target::Log,
            edits: self.edits.iter().map(|edit| Edit::new(edit.range.clone(), respelled(&edit.text))).collect(),
        }
    }

    pub fn objection(&self, code: &Code) -> Objection {
        let (at, line) = (self.range().start, Some(code.line(self.range().start)));
        let stream = match self.target {
            Target::Stdin | Target::ReadFile | Target::ReadText => "input",
            Target::Stdout | Target::WrittenFile => "output",
            Target::Log => return Objection::unmendable(line, "writes a file that a judge cannot make", "delete that"),
            Target::Module => {
                return Objection::unmendable(line, "imports a file of yours", "put its code in this file")
            }
        };
        let change = format!("uses standard {stream}, and not the redirect");
        Objection::mendable(code, at, format!("redirects the {stream}"), change, self.edits.clone())
    }
}

/// An import, and the files that it leads to.
pub struct Module {
    pub import: Redirect,
    pub files: Vec<PathBuf>,
}

/// The lines that have `LINUX_STDIN` as a string.
pub fn linux_stdin_lines(code: &Code) -> Vec<usize> {
    let paths = code.strings().filter(|string| &code.text[string.clone()] == LINUX_STDIN);
    paths.map(|string| code.line(string.start)).collect()
}

pub fn names_linux_stdin(code: &Code) -> bool {
    !linux_stdin_lines(code).is_empty()
}
