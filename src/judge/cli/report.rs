//! A verdict, as it is shown.

use super::terminal::paint;
use crate::base::text::{excerpt, indent, printable_lines};
use crate::base::units::milliseconds;
use crate::base::{cache, CacheKind, Result};
use crate::build::Program;
use crate::problem::Case;
use crate::verdict::cut::Cut;
use crate::verdict::{cut, explain, Judgement, Referee};

/// An input is shown with a failure if it has no more bytes and lines than this.
const SHORT_INPUT: (usize, usize) = (600, 20);

pub fn verdict(judgement: &Judgement) -> String {
    paint(&format!("{:3}", judgement.verdict.code()), judgement.passed())
}

/// A case's line, and under it the reasons for a failure.
pub fn case(referee: &Referee, program: &Program, case: &Case, judgement: &Judgement) -> Result<String> {
    let (time, name) = (milliseconds(judgement.run.time), printable_lines(case.name.as_bytes()));
    let peak = judgement.run.peak;
    let mut reasons = explain::judgement(referee, program, case, judgement)?;
    if !judgement.passed() && is_short(&case.input) {
        reasons += &format!("\ninput:{}", excerpt(&case.input));
    }
    Ok(format!("{} {peak:>7} {time:>10}  {}/{name}{}", verdict(judgement), referee.problem.name, indent(&reasons)))
}

fn is_short(input: &[u8]) -> bool {
    input.len() <= SHORT_INPUT.0 && input.split(|&byte| byte == b'\n').count() <= SHORT_INPUT.1
}

/// For a wrong answer with numbered cases: the input of the first wrong one, or why that cannot be had.
pub fn wrong_part(referee: &Referee, program: &Program, case: &Case, judgement: &Judgement) -> Result<Option<String>> {
    let Some((number, cut)) = cut::first_wrong(referee, program, &case.input, judgement)? else { return Ok(None) };
    let text = match cut {
        Cut::Impossible(cause) => cause.into(),
        Cut::Alone(input) if is_short(&input) => {
            format!("alone gives the same wrong answer, with this input:{}", excerpt(&input))
        }
        Cut::Alone(input) => {
            let path = cache::file(CacheKind::Builds, &format!("case-{number}.in"), &input)?;
            format!(
                "alone gives the same wrong answer. `judge run` takes its input as --case, from:\n{}",
                path.display()
            )
        }
    };
    Ok(Some(indent(&format!("#{number} {text}")).trim_start_matches('\n').into()))
}
