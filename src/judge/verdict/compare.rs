//! The one comparison of an output with the expected one, which is the judges'.

use super::difference::{self, Mismatch};
use crate::base::text::tidy;
use crate::problem::Problem;
use std::ops::Range;

/// `text` in the form that is compared: a function's result as a value, and anything else tidied.
pub fn comparable(problem: &Problem, text: &[u8]) -> Vec<u8> {
    let value = problem.signature.as_ref().and_then(|signature| signature.result(text).ok());
    value.unwrap_or_else(|| tidy(text))
}

pub fn mismatch(problem: &Problem, expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
    let Some(tolerance) = problem.tolerance else { return difference::first(expected, actual) };
    let is_value = problem.signature.is_some();
    let (mut one, mut other) = (0..0, 0..0);
    loop {
        one = next_word(expected, one.end, is_value);
        other = next_word(actual, other.end, is_value);
        if !is_near(&expected[one.clone()], &actual[other.clone()], tolerance) {
            return Some((one.start, other.start));
        }
        if one.is_empty() {
            return None;
        }
    }
}

/// The next word or line break. In a value, each string, bracket and comma is a word.
fn next_word(text: &[u8], from: usize, is_value: bool) -> Range<usize> {
    let is_blank = |byte: &u8| matches!(byte, b' ' | b'\t');
    let stands_alone = |byte: &u8| *byte == b'\n' || is_value && b"[],".contains(byte);
    let start = from + text[from..].iter().take_while(|byte| is_blank(byte)).count();
    let length = match &text[start..] {
        [first, ..] if stands_alone(first) => 1,
        string @ [b'"', ..] if is_value => string_length(string),
        word => word.iter().take_while(|byte| !is_blank(byte) && !stands_alone(byte)).count(),
    };
    start..start + length
}

fn string_length(string: &[u8]) -> usize {
    let mut end = 1;
    while end < string.len() && string[end] != b'"' {
        end += if string[end] == b'\\' { 2 } else { 1 };
    }
    string.len().min(end + 1)
}

fn is_near(expected: &[u8], actual: &[u8], tolerance: f64) -> bool {
    let number = |word| std::str::from_utf8(word).ok()?.parse::<f64>().ok().filter(|number| number.is_finite());
    // The epsilons keep a difference of exactly the tolerance from failing by its rounding.
    let is_within =
        |(one, other): (f64, f64)| (one - other).abs() <= (tolerance + 4.0 * f64::EPSILON) * one.abs().max(1.0);
    let is_close = number(expected).zip(number(actual)).is_some_and(is_within);
    // Two numbers may differ in more digits than an `f64` has.
    expected == actual || is_close && (tolerance > 0.0 || digits(expected) == digits(actual))
}

/// A number's digits, from the first to the last that is not 0.
fn digits(number: &[u8]) -> String {
    let mantissa = number.iter().take_while(|byte| !b"eE".contains(byte)).filter(|byte| byte.is_ascii_digit());
    mantissa.map(|&digit| char::from(digit)).collect::<String>().trim_matches('0').into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::signature::Signature;

    #[test]
    fn only_what_judges_overlook_goes() {
        assert_eq!(tidy(b"a \t\r\nb\rc  \n\n \n"), b"a\nb\nc");
        assert_eq!(tidy(b"\n a  b\n\nc"), b"\n a  b\n\nc");
    }

    #[test]
    fn a_tolerance_is_for_numbers_alone() {
        let mut problem = Problem { tolerance: Some(0.1), ..Problem::named("near") };
        let differ = |problem: &Problem, one: &str, other: &str| mismatch(problem, one.as_bytes(), other.as_bytes());
        assert_eq!(differ(&problem, "#1 1.0 1000\n0", "#1 1.1  1.09e3\n-0.1"), None);
        assert_eq!(differ(&problem, "0.50 1", "0.5 1.2"), Some((5, 4)));
        for (one, other) in
            [("1", "NaN"), ("nan", "1"), ("1e308", "inf"), ("yes", "Yes"), ("1 2", "1\n2"), ("1", "1 1"), ("1", "")]
        {
            assert!(differ(&problem, one, other).is_some(), "{one} against {other}");
        }
        let exact = Problem { tolerance: Some(0.0), ..problem.clone() };
        assert_eq!(differ(&exact, "1.50 100", "1.5 1e2"), None);
        assert!(differ(&exact, "9007199254740992", "9007199254740993").is_some());
        problem.signature = Signature::parse("vector<double> solution(int n)").ok();
        assert_eq!(differ(&problem, "[1.0,2.0]", "[1.05,2.1]"), None);
        assert!(differ(&problem, r#"["a 1.0 b"]"#, r#"["a 1.05 b"]"#).is_some());
    }
}
