//! An output that answers many cases, each after its `#x`, as SWEA's do.

use super::compare;
use super::referee::Judgement;
use crate::problem::Problem;

const WRONG_ONES_SHOWN: usize = 20;

pub struct Numbered {
    /// The answer of each case, without its `#x`.
    pub expected: Vec<Vec<u8>>,
    pub actual: Vec<Option<Vec<u8>>>,
    /// The numbers of the wrong cases, which count from 1.
    pub wrong: Vec<usize>,
}

impl Numbered {
    /// None unless the expected output has two or more numbered cases.
    pub fn of(problem: &Problem, judgement: &Judgement) -> Option<Self> {
        let count = judgement
            .expected
            .split(|&byte| byte == b'\n')
            .filter_map(label)
            .fold(0, |count, (number, _)| count + usize::from(number == count + 1));
        let expected: Vec<_> = answers(&judgement.expected, count).into_iter().flatten().collect();
        if count < 2 || !judgement.expected.starts_with(b"#1") {
            return None;
        }
        let actual = answers(&judgement.run.stdout, count);
        let is_right = |index: usize| {
            actual[index].as_ref().is_some_and(|actual| compare::mismatch(problem, &expected[index], actual).is_none())
        };
        let wrong = (1..=count).filter(|number| !is_right(number - 1)).collect();
        Some(Self { expected, actual, wrong })
    }

    pub fn summary(&self) -> String {
        let mut wrong: Vec<_> = self.wrong.iter().take(WRONG_ONES_SHOWN).map(|number| format!("#{number}")).collect();
        wrong.extend((self.wrong.len() > WRONG_ONES_SHOWN).then(|| "…".into()));
        let (count, wrong) = (self.expected.len(), wrong.join(", "));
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

/// What a tidied `output` says for each of the first `count` cases. Lines before the first belong to it.
pub fn answers(output: &[u8], count: usize) -> Vec<Option<Vec<u8>>> {
    let (mut answers, mut current) = (vec![None::<Vec<u8>>; count], 1);
    for line in output.split(|&byte| byte == b'\n').filter(|_| !output.is_empty()) {
        let (number, text) = label(line).filter(|&(number, _)| number >= 1).unwrap_or((current, line));
        current = number;
        match answers.get_mut(current - 1) {
            Some(Some(answer)) => answer.extend([b"\n", text].concat()),
            Some(first) => *first = Some(text.into()),
            None => {}
        }
    }
    answers
}
