//! Changing parts of a source, so that the lines keep their numbers.

use std::cmp::Reverse;
use std::ops::Range;

const BLANKS: [char; 2] = [' ', '\t'];

#[derive(Clone)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }
}

/// `source` with `edits` made. An edit that is inside another is left out.
pub fn apply<'a>(source: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|edit| (edit.range.start, !edit.range.is_empty(), Reverse(edit.range.end)));
    let (mut text, mut done) = (String::new(), 0);
    for edit in edits {
        if edit.range.start < done {
            continue;
        }
        text.extend([&source[done..edit.range.start], &edit.text]);
        done = edit.range.end;
        // What is removed takes its blanks with it.
        if edit.text.is_empty() {
            done = source.len() - source[done..].trim_start_matches(BLANKS).len();
            if source[done..].starts_with('\n') {
                text.truncate(text.trim_end_matches(BLANKS).len());
            }
        }
        text.extend(source[edit.range.clone()].matches('\n'));
    }
    text + &source[done..]
}

/// Where `offset` was before `edits`, which are in order and lose no line. In new text, it is the start of that edit.
pub fn offset_before(edits: &[Edit], mut offset: usize) -> usize {
    for edit in edits {
        if offset < edit.range.start + edit.text.len() {
            return offset.min(edit.range.start);
        }
        offset = offset + edit.range.len() - edit.text.len();
    }
    offset
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_numbers() {
        let edits = [Edit::new(5..6, "inner"), Edit::new(2..9, ""), Edit::new(10..12, ""), Edit::new(13..14, "z")];
        assert_eq!(apply("  f(\n1);;\na; b", &edits), "\n\nz");
    }
}
