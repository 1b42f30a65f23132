//! The one way to judge a program on a case.

use crate::cases::Case;
use crate::failure::Result;
use crate::problem::Problem;
use crate::process::{Ending, Limits, Run};
use crate::program::Program;
use std::time::Duration;

/// Output past this, and past twice what is expected, is too much.
const OUTPUT_LIMIT: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    RuntimeError,
    OutputLimitExceeded,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "WA", "TLE", "RE", "OLE"][self as usize]
    }
}

pub struct Trial {
    pub verdict: Verdict,
    /// Its `stdout` is, like `expected`, in the form that was compared.
    pub run: Run,
    pub expected: Vec<u8>,
}

impl Trial {
    pub fn hold(problem: &Problem, program: &Program, case: &Case, time: Duration) -> Result<Self> {
        let limits = Limits { time, output: OUTPUT_LIMIT.max(2 * case.expected.len()) };
        let mut run = program.run(problem, &case.input, limits)?;
        let comparable = |text: &[u8]| {
            let value = problem.signature.as_ref().and_then(|signature| signature.result(text).ok());
            value.unwrap_or_else(|| tidy(text))
        };
        run.stdout = comparable(&run.stdout);
        let expected = comparable(&case.expected);
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::TimeLimitExceeded,
            Ending::Flooded => Verdict::OutputLimitExceeded,
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError,
            Ending::Exited(_) if run.stdout != expected => Verdict::WrongAnswer,
            Ending::Exited(_) => Verdict::Accepted,
        };
        Ok(Self { verdict, run, expected })
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// `text` without what judges overlook: the kind of line end, trailing blanks, final blank lines.
fn tidy(text: &[u8]) -> Vec<u8> {
    let mut tidy = Vec::with_capacity(text.len());
    let trim = |tidy: &mut Vec<u8>, ends: &[u8]| {
        tidy.truncate(tidy.iter().rposition(|byte| !ends.contains(byte)).map_or(0, |last| last + 1));
    };
    for (index, &byte) in text.iter().enumerate() {
        match byte {
            b'\r' if matches!(text.get(index + 1), Some(b'\n')) => {}
            b'\r' | b'\n' => {
                trim(&mut tidy, b" \t");
                tidy.push(b'\n');
            }
            _ => tidy.push(byte),
        }
    }
    trim(&mut tidy, b" \t\n");
    tidy
}

#[cfg(test)]
mod tests {
    use super::tidy;

    #[test]
    fn only_what_judges_overlook_goes() {
        assert_eq!(tidy(b"a \t\r\nb\rc  \n\n \n"), b"a\nb\nc");
        assert_eq!(tidy(b"\n a  b\n\nc"), b"\n a  b\n\nc");
    }
}
