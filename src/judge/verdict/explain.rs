//! Why a program failed, in enough words to debug from.

use super::difference;
use super::numbered::Numbered;
use super::referee::{Judgement, Referee, Verdict};
use crate::base::text::{printable_lines, tidy};
use crate::base::{os, Bytes, Code, Result};
use crate::build::{Origin, Program, Reader};
use crate::language;
use crate::problem::Case;
use crate::process::ending::{last_lines, standard_error, WINDOWS_STACK_OVERFLOW};
use crate::process::runner::HELPER_LIMITS;
use crate::process::{ending, Ending, Limits, Run};

const SPECIAL: &str = "this problem has a special judge, so this output may be right too; \
                       add `- Tolerance: 1e-9` or `- Checker: check.py` to its header";
pub const NO_INPUT: &str = "a function's file has nothing on standard input; delete any code that reads it";
/// Few right programs need more stack than this.
const DEEP_STACK: Bytes = Bytes::megabytes(16);

/// The lines that explain a verdict. For a pass, only what a checker said.
pub fn judgement(referee: &Referee, program: &Program, case: &Case, judgement: &Judgement) -> Result<String> {
    let Judgement { verdict, run, expected, mismatch, remark } = judgement;
    let mut lines = Vec::new();
    if !remark.is_empty() {
        lines.push(format!("the checker says: {}", last_lines(remark).join("\n")));
    }
    match verdict {
        Verdict::Accepted => {}
        Verdict::WrongAnswer => {
            lines.push(
                mismatch
                    .map_or("the checker does not accept it".into(), |at| difference::show(expected, &run.stdout, at)),
            );
            for (text, whose) in [(expected, "the expected output"), (&run.stdout, "the output")] {
                if std::str::from_utf8(text).is_err() {
                    lines.push(format!("{whose} is not UTF-8; if it is CP949, write it as UTF-8"));
                }
            }
            let problem = referee.problem;
            lines.extend(mismatch.and_then(|_| Numbered::of(problem, judgement)).map(|numbered| numbered.summary()));
            if problem.is_special && problem.tolerance.is_none() && problem.checker.is_none() {
                lines.push(SPECIAL.into());
            }
            lines.extend(mismatch.and_then(|_| white_space(referee, expected, &run.stdout)));
            lines.extend(integer_overflow(referee, program, case));
            lines.extend(standard_error(run));
        }
        _ => {
            if *verdict == Verdict::RuntimeError && ran_out_of_stack(referee, program, case, run)? {
                lines.push(referee.explain_stack(program, run.limits.stack));
            }
            let is_over = matches!(run.ending, Ending::TimedOut | Ending::OutOfMemory);
            if is_over && recurses_deeply(referee, program, case, run)? {
                lines.push(format!("its stack grows past {DEEP_STACK}, so its recursion may never end"));
            }
            lines.push(ending::describe(run));
            lines.extend(referee.explain_allowance(program, run.ending));
            if program.reader == Reader::Harness && may_read_stdin(program) {
                lines.push(NO_INPUT.into());
            }
        }
    }
    if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) && needs_line_end(referee, program, case, run)? {
        lines.push(
            "the input has no last line end, and with one the output is different. A judge's may lack it too".into(),
        );
    }
    if !judgement.passed() {
        lines.extend(local_cause(program, run).map(String::from));
    }
    Ok(lines.join("\n"))
}

/// For an input whose `second` run was not like its `first`.
pub fn second_run(first: Verdict, second: Verdict) -> String {
    let code = if first == second { "another wrong one" } else { second.code() };
    if [first, second].iter().any(|it| matches!(it, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded)) {
        return format!("This failure does not repeat: a second run gave {code}.");
    }
    let causes = "a variable that is never set, a bad index, or the order of a hash set";
    format!("The output changes between runs: a second run gave {code}. Look for {causes}.")
}

