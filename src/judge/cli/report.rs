//! Showing verdicts, and why they were given.

use crate::cases::Case;
use crate::failure::Result;
use crate::problem::Problem;
use crate::process::{Ending, Run};
use crate::program::Program;
use crate::terminal::{columns, milliseconds, paint, printable, printable_lines};
use crate::trial::{Trial, Verdict};
use std::time::Duration;

/// The columns of one side of a difference.
const SIDE: usize = 34;
const ROWS_AROUND: usize = 3;
const EXCERPT_LINES: usize = 110;
const EXCERPT_BYTES: usize = 11_000;
const STDERR_LINES: usize = 10;

/// Judges each case, hands `show` the trial and its report, and counts those that pass.
pub fn judge_all(
    problem: &Problem,
    program: &Program,
    cases: &[(String, Case)],
    time_limit: Duration,
    show: impl Fn(&Trial, String),
) -> Result<usize> {
    let mut passed = 0;
    for (name, case) in cases {
        let trial = Trial::hold(problem, program, case, time_limit)?;
        let (time, name) = (milliseconds(trial.run.time), printable(name.as_bytes()));
        let line = format!("{} {time:>10}  {}/{name}", verdict(&trial), problem.name);
        show(&trial, line + &reason(&trial));
        passed += usize::from(trial.passed());
    }
    Ok(passed)
}

pub fn verdict(trial: &Trial) -> String {
    paint(&format!("{:3}", trial.verdict.code()), trial.passed())
}

/// Indented lines to follow a verdict, each after its line break. None for a pass.
pub fn reason(trial: &Trial) -> String {
    match trial.verdict {
        Verdict::Accepted => String::new(),
        Verdict::WrongAnswer => indent(&difference(&trial.expected, &trial.run.stdout)),
        _ => indent(&ending(&trial.run)),
    }
}

pub fn indent(text: &str) -> String {
    text.lines().fold(String::new(), |all, line| all + "\n    " + line)
}

/// An input or an output, indented, and cut if it would flood the screen.
pub fn excerpt(text: &[u8]) -> String {
    let lines = text.split_inclusive(|&byte| byte == b'\n').take(EXCERPT_LINES);
    let length = lines.map(<[u8]>::len).sum::<usize>().min(EXCERPT_BYTES);
    let rest = match text.len() - length {
        0 if length == 0 => "(nothing)".into(),
        0 => String::new(),
        more => format!("\n… and {more} more bytes"),
    };
    indent(&(printable_lines(&text[..length]) + &rest))
}

/// How a run went wrong, and the end of what it said.
pub fn ending(run: &Run) -> String {
    let cause = match run.ending {
        Ending::Exited(status) => status.to_string(),
        Ending::TimedOut => format!("stopped after {}", milliseconds(run.time)),
        Ending::Flooded => "stopped for too much output".into(),
    };
    let stderr = printable_lines(&run.stderr);
    let lines: Vec<_> = stderr.trim_end().lines().collect();
    let last = lines[lines.len().saturating_sub(STDERR_LINES)..].iter();
    last.fold(cause, |all, line| {
        let skipped = line.chars().count().saturating_sub(300);
        all + "\n" + &line.chars().skip(skipped).collect::<String>()
    })
}

/// Both outputs side by side, around their first difference.
fn difference(expected: &[u8], actual: &[u8]) -> String {
    let is_line_end = |byte: &u8| *byte == b'\n';
    let starts_character = |byte: &&u8| **byte & 0xc0 != 0x80;
    let mut same = expected.iter().zip(actual).take_while(|(one, other)| one == other).count();
    while same > 0 && expected.get(same).is_some_and(|byte| !starts_character(&byte)) {
        same -= 1;
    }
    // Where one output just has more lines, the first of those is the place to look.
    let mut shared = &expected[..same];
    if let (None, Some(b'\n')) | (Some(b'\n'), None) = (expected.get(same), actual.get(same)) {
        shared = &(if expected.len() > same { expected } else { actual })[..=same];
    }
    let row = shared.iter().filter(|byte| is_line_end(byte)).count();
    let lead = shared.rsplit(is_line_end).next().unwrap_or_default();
    let column = lead.iter().filter(starts_character).count();

    // A long line is shown from a little before the difference.
    let fits = |bytes: &[u8]| bytes.len() < 4 * SIDE && width(&printable(bytes)) < SIDE - 10;
    let is_start = |&start: &usize| fits(&lead[start..]) && lead.get(start).iter().all(starts_character);
    let start = (0..=lead.len()).find(is_start).unwrap_or(0);
    let dots = if start > 0 { "…" } else { "" };
    let excerpts = |text: &[u8]| -> Vec<String> {
        let lines = text.split(is_line_end).filter(|_| !text.is_empty()).take(row + ROWS_AROUND + 1);
        let shown = |line: &[u8]| printable(&line[start.min(line.len())..line.len().min(start + 4 * SIDE)]);
        lines.skip(row.saturating_sub(ROWS_AROUND)).map(|line| dots.to_owned() + &shown(line)).collect()
    };
    let (left, right) = (excerpts(expected), excerpts(actual));

    let mut text = format!("first difference at row {}, column {}", row + 1, column + 1);
    let mut add = |label: &str, left: &str, right: &str| {
        text += format!("\n{label:>6}  {}  {}", fit(left), fit(right)).trim_end();
    };
    add("", "expected", "actual");
    let pointer = " ".repeat(width(dots) + width(&printable(&lead[start..]))) + "^";
    for (index, number) in (row.saturating_sub(ROWS_AROUND)..).enumerate().take(left.len().max(right.len())) {
        let [left, right] = [&left, &right].map(|side| side.get(index).map_or("(no line)", |line| line));
        add(&(number + 1).to_string(), left, right);
        if number == row {
            add("", &pointer, &pointer);
        }
    }
    text
}

fn width(text: &str) -> usize {
    text.chars().map(columns).sum()
}

/// `text`, cut or padded to one side's columns.
fn fit(text: &str) -> String {
    let mut kept = text.to_owned();
    if width(text) > SIDE {
        while width(&kept) >= SIDE {
            kept.pop();
        }
        kept.push('…');
    }
    let padding = " ".repeat(SIDE - width(&kept));
    kept + &padding
}

#[cfg(test)]
mod tests {
    use super::difference;

    fn lines(expected: &str, actual: &str) -> Vec<String> {
        let squeeze = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        difference(expected.as_bytes(), actual.as_bytes()).lines().map(squeeze).collect()
    }

    #[test]
    fn the_pointer_stands_under_the_difference() {
        let text = difference("가나다".as_bytes(), "가나라".as_bytes());
        assert!(text.starts_with("first difference at row 1, column 3"), "{text}");
        assert_eq!(text.lines().last().unwrap().find('^'), Some(8 + 4));
    }

    #[test]
    fn a_missing_line_is_named() {
        let expected = ["first difference at row 2, column 1", "expected actual", "1 a a", "2 b (no line)", "^ ^"];
        assert_eq!(lines("a\nb", "a"), expected);
        assert_eq!(lines("a", "")[2], "1 a (no line)");
    }

    #[test]
    fn a_large_output_is_cut_to_the_difference() {
        let block = (".".repeat(500) + "\n").repeat(99) + &".".repeat(300);
        let lines = lines(&format!("{block}O{block}"), &format!("{block}\x1b{block}"));
        assert_eq!(lines[0], "first difference at row 100, column 301");
        assert_eq!(lines.len(), 10);
        assert!(lines[5].contains(".O.") && lines[5].contains(r".\u{1b}."), "{lines:?}");
    }
}
