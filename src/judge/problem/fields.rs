//! The `- Name: value` lines of a solution's first comment.

use crate::base::text::letters;
use crate::base::{Code, Syntax};
use std::path::Path;

/// The name of a header line, and its other spellings.
pub struct Key {
    name: &'static str,
    others: &'static [&'static str],
}

pub const JUDGE: Key = Key { name: "Judge", others: &[] };
pub const TIME_LIMIT: Key = Key { name: "Time limit", others: &["시간제한"] };
pub const MEMORY_LIMIT: Key = Key { name: "Memory limit", others: &["메모리제한"] };
pub const TOLERANCE: Key = Key { name: "Tolerance", others: &[] };
pub const CHECKER: Key = Key { name: "Checker", others: &[] };
pub const SPECIAL_JUDGE: Key = Key { name: "Special judge", others: &["스페셜저지"] };
pub const SIGNATURE: Key = Key { name: "Signature", others: &[] };

/// `- name: value`
pub struct Field<'a> {
    line: usize,
    name: &'a str,
    pub value: &'a str,
}

impl Field<'_> {
    pub fn is_exactly(&self, key: &Key) -> bool {
        self.name.eq_ignore_ascii_case(key.name)
    }

    fn is(&self, key: &Key) -> bool {
        let name = letters(self.name);
        name == letters(key.name) || key.others.contains(&&name[..])
    }

    pub fn place(&self, source: &Path) -> String {
        format!("{}: line {}", source.display(), self.line)
    }
}

pub struct Header<'a>(Vec<Field<'a>>);

impl<'a> Header<'a> {
    /// The `//!` lines at the top, where a problem's own Rust has its header.
    pub fn in_crate_doc(source: &'a str) -> Self {
        let is_header = |line: &&str| line.is_empty() || line.starts_with("//") || line.starts_with("#!");
        let lines = (1..).zip(source.lines().map(str::trim).take_while(is_header));
        Self::of_lines(lines.filter_map(|(line, text)| Some((line, text.strip_prefix("//!")?))))
    }

    /// The first comment of `code`, in any language. It may be prose, so without a judge only a list's items count.
    pub fn in_first_comment(code: &Code<'a>) -> Self {
        let in_doc = Self::in_crate_doc(code.text);
        if in_doc.get(&JUDGE).is_some() {
            return in_doc;
        }
        let is_code = |bare: &str| bare.contains(|letter: char| !letter.is_whitespace() && !"\"'".contains(letter));
        let lines = (1..).zip(code.text.lines().map(str::trim).zip(code.bare.lines().map(is_code)));
        let lines = lines.skip_while(|&(_, (text, is_code))| is_code || text.is_empty() || text.starts_with("#!"));
        let marks: &[char] = if code.syntax == Syntax::Python { &['#', '"', '\''] } else { &['/', '*', '!'] };
        let inside =
            |text: &'a str| text.trim_end_matches("*/").trim_end_matches(['"', '\'']).trim_start_matches(marks);
        let comment = lines.take_while(|&(_, (_, is_code))| !is_code).map(|(line, (text, _))| (line, inside(text)));
        let header = Self::of_lines(comment.clone());
        if header.get(&JUDGE).is_some() {
            return header;
        }
        Self::of_lines(comment.filter(|(_, text)| text.trim_start().starts_with("- ")))
    }

    fn of_lines(lines: impl Iterator<Item = (usize, &'a str)>) -> Self {
        let field = |(line, text): (usize, &'a str)| {
            let is_title = text.trim_start().starts_with('#');
            let (name, value) = text.split_once(':').filter(|_| !is_title)?;
            let name = name.trim_start_matches([' ', '-']).trim_end();
            Some(Field { line, name, value: value.trim().trim_matches('`') })
        };
        Self(lines.filter_map(field).collect())
    }

    pub fn get(&self, key: &Key) -> Option<&Field<'a>> {
        self.0.iter().find(|field| field.is_exactly(key)).or_else(|| self.0.iter().find(|field| field.is(key)))
    }

    /// The number that the judge gives the problem.
    pub fn number(&self) -> Option<&'a str> {
        let judge = self.get(&JUDGE)?.value;
        let from_number = &judge[judge.find(|letter: char| letter.is_ascii_digit())?..];
        from_number.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
    }

    /// A line's value. One that cannot be read may be prose, so it gets a warning and no error.
    pub fn optional<T>(&self, key: &Key, source: &Path, wanted: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let field = self.get(key)?;
        let value = parse(field.value);
        if value.is_none() {
            warn!("{}: found {:?}, expected {wanted}; the line is ignored", field.place(source), field.value);
        }
        value
    }

    pub fn warn_of_misspellings(&self, source: &Path) {
        for key in
            [TIME_LIMIT, MEMORY_LIMIT, TOLERANCE, CHECKER, SIGNATURE].iter().filter(|key| self.get(key).is_none())
        {
            for field in self.0.iter().filter(|field| is_one_slip_apart(&letters(field.name), &letters(key.name))) {
                warn!("{}: {:?} is ignored; did you mean {:?}?", field.place(source), field.name, key.name);
            }
        }
    }
}

/// Whether a letter added, dropped, changed or swapped with the next makes one word of the other.
fn is_one_slip_apart(one: &str, other: &str) -> bool {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let same = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    let (one, other) = (&one[same..], &other[same..]);
    let is_swap = matches!((one, other), ([a, b, ..], [c, d, ..]) if (a, b) == (d, c)) && one[2..] == other[2..];
    is_swap || one.get(1..) == Some(other) || other.get(1..) == Some(one) || one.get(1..) == other.get(1..)
}