fn needs_line_end(referee: &Referee, program: &Program, case: &Case, run: &Run) -> Result<bool> {
    if matches!(case.input.last(), None | Some(b'\n')) || referee.problem.signature.is_some() {
        return Ok(false);
    }
    let again = program.answer(referee.problem, &[&case.input[..], b"\n"].concat(), run.limits)?;
    Ok(again.succeeded() && (!run.succeeded() || tidy(&again.stdout) != tidy(&run.stdout)))
}

fn local_cause(program: &Program, run: &Run) -> Option<&'static str> {
    let (Origin::File(source), Some(language)) = (&program.origin, program.language) else { return None };
    (language.local_cause)(&Code::new(&source.text, language.syntax), &program.tool, run)
}

fn may_read_stdin(program: &Program) -> bool {
    let (Origin::File(source), Some(language)) = (&program.origin, program.language) else { return false };
    language.names_stdin(&Code::new(&source.text, language.syntax))
}

fn white_space(referee: &Referee, expected: &[u8], actual: &[u8]) -> Option<String> {
    let [expected, actual] =
        [expected, actual].map(|text| text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()));
    let judge = referee.problem.judge;
    let remark =
        if judge.overlooks_white_space { format!(", which {} often accepts", judge.title) } else { String::new() };
    expected.eq(actual).then(|| format!("only white space differs{remark}"))
}

fn says_stack_is_full(run: &Run) -> bool {
    run.code() == Some(WINDOWS_STACK_OVERFLOW as i32) || language::has_error_phrase(run, |words| words.full_stack)
}

/// With a large stack, endless recursion runs out of time or memory first. So it is run again with a small one.
fn recurses_deeply(referee: &Referee, program: &Program, case: &Case, run: &Run) -> Result<bool> {
    if run.limits.stack <= DEEP_STACK || run.peak.at_least() <= DEEP_STACK {
        return Ok(false);
    }
    let again = program.answer(referee.problem, &case.input, Limits { stack: DEEP_STACK, ..run.limits })?;
    Ok(again.has_crashed() || says_stack_is_full(&again))
}

/// A signal does not name its cause, so after one the program is run again with more stack.
fn ran_out_of_stack(referee: &Referee, program: &Program, case: &Case, run: &Run) -> Result<bool> {
    if says_stack_is_full(run) {
        return Ok(true);
    }
    let stack = Bytes(run.limits.stack.0.saturating_add(HELPER_LIMITS.stack.0)).min(os::largest_stack());
    if !run.has_crashed() || stack == run.limits.stack {
        return Ok(false);
    }
    let again = program.answer(
        referee.problem,
        &case.input,
        Limits { stack, time: run.limits.time * 2, uncounted: run.limits.uncounted, ..HELPER_LIMITS },
    )?;
    // Endless recursion fails again, but only after it has filled the larger stack.
    let growth = again.peak.at_least().0.saturating_sub(run.peak.at_least().0);
    Ok(again.succeeded() || growth > (stack.0 - run.limits.stack.0) / 2)
}

/// Where a solution overflows on this case, from a build that checks.
fn integer_overflow(referee: &Referee, program: &Program, case: &Case) -> Option<String> {
    program.build_checked.as_ref()?;
    let limits = Limits { time: referee.limits(program).time * 5, ..HELPER_LIMITS };
    let run = match program.checked().map(|checked| checked.answer(referee.problem, &case.input, limits)) {
        Some(Ok(run)) if run.ending != Ending::TimedOut => run,
        _ => return Some("it could not be checked for integer overflow".into()),
    };
    let stderr = printable_lines(&run.stderr);
    let panic = stderr.rsplit_once("panicked at ").filter(|(_, panic)| panic.contains("with overflow"))?.1;
    let lines: Vec<_> = panic.lines().take_while(|line| !line.starts_with("note:")).collect();
    Some(format!("an integer overflows at {}", lines.join(" ")))
}
