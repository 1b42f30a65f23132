//! What names say: whether two solutions are for one problem, and which one a case is named after.

use crate::base::files;
use std::path::Path;

/// A shorter number only counts: the cases of a problem, or the problems of a series.
const PROBLEM_DIGITS: usize = 3;
/// Any case may have these in its name.
const CASE_WORDS: [&str; 6] = ["in", "input", "out", "output", "ans", "sample"];
/// At the end of a name, these make no other problem.
const HELPERS: &str = "gen generator make brute slow fast naive stress check checker paste submit init";
/// These names say nothing of a problem, so they all stand for the same one.
const PLAIN_NAMES: [&str; 4] = ["main", "solution", "sol", "solve"];

/// A solution's name, as words.
pub struct Name {
    stem: Vec<String>,
    /// The stem without the words of `HELPERS` at its end.
    core: Vec<String>,
    /// Its problem's number, where its header gives one.
    stated: Option<Vec<String>>,
}

impl Name {
    pub fn new(path: &Path, stated_number: Option<&str>) -> Self {
        let stem = words(&files::stem(path));
        let length =
            stem.iter().rposition(|word| HELPERS.split(' ').all(|helper| helper != word)).map_or(0, |last| last + 1);
        Self { core: stem[..length].to_vec(), stem, stated: stated_number.map(words) }
    }

    fn is_same_problem(&self, other: &Self) -> bool {
        if let (Some(own), Some(other)) = (&self.stated, &other.stated) {
            return own == other;
        }
        let is_plain = |name: &Self| PLAIN_NAMES.contains(&&name.core.concat()[..]);
        let has_same_number = self.numbers().next().is_some() && self.full_number() == other.full_number();
        other.core.is_empty() || self.core == other.core || has_same_number || is_plain(self) && is_plain(other)
    }

    /// Whether the file `case` is its own, in a folder with these `neighbours`.
    pub fn owns(&self, case: &Path, neighbours: &[Self]) -> bool {
        let stem = words(&files::stem(case));
        // In `input1` and `input (1)`, the 1 is never a part of the name.
        let is_counted = matches!(&stem[..], [.., word, count] if CASE_WORDS.contains(&&word[..]) && is_count(count));
        let mut name = stem[..stem.len() - usize::from(is_counted)].to_vec();
        name.retain(|word| !CASE_WORDS.contains(&&word[..]));
        let has_stem = |solution: &Self| solution.stem == stem || solution.stem == name;
        let uncounted = name.split_last().filter(|(last, _)| is_count(last) && !is_counted).map(|(_, rest)| rest);
        let fits = |name: &[String]| {
            !name.is_empty() && (name == self.stem || name == self.core || name.iter().eq(self.full_number()))
        };
        let is_named = fits(&name) || uncounted.is_some_and(fits) || name.len() == 1 && self.numbers().eq(&name);
        let may_differ = |other: &Self| !self.is_same_problem(other) || other.may_be_dated() && other.core != self.core;
        let is_anothers = neighbours.iter().any(|other| has_stem(other) && may_differ(other));
        has_stem(self) || !is_anothers && (is_named || neighbours.iter().all(|other| self.is_same_problem(other)))
    }

    /// In `1014_stack`, the number may be a day in October.
    fn may_be_dated(&self) -> bool {
        self.stated.is_none() && matches!(&self.core[..], [first, _, ..] if is_problem_number(first))
    }

    fn numbers(&self) -> impl Iterator<Item = &str> {
        self.stated.as_ref().unwrap_or(&self.core).iter().map(String::as_str).filter(|word| is_problem_number(word))
    }

    /// Its numbers, with what tells `1850A` from `1850B`, and `1014_1` from `1014_2`.
    fn full_number(&self) -> Vec<&String> {
        let words = self.stated.as_ref().unwrap_or(&self.core);
        let is_letter = |at: usize| at > 0 && words[at].len() == 1 && is_problem_number(&words[at - 1]);
        let is_last_count = |at: usize| at + 1 == words.len() && is_count(&words[at]);
        let places = (0..words.len()).filter(|&at| is_problem_number(&words[at]) || is_letter(at) || is_last_count(at));
        places.map(|at| &words[at]).collect()
    }
}

/// The number that `name` ends with, if it is long enough for a problem of BOJ, SWEA or Programmers.
pub fn problem_number(name: &str) -> Option<u64> {
    words(name).last()?.parse().ok().filter(|&number| number >= 1000)
}

/// The runs of letters and the runs of digits, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in name.to_lowercase().chars() {
        if letter.is_ascii_digit() != spaced.ends_with(|last: char| last.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// `0814` is a date, and `01000` is a number.
fn is_problem_number(word: &str) -> bool {
    let least = if word.starts_with('0') { "01000".len() } else { PROBLEM_DIGITS };
    word.len() >= least && word.starts_with(|first: char| first.is_ascii_digit())
}

fn is_count(word: &str) -> bool {
    word.len() < PROBLEM_DIGITS && word.starts_with(|first: char| first.is_ascii_digit())
}
