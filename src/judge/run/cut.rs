//! Cutting the case that fails out of an input of many. No format is known, so the program shows where each case ends.

use super::compare;
use super::numbered::{answers, Numbered};
use super::process::Limits;
use super::program::Program;
use super::referee::{Judgement, Referee};
use crate::base::failure::{Failure, Result};
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(4);
/// A case may end in lines that do not change its answer. So many are looked through.
const MOST_IDLE_LINES: usize = 40;

const NO_COUNT: &str = "cannot be cut out: the input has no T line with the number of cases";
const LEFT_OVER: &str = "is right by itself, so state is left over from the case before. Reset each variable and list";
const OTHER_ANSWER: &str =
    "cannot be cut out: alone it gives another answer. State may be left over, or a case misread";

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
    let is_blank = |line: &&[u8]| line.iter().all(u8::is_ascii_whitespace);
    let mut lines: Vec<_> = input.split(|&byte| byte == b'\n').skip_while(is_blank).collect();
    lines.truncate(lines.iter().rposition(|line| !is_blank(line)).map_or(0, |last| last + 1));
    let count = lines.first().and_then(|first| String::from_utf8_lossy(first).trim().parse().ok());
    if count != Some(numbered.expected.len()) {
        return Ok(Some((number, Cut::Impossible(NO_COUNT))));
    }
    // A program that gets too few lines may never end.
    let limits =
        Limits { time: (judgement.run.time * 3 + Duration::from_millis(250)).min(BUDGET), ..judgement.run.limits };
    let search =
        Search { referee, program, lines: &lines[1..], numbered: &numbered, limits, deadline: Instant::now() + BUDGET };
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
    numbered: &'a Numbered,
    limits: Limits,
    deadline: Instant,
}

type Answers = Vec<Option<Vec<u8>>>;

impl Search<'_> {
    fn cut(&self, number: usize) -> Result<Cut> {
        let start = self.shortest_prefix(number - 1, 0)?;
        let end = self.shortest_prefix(number, start)?;
        let first_try = self.try_alone(number, start, end)?;
        let exact =
            self.exact_end(number - 1, start).and_then(|start| Ok((start, self.exact_end(number, end.max(start))?)));
        match exact {
            Ok(lines) if lines == (start, end) => Ok(first_try),
            Ok((start, end)) => self.try_alone(number, start, end),
            Err(Failure::OutOfTime) => Ok(first_try),
            Err(failure) => Err(failure),
        }
    }

    /// The fewest lines, and at least `least`, from which the program answers the first `count` cases as before.
    fn shortest_prefix(&self, count: usize, least: usize) -> Result<usize> {
        let (mut low, mut high, total) = (least, self.lines.len(), self.numbered.actual.len());
        if count == 0 || count == total {
            return Ok(if count == 0 { 0 } else { high });
        }
        // Often all cases have as many lines, and then these two tries settle it.
        let even = high * count / total;
        let mut guesses = [even, even.saturating_sub(1)].into_iter();
        while low < high {
            let middle = guesses.find(|guess| (low..high).contains(guess)).unwrap_or((low + high) / 2);
            if self.run(count, &self.lines[..middle])?.is_some_and(|answers| answers == self.numbered.actual[..count]) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        Ok(low)
    }

    /// Where the first `count` cases really end. Only there can they be moved to the back with no answer changed.
    fn exact_end(&self, count: usize, least: usize) -> Result<usize> {
        let mut moved = self.numbered.actual.clone();
        moved.rotate_left(count);
        for end in (least..self.lines.len()).take(if count == 0 { 0 } else { MOST_IDLE_LINES }) {
            if self.run(moved.len(), &[&self.lines[end..], &self.lines[..end]].concat())?.as_ref() == Some(&moved) {
                return Ok(end);
            }
        }
        Ok(least)
    }

    fn try_alone(&self, number: usize, start: usize, end: usize) -> Result<Cut> {
        let (lines, Numbered { expected, actual, .. }) = (&self.lines[start..end], self.numbered);
        let answer = |lines| self.run_once(1, lines).map(|answers| answers.and_then(|mut answers| answers.pop()));
        let is_right =
            |answer: Vec<u8>| compare::mismatch(self.referee.problem, &expected[number - 1], &answer).is_none();
        // Left-over state can hide where the case ends, so this run gets all the lines from its start.
        Ok(if answer(&self.lines[start..])?.flatten().is_some_and(is_right) {
            Cut::Impossible(LEFT_OVER)
        } else if start < end && answer(lines)?.as_ref() == Some(&actual[number - 1]) {
            Cut::Alone(input(1, lines))
        } else {
            Cut::Impossible(OTHER_ANSWER)
        })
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
        Ok(run.succeeded().then(|| answers(&compare::comparable(self.referee.problem, &run.stdout), count)))
    }
}

fn input(count: usize, lines: &[&[u8]]) -> Vec<u8> {
    let first = count.to_string();
    [first.as_bytes()].iter().chain(lines).flat_map(|line| [line, &b"\n"[..]]).flatten().copied().collect()
}
