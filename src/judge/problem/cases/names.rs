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
    let has_name_of = |one, other| names(one).contains(&words(&files::stem(other)));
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
    problem(own).is_some() && problem(own) == problem(other)
}

pub fn is_named_after(input: &Path, solution: &Path) -> bool {
    best_match(input, &names(solution)).is_some()
}

/// Whether the name of `input` fits `other` better than `own`.
pub fn fits_better(input: &Path, other: &Path, own: &Path) -> bool {
    let (mut own_names, mut other_names) = (names(own), names(other));
    // `star.in` is of `star.py`, though `star_2.py` starts with that name too.
    let [own_stem, other_stem] = [own, other].map(|path| words(&files::stem(path)));
    own_names.retain(|name| *name == own_stem || *name != other_stem);
    // `1.py` takes `1.in` from `2.py`, but not from `Main.java`.
    let has_own_form =
        |name: &Vec<String>| own_names.iter().any(|own| letters(&own.concat()) == letters(&name.concat()));
    other_names.retain(|name| has_own_form(name) || !name.iter().all(|word| is_usual(word)));
    match (best_match(input, &other_names), best_match(input, &own_names), title(other), title(own)) {
        (None, None, Some(other), Some(own)) => best_match(input, &[other]) > best_match(input, &[own]),
        (other, own, ..) => other > own,
    }
}

/// What follows the problem's number, as in `1850A.py` or `1000_sum.py`.
fn title(solution: &Path) -> Option<Vec<String>> {
    split_after_number(solution).map(|(_, rest)| rest).filter(|rest| !rest.iter().all(|word| is_usual(word)))
}

/// Ranks the first of `names` in the name of `input`. An earlier one is better, and then a longer one.
fn best_match(input: &Path, names: &[Vec<String>]) -> Option<(Reverse<usize>, usize)> {
    let input = words(&files::stem(input));
    let rank = |name: &Vec<String>| Some((Reverse(input.windows(name.len()).position(|it| it == name)?), name.len()));
    names.iter().filter_map(rank).max()
}

/// What a case may call `solution`, as words. For `a_sum_1000.py` that is `a`, `a_sum`, `a_sum_1000` and `1000`.
fn names(solution: &Path) -> Vec<Vec<String>> {
    let (name, stem) = (files::name(solution), files::stem(solution));
    let starts = name.match_indices(|letter: char| !letter.is_alphanumeric()).map(|(end, _)| words(&name[..end]));
    let numbers = words(&stem).into_iter().filter(|word| is_problem_number(word)).map(|number| vec![number]);
    starts.chain(numbers).filter(|name| !name.is_empty()).collect()
}

/// The words of its name up to the problem's number, and those after it. A date may come before that number.
fn split_after_number(solution: &Path) -> Option<(Vec<String>, Vec<String>)> {
    let mut start = words(&files::stem(solution));
    let rest = start.split_off(start.iter().rposition(|word| is_problem_number(word))? + 1);
    Some((start, rest))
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
