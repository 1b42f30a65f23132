//! A verdict, as it is shown.

use super::terminal::paint;
use crate::base::text::{excerpt, indent, is_short, printable_lines};
use crate::base::units::milliseconds;
use crate::base::{cache, CacheKind, Result};
use crate::build::Program;
use crate::problem::Case;
use crate::verdict::cut::Cut;
use crate::verdict::{cut, explain, Judgement, Referee};

pub fn verdict(judgement: &Judgement) -> String {
    paint(&format!("{:3}", judgement.verdict.code()), judgement.passed())
}

/// A case's line, and under it the reasons for a failure and its input.
pub fn case(referee: &Referee, program: &Program, case: &Case, judgement: &Judgement) -> Result<String> {
    let input = if judgement.passed() { String::new() } else { input(case) };
    Ok(reasons(referee, program, case, judgement)? + &input)
}

/// The same without the input.
pub fn reasons(referee: &Referee, program: &Program, case: &Case, judgement: &Judgement) -> Result<String> {
    let (time, name) = (milliseconds(judgement.run.time), printable_lines(case.name.as_bytes()));
    let (peak, reasons) = (judgement.run.peak, explain::judgement(referee, program, case, judgement)?);
    Ok(format!("{} {peak:>7} {time:>10}  {}/{name}{}", verdict(judgement), referee.problem.name, indent(&reasons)))
}

fn input(case: &Case) -> String {
    if !is_short(&case.input) {
        return String::new();
    }
    indent(&format!("input:{}", excerpt(&case.input)))
}

/// Runs a failed case again, and gives what that shows and the input. Of numbered cases, that is the first wrong one.
pub fn rerun(referee: &Referee, program: &Program, case: &Case, judgement: &Judgement) -> Result<String> {
    let again = referee.judge(program, case)?;
    if again.verdict != judgement.verdict || again.run.stdout != judgement.run.stdout {
        return Ok(indent(&explain::second_run(judgement.verdict, again.verdict)) + &input(case));
    }
    let Some((number, cut)) = cut::first_wrong(referee, program, &case.input, judgement)? else {
        return Ok(input(case));
    };
    let alone = format!("#{number} alone gives the same wrong answer");
    Ok(match cut {
        Cut::Impossible(cause) => indent(&format!("#{number} {cause}")) + &input(case),
        Cut::Alone(input) if is_short(&input) => indent(&format!("{alone}, with this input:{}", excerpt(&input))),
        Cut::Alone(input) => {
            let path = cache::file(CacheKind::Builds, &format!("case-{number}.in"), &input)?;
            indent(&format!("{alone}. `judge run` takes its input as --case, from:\n{}", path.display()))
        }
    })
}
