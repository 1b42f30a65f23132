//! An output that answers many cases, each after its `#x`, as SWEA's do.

use super::compare;
use super::referee::Judgement;
use crate::base::text::listed;
use crate::problem::Problem;
use std::collections::HashMap;

pub struct Numbered {
    /// The answer of each case, without its `#x`.
    pub expected: Vec<Vec<u8>>,
    /// None unless the output has just the same numbers, in their order.
    pub actual: Option<Vec<Vec<u8>>>,
    /// The numbers of the wrong cases, which count from 1.
    pub wrong: Vec<usize>,
}

impl Numbered {
    /// None unless the expected output has two or more cases, numbered from 1.
    pub fn of(problem: &Problem, judgement: &Judgement) -> Option<Self> {
        let (numbers, expected): (Vec<_>, Vec<_>) = answers(&judgement.expected).into_iter().unzip();
        if numbers.len() < 2 || !numbers.iter().copied().eq(1..=numbers.len()) {
            return None;
        }
        let answered = answers(&judgement.run.stdout);
        let by_number: HashMap<_, _> = answered.iter().rev().map(|(number, answer)| (*number, answer)).collect();
        let is_right = |number: usize| {
            by_number
                .get(&number)
                .is_some_and(|actual| compare::mismatch(problem, &expected[number - 1], actual).is_none())
        };
        let wrong = numbers.iter().copied().filter(|&number| !is_right(number)).collect();
        let (own_numbers, actual): (Vec<_>, Vec<_>) = answered.into_iter().unzip();
        Some(Self { expected, actual: (own_numbers == numbers).then_some(actual), wrong })
    }

    pub fn summary(&self) -> String {
        let wrong: Vec<_> = self.wrong.iter().map(|number| format!("#{number}")).collect();
        let (count, wrong) = (self.expected.len(), listed(&wrong));
        let rest = if wrong.is_empty() {
            "but the output has more, or another order".into()
        } else {
            format!("wrong: {wrong}")
        };
        format!("{} of {count} numbered cases are right; {rest}", count - self.wrong.len())
    }
}

/// The `x` of a line that starts with `#x`, and the rest of the line.
fn label(line: &[u8]) -> Option<(usize, &[u8])> {
    let after_mark = line.strip_prefix(b"#")?;
    let (digits, rest) = after_mark.split_at(after_mark.iter().take_while(|byte| byte.is_ascii_digit()).count());
    Some((std::str::from_utf8(digits).ok()?.parse().ok()?, rest))
}

/// Each `#x` of a tidied `output`, with the text up to the next. Lines before the first belong to it.
pub fn answers(output: &[u8]) -> Vec<(usize, Vec<u8>)> {
    let (mut answers, mut before) = (Vec::<(usize, Vec<u8>)>::new(), Vec::new());
    for line in output.split(|&byte| byte == b'\n') {
        match (label(line), answers.last_mut()) {
            (Some((number, text)), _) => answers.push((number, [&std::mem::take(&mut before), text].concat())),
            (None, Some((_, answer))) => answer.extend([b"\n", line].concat()),
            (None, None) => before.extend([line, b"\n"].concat()),
        }
    }
    answers
}
