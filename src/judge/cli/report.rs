//! A verdict, as it is shown.

use super::terminal::paint;
use crate::base::failure::Result;
use crate::base::text::{excerpt, indent, printable};
use crate::base::units::milliseconds;
use crate::problem::cases::Case;
use crate::run::explain;
use crate::run::program::Program;
use crate::run::referee::{Judgement, Referee};

/// An input is shown with a failure if it has no more bytes and lines than this.
const SHORT_INPUT: (usize, usize) = (600, 20);

pub fn verdict(judgement: &Judgement) -> String {
    paint(&format!("{:3}", judgement.verdict.code()), judgement.passed())
}

/// A case's line, and under it the reasons for a failure.
pub fn case(referee: &Referee, program: &Program, case: &Case, judgement: &Judgement) -> Result<String> {
    let (time, name) = (milliseconds(judgement.run.time), printable(case.name.as_bytes()));
    let peak = judgement.run.peak;
    let mut reasons = explain::judgement(referee, program, case, judgement)?;
    let is_short =
        case.input.len() <= SHORT_INPUT.0 && case.input.split(|&byte| byte == b'\n').count() <= SHORT_INPUT.1;
    if !judgement.passed() && is_short {
        reasons += &format!("\ninput:{}", excerpt(&case.input));
    }
    Ok(format!("{} {peak:>7} {time:>10}  {}/{name}{}", verdict(judgement), referee.problem.name, indent(&reasons)))
}
