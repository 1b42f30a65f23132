//! The first comment of a solution. Users keep these files, so a line must never change its meaning.

use super::limit::Limit;
use super::signature::Signature;
use super::{judges, Problem};
use crate::base::text::letters;
use crate::base::{Code, Failure, Result, Syntax};
use std::path::Path;

/// The name of a header line, and its other spellings.
struct Key {
    name: &'static str,
    others: &'static [&'static str],
}

const JUDGE: Key = Key { name: "Judge", others: &[] };
const TIME_LIMIT: Key = Key { name: "Time limit", others: &["시간제한"] };
const MEMORY_LIMIT: Key = Key { name: "Memory limit", others: &["메모리제한"] };
const TOLERANCE: Key = Key { name: "Tolerance", others: &[] };
const CHECKER: Key = Key { name: "Checker", others: &[] };
const SPECIAL_JUDGE: Key = Key { name: "Special judge", others: &["스페셜저지"] };
const SIGNATURE: Key = Key { name: "Signature", others: &[] };

/// `- name: value`
struct Field<'a> {
    line: usize,
    name: &'a str,
    value: &'a str,
}

impl Field<'_> {
    fn is_exactly(&self, key: &Key) -> bool {
        self.name.eq_ignore_ascii_case(key.name)
    }

    fn is(&self, key: &Key) -> bool {
        let name = letters(self.name);
        name == letters(key.name) || key.others.contains(&&name[..])
    }

    fn place(&self, source: &Path) -> String {
        format!("{}: line {}", source.display(), self.line)
    }
}

struct Header<'a>(Vec<Field<'a>>);

impl<'a> Header<'a> {
    /// The `//!` lines at the top, where a problem's own Rust has its header.
    fn in_crate_doc(source: &'a str) -> Self {
        let is_header = |line: &&str| line.is_empty() || line.starts_with("//") || line.starts_with("#!");
        let lines = (1..).zip(source.lines().map(str::trim).take_while(is_header));
        Self::of_lines(lines.filter_map(|(line, text)| Some((line, text.strip_prefix("//!")?))))
    }

    /// The first comment of `code`, in any language. It may be prose, so without a judge only a list's items count.
    fn in_first_comment(code: &Code<'a>) -> Self {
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
            Some(Field { line, name: name.trim_start_matches([' ', '-']).trim_end(), value: value.trim() })
        };
        Self(lines.filter_map(field).collect())
    }

    fn get(&self, key: &Key) -> Option<&Field<'a>> {
        self.0.iter().find(|field| field.is_exactly(key)).or_else(|| self.0.iter().find(|field| field.is(key)))
    }

    /// A line's value. One that cannot be read may be prose, so it gets a warning and no error.
    fn optional<T>(&self, key: &Key, source: &Path, wanted: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let field = self.get(key)?;
        let value = parse(field.value.trim_matches('`'));
        if value.is_none() {
            warn!("{}: found {:?}, expected {wanted}; the line is ignored", field.place(source), field.value);
        }
        value
    }

    fn warn_of_misspellings(&self, source: &Path) {
        for key in
            [TIME_LIMIT, MEMORY_LIMIT, TOLERANCE, CHECKER, SIGNATURE].iter().filter(|key| self.get(key).is_none())
        {
            for field in self.0.iter().filter(|field| is_one_slip_apart(&letters(field.name), &letters(key.name))) {
                warn!("{}: {:?} is ignored; did you mean {:?}?", field.place(source), field.name, key.name);
            }
        }
    }
}

impl Problem {
    /// Takes what the header of a binary in `src/bin` says. It must name a judge.
    pub(super) fn with_crate_doc(self, text: &str) -> Result<Self> {
        let header = Header::in_crate_doc(text);
        if header.get(&JUDGE).is_none() {
            let cause = "line 1: the header names no judge, expected `//! - Judge: BOJ 1000`";
            return Err(Failure::in_file(&self.source, cause));
        }
        self.with_header(&header, true)
    }

    /// Takes what the first comment of its file says, if anything.
    pub(super) fn with_first_comment(self, code: &Code) -> Result<Self> {
        let header = Header::in_first_comment(code);
        let is_strict = header.get(&JUDGE).is_some();
        self.with_header(&header, is_strict)
    }

    /// With `is_strict`, a time limit or a signature that cannot be read is an error.
    fn with_header(self, header: &Header, is_strict: bool) -> Result<Self> {
        let source = &self.source;
        let wrong = |field: &Field, cause: String| Failure::Check(format!("{}: {cause}", field.place(source)));
        let judge =
            header.get(&JUDGE).and_then(|judge| judge.value.split(|letter: char| !letter.is_alphabetic()).next());
        header.warn_of_misspellings(source);

        let wanted = "a time like `2 s`, `2 s, no extra time` or `5 s, Java 5 s, Python 30 s`";
        let time_limit = match header.get(&TIME_LIMIT) {
            Some(field) if is_strict && field.is_exactly(&TIME_LIMIT) => Some(
                Limit::parse(field.value)
                    .ok_or_else(|| wrong(field, format!("found {:?}, expected {wanted}", field.value)))?,
            ),
            _ => header.optional(&TIME_LIMIT, source, wanted, Limit::parse),
        };
        let signature = match header.get(&SIGNATURE) {
            Some(field) if is_strict && field.is_exactly(&SIGNATURE) => {
                Some(Signature::parse(field.value.trim_matches('`')).map_err(|cause| wrong(field, cause))?)
            }
            _ => header.optional(&SIGNATURE, source, "a signature in C++ or Java", |text| Signature::parse(text).ok()),
        };
        let beside = |name: &str| Some(source.with_file_name(name)).filter(|path| path.is_file());
        Ok(Self {
            judge: judge.and_then(judges::named).unwrap_or(&judges::OTHER),
            judge_origin: judge.map(|_| "the header".into()),
            time_limit,
            memory_limit: header.optional(&MEMORY_LIMIT, source, "a size like `256 MB`", Limit::parse),
            tolerance: header.optional(&TOLERANCE, source, "a number like `1e-9`", parse_tolerance),
            checker: header.optional(&CHECKER, source, "the name of a file beside this one", beside),
            is_special: header.optional(&SPECIAL_JUDGE, source, "`yes` or `no`", parse_yes_or_no).unwrap_or(false),
            signature,
            ..self.clone()
        })
    }
}

/// The number that the judge gives the problem of `source`.
pub fn number(source: &str) -> Option<&str> {
    let judge = Header::in_crate_doc(source).get(&JUDGE)?.value;
    let from_number = &judge[judge.find(|letter: char| letter.is_ascii_digit())?..];
    from_number.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
}

fn parse_yes_or_no(text: &str) -> Option<bool> {
    ["no", "yes"].iter().position(|word| word.eq_ignore_ascii_case(text)).map(|index| index == 1)
}

pub fn parse_tolerance(text: &str) -> Option<f64> {
    text.parse().ok().filter(|tolerance| (0.0..f64::INFINITY).contains(tolerance))
}

/// Whether a letter added, dropped, changed or swapped with the next makes one word of the other.
fn is_one_slip_apart(one: &str, other: &str) -> bool {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let same = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    let (one, other) = (&one[same..], &other[same..]);
    let is_swap = matches!((one, other), ([a, b, ..], [c, d, ..]) if (a, b) == (d, c)) && one[2..] == other[2..];
    is_swap || one.get(1..) == Some(other) || other.get(1..) == Some(one) || one.get(1..) == other.get(1..)
}
