//! Cutting the case that fails out of an input of many. No format is known, so the program shows where each case ends.

use super::compare;
use super::numbered::{answers, Numbered};
use super::referee::{Judgement, Referee};
use crate::base::text::is_blank;
use crate::base::{Failure, Result};
use crate::build::Program;
use crate::process::Limits;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(4);

const NO_COUNT: &str = "cannot be cut out: the input has no T line with the number of cases";
const LEFT_OVER: &str = "is right by itself, so state is left over from the case before. Reset each variable and list";
const OTHER_ANSWER: &str =
    "cannot be cut out: alone it gives another answer. State may be left over, or a case misread";
const OTHER_NUMBERS: &str = "cannot be cut out: the output does not have one line with each `#x`, in order";
const MORE_LINES: &str =
    "has the right answer, and then more lines: a blank one, or something printed for the next case";
const NO_END: &str = "cannot be cut out: the runs do not show where its lines start and end";

pub enum Cut {
    /// An input of one case, which gives the same wrong answer.
    Alone(Vec<u8>),
    /// Why there is none. It follows the case's number.
    Impossible(&'static str),
}

/// The number of the first wrong case in `judgement`, and that case of `input`. None if the cases have no numbers.
pub fn first_wrong(
    referee: &Referee,
    program: &Program,
    input: &[u8],
    judgement: &Judgement,
) -> Result<Option<(usize, Cut)>> {
    let Some(numbered) = Numbered::of(referee.problem, judgement).filter(|_| judgement.mismatch.is_some()) else {
        return Ok(None);
    };
    let Some(&number) = numbered.wrong.first() else { return Ok(None) };
    let Some(actual) = &numbered.actual else { return Ok(Some((number, Cut::Impossible(OTHER_NUMBERS)))) };
    let mut lines: Vec<_> = input.split(|&byte| byte == b'\n').skip_while(|line| is_blank(line)).collect();
    lines.truncate(lines.iter().rposition(|line| !is_blank(line)).map_or(0, |last| last + 1));
    let count = lines.first().and_then(|first| String::from_utf8_lossy(first).trim().parse().ok());
    if count != Some(numbered.expected.len()) {
        return Ok(Some((number, Cut::Impossible(NO_COUNT))));
    }
    // A program that gets too few lines may never end.
    let limits =
        Limits { time: (judgement.run.time * 3 + Duration::from_millis(250)).min(BUDGET), ..judgement.run.limits };
    let search = Search {
        referee,
        program,
        lines: &lines[1..],
        expected: &numbered.expected,
        actual,
        limits,
        deadline: Instant::now() + BUDGET,
    };
    match search.cut(number) {
        Err(Failure::OutOfTime) => Ok(Some((number, Cut::Impossible("could not be cut out in a few seconds")))),
        outcome => outcome.map(|cut| Some((number, cut))),
    }
}

struct Search<'a> {
    referee: &'a Referee<'a>,
    program: &'a Program,
    /// Those after the T line.
    lines: &'a [&'a [u8]],
    expected: &'a [Vec<u8>],
    actual: &'a [Vec<u8>],
    limits: Limits,
    deadline: Instant,
}

type Answers = Vec<Vec<u8>>;

impl Search<'_> {
    fn cut(&self, number: usize) -> Result<Cut> {
        let (expected, actual) = (&self.expected[number - 1], &self.actual[number - 1]);
        let is_right = |answer: &[u8]| compare::mismatch(self.referee.problem, expected, answer).is_none();
        let least_start = self.shortest_prefix(number - 1, 0)?;
        let start = self.exact_end(number - 1, least_start)?;

        // Left-over state can hide where the case ends, so this run gets all the lines from its start.
        let first_answer =
            |lines| self.run_once(1, lines).map(|answers| answers.and_then(|answers| answers.into_iter().next()));
        if first_answer(&self.lines[start.unwrap_or(least_start)..])?.is_some_and(|answer| is_right(&answer)) {
            let has_more_lines = (0..actual.len()).any(|end| actual[end] == b'\n' && is_right(&actual[..end]));
            return Ok(Cut::Impossible(if has_more_lines {
                MORE_LINES
            } else if number > 1 {
                LEFT_OVER
            } else {
                OTHER_ANSWER
            }));
        }
        let Some(start) = start else { return Ok(Cut::Impossible(NO_END)) };
        let Some(end) = self.exact_end(number, self.shortest_prefix(number, start)?)? else {
            return Ok(Cut::Impossible(NO_END));
        };
        let lines = &self.lines[start..end];
        Ok(if first_answer(lines)?.as_ref() == Some(actual) {
            Cut::Alone(input(1, lines))
        } else {
            Cut::Impossible(OTHER_ANSWER)
        })
    }

    /// The fewest lines, and at least `least`, from which the program answers the first `count` cases as before.
    fn shortest_prefix(&self, count: usize, least: usize) -> Result<usize> {
        let (mut low, mut high, total) = (least, self.lines.len(), self.actual.len());
        if count == 0 || count == total {
            return Ok(if count == 0 { 0 } else { high });
        }
        // Often all cases have as many lines, and then these two tries settle it.
        let even = high * count / total;
        let mut guesses = [even, even.saturating_sub(1)].into_iter();
        while low < high {
            let middle = guesses.find(|guess| (low..high).contains(guess)).unwrap_or((low + high) / 2);
            if self.run(count, &self.lines[..middle])?.is_some_and(|answers| answers == self.actual[..count]) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        Ok(low)
    }

    /// Where the first `count` cases really end, at `least` or later, if that can be shown in time.
    fn exact_end(&self, count: usize, least: usize) -> Result<Option<usize>> {
        // A program that fails with one line less has read that line.
        if count == 0
            || count == self.actual.len()
            || self.run_once(count, &self.lines[..least.saturating_sub(1)])?.is_none()
        {
            return Ok(Some(least));
        }
        // Others go on past the end of their input. Only whole cases can be moved to the back with no answer changed.
        let mut moved = self.actual.to_vec();
        moved.rotate_left(count);
        for end in least..self.lines.len() {
            match self.run(moved.len(), &[&self.lines[end..], &self.lines[..end]].concat()) {
                Ok(answers) if answers.as_ref() == Some(&moved) => return Ok(Some(end)),
                Err(Failure::OutOfTime) => break,
                outcome => outcome.map(drop)?,
            }
        }
        Ok(None)
    }

    /// Like `run_once`, if there is time left for it.
    fn run(&self, count: usize, lines: &[&[u8]]) -> Result<Option<Answers>> {
        if Instant::now() + self.limits.time / 3 > self.deadline {
            return Err(Failure::OutOfTime);
        }
        self.run_once(count, lines)
    }

    /// The program's answers to `count` cases in `lines`, if it ends well.
    fn run_once(&self, count: usize, lines: &[&[u8]]) -> Result<Option<Answers>> {
        let run = self.program.answer(self.referee.problem, &input(count, lines), self.limits)?;
        let output = compare::comparable(self.referee.problem, &run.stdout);
        // Their numbers do not count: some programs print the one that they have read.
        Ok(run.succeeded().then(|| answers(&output).into_iter().map(|(_, answer)| answer).collect()))
    }
}

fn input(count: usize, lines: &[&[u8]]) -> Vec<u8> {
    let first = count.to_string();
    [first.as_bytes()].iter().chain(lines).flat_map(|line| [line, &b"\n"[..]]).flatten().copied().collect()
}
