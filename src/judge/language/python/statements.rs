//! Python source as a list of simple statements.

use crate::base::{Code, Edit};
use std::ops::Range;

/// After one of these, a colon ends the head of a block.
const BLOCKS: [&str; 11] = ["if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class"];

pub struct Statements<'a> {
    code: &'a Code<'a>,
    /// Without the blanks around them. The head of a block is one too.
    pub all: Vec<Range<usize>>,
}

impl<'a> Statements<'a> {
    pub fn of(code: &'a Code<'a>) -> Self {
        let (mut all, mut start, mut depth) = (Vec::new(), 0, 0);
        for (at, byte) in code.bare.bytes().chain([b'\n']).enumerate() {
            depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
            let is_end = match byte {
                b'\n' => !code.bare[..at].ends_with('\\'),
                b':' => BLOCKS.contains(&&code.bare[code.word_after(start)]),
                _ => byte == b';',
            };
            if is_end && depth <= 0 {
                let first = at - code.bare[start..at].trim_start().len();
                all.extend((first < at).then(|| first..end_of(code, first..at)));
                start = (at + 1).min(code.bare.len());
            }
        }
        Self { code, all }
    }

    /// The statement without its white space, its comments and the insides of its strings.
    pub fn packed(&self, statement: &Range<usize>) -> String {
        self.code.bare[statement.clone()].split_whitespace().collect()
    }

    /// Each `import` or `from`, with the modules that it names.
    pub fn imports(&self) -> Vec<(Range<usize>, Vec<&'a str>)> {
        let first_word = |text: &'a str| text.split_whitespace().next();
        let import = |statement: &Range<usize>| {
            let names = match self.code.bare[statement.clone()].split_once(char::is_whitespace)? {
                ("import", list) => list.split(',').filter_map(first_word).collect(),
                ("from", rest) => vec![first_word(rest)?],
                _ => return None,
            };
            Some((statement.clone(), names))
        };
        self.all.iter().filter_map(import).collect()
    }

    /// Removes `statement`. If its block might then be empty, `pass` takes its place.
    pub fn removal(&self, statement: &Range<usize>) -> Edit {
        let code = self.code;
        let next = self.all.iter().find(|next| next.start >= statement.end);
        let keeps_the_block = |next: &Range<usize>| {
            let is_beside = code.line_before(next.start) == code.line_before(statement.start);
            is_beside && !["sys", "stdin"].iter().any(|word| code.bare[next.clone()].contains(word))
        };
        if code.before(statement.start).ends_with(':') && !next.is_some_and(keeps_the_block) {
            return Edit::new(statement.clone(), "pass");
        }
        Edit::new(statement.start..code.semicolon_after(statement.end).unwrap_or(statement.end), "")
    }
}

/// Where the code in `range` ends. In the bare text, the end of a string looks like blanks.
fn end_of(code: &Code, range: Range<usize>) -> usize {
    let end = range.start + code.bare[range.clone()].trim_end().len();
    if code.bare[..end].ends_with(['"', '\'']) {
        range.end
    } else {
        end
    }
}
