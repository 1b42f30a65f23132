//! Whose a case is, by its name: `p2.in`, `p2_1.in` and `input_p2.txt` are named after `p2.py`.

use crate::base::files;
use crate::base::text::letters;
use std::cmp::Reverse;
use std::path::Path;

/// A shorter number may just count the cases of one problem.
const PROBLEM_DIGITS: usize = 3;
/// Any case may have these in its name.
const USUAL_WORDS: &str = "in input out output ans test tests tc case sample example data";
const HELPERS: &str = "gen generator brute slow naive stress check checker";
const ANY_SOLUTION: &str = "main solution sol solve";

/// Whether `other` is for the same problem as `own`: `a.cpp`, `a_slow.py` and `brute.py` for `a.py`.
pub fn is_same_problem(own: &Path, other: &Path) -> bool {
    let is_among = |path, list: &str| list.split(' ').any(|word| files::stem(path).eq_ignore_ascii_case(word));
    let has_name_of = |one, other| names(one).contains(&stem_words(other));
    has_name_of(own, other)
        || has_name_of(other, own)
        || is_among(other, HELPERS)
        || is_among(own, ANY_SOLUTION) && is_among(other, ANY_SOLUTION)
}

/// Whether both names start with one problem's number: `1260_bfs` and `1260_dfs`, but not `1850A` and `1850B`.
pub fn has_same_number(own: &Path, other: &Path) -> bool {
    let problem = |path| {
        let (start, rest) = split_after_number(path)?;
        Some((start, rest.into_iter().next().filter(|word| word.len() == 1)))
    };
    let Some(((own, own_letter), (other, other_letter))) = problem(own).zip(problem(other)) else { return false };
    // A title may be a number too, as in `12100_2048`.
    own_letter == other_letter && (own.starts_with(&other) || other.starts_with(&own))
}

/// The one number in `name` that can be a problem's.
pub fn problem_number(name: &str) -> Option<u64> {
    let [number] = &Vec::from_iter(words(name).into_iter().filter(|word| is_problem_number(word)))[..] else {
        return None;
    };
    number.parse().ok()
}

pub fn is_named_after(input: &[String], solution: &Path) -> bool {
    best_match(input, &names(solution)).is_some()
}

/// The names that tell the cases of two solutions apart. They are found once, since a folder may have many cases.
pub struct NameComparison {
    own: Vec<Vec<String>>,
    other: Vec<Vec<String>>,
    /// The own title and the other one, if both solutions have one.
    titles: Option<(Vec<String>, Vec<String>)>,
}

impl NameComparison {
    pub fn new(own: &Path, other: &Path) -> Self {
        let (mut own_names, mut other_names) = (names(own), names(other));
        // `star.in` is of `star.py`, though `star_2.py` starts with that name too.
        let [own_stem, other_stem] = [own, other].map(stem_words);
        own_names.retain(|name| *name == own_stem || *name != other_stem);
        // `1.py` takes `1.in` from `2.py`, but not from `Main.java`.
        let has_own_form =
            |name: &Vec<String>| own_names.iter().any(|own| letters(&own.concat()) == letters(&name.concat()));
        other_names.retain(|name| has_own_form(name) || !name.iter().all(|word| is_usual(word)));
        Self { own: own_names, other: other_names, titles: title(own).zip(title(other)) }
    }

    /// Whether the words of `input` fit the other solution better.
    pub fn fits_other_better(&self, input: &[String]) -> bool {
        match (best_match(input, &self.other), best_match(input, &self.own), &self.titles) {
            (None, None, Some((own, other))) => rank(input, other) > rank(input, own),
            (other, own, _) => other > own,
        }
    }
}

/// What follows the problem's number, as in `1850A.py` or `1000_sum.py`.
fn title(solution: &Path) -> Option<Vec<String>> {
    split_after_number(solution).map(|(_, rest)| rest).filter(|rest| !rest.iter().all(|word| is_usual(word)))
}

/// An earlier name is better, and then a longer one.
type Rank = (Reverse<usize>, usize);

fn best_match(input: &[String], names: &[Vec<String>]) -> Option<Rank> {
    names.iter().filter_map(|name| rank(input, name)).max()
}

fn rank(input: &[String], name: &[String]) -> Option<Rank> {
    Some((Reverse(input.windows(name.len()).position(|it| it == name)?), name.len()))
}

/// What a case may call `solution`, as words. For `a_sum_1000.py` that is `a`, `a_sum`, `a_sum_1000` and `1000`.
fn names(solution: &Path) -> Vec<Vec<String>> {
    let name = files::name(solution);
    let starts = name.match_indices(|letter: char| !letter.is_alphanumeric()).map(|(end, _)| words(&name[..end]));
    let numbers = stem_words(solution).into_iter().filter(|word| is_problem_number(word)).map(|number| vec![number]);
    starts.chain(numbers).filter(|name| !name.is_empty()).collect()
}

/// The words of its name up to the problem's number, and those after it. A date may come before that number.
fn split_after_number(solution: &Path) -> Option<(Vec<String>, Vec<String>)> {
    let mut start = stem_words(solution);
    let rest = start.split_off(start.iter().rposition(|word| is_problem_number(word))? + 1);
    Some((start, rest))
}

pub fn stem_words(path: &Path) -> Vec<String> {
    words(&files::stem(path))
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

fn is_problem_number(word: &str) -> bool {
    word.len() >= PROBLEM_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_usual(word: &str) -> bool {
    USUAL_WORDS.split(' ').any(|usual| usual == word) || word.len() < PROBLEM_DIGITS && letters(word).is_empty()
}
