//! Runs a solution on standard input and output.

use crate::{host, Input, Output, Result};

/// A solution: how to read a case, and how to answer it.
///
/// Answering cannot fail, so bad input never leaves half a case on standard output.
///
/// ```no_run
/// use gridkit::{Input, Output, Result, Solver};
///
/// fn read(input: &mut Input) -> Result<(i64, i64)> {
///     Ok((input.number("A")?, input.number("B")?))
/// }
///
/// fn answer((a, b): (i64, i64), output: &mut Output) {
///     output.number(a + b).text("\n");
/// }
///
/// Solver::single(read, answer).run();
/// ```
pub struct Solver<Case> {
    read: fn(&mut Input) -> Result<Case>,
    answer: fn(Case, &mut Output),
    is_numbered: bool,
}

// Not derived, since that would ask `Case` to be `Copy`.
impl<Case> Copy for Solver<Case> {}

impl<Case> Clone for Solver<Case> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Case> Solver<Case> {
    /// For an input that is one case.
    pub fn single(read: fn(&mut Input) -> Result<Case>, answer: fn(Case, &mut Output)) -> Self {
        Self { read, answer, is_numbered: false }
    }

    /// For SWEA's shape: the number of cases comes first, and answer x starts with `#x `.
    pub fn numbered(read: fn(&mut Input) -> Result<Case>, answer: fn(Case, &mut Output)) -> Self {
        Self { read, answer, is_numbered: true }
    }

    /// Answers standard input. On bad input it says why, and exits with status 1.
    #[inline(always)]
    pub fn run(self) {
        self.run_showing(|_| {});
    }

    /// Lets `show` see each case before it is answered.
    #[inline(always)]
    pub(crate) fn run_showing(self, show: impl FnMut(&Case)) {
        let (mut input, mut output) = (Input::stdin(), Output::stdout());
        let outcome = self.answer_all(&mut input, &mut output, show);
        output.flush();
        match outcome {
            Ok(()) if input.rest().is_empty() => {}
            Ok(()) => host::warn(input.error("ignored the text after the complete input")),
            Err(error) => host::fail(input.source.failure.unwrap_or(error)),
        }
    }

    #[inline(always)]
    fn answer_all(self, input: &mut Input, output: &mut Output, mut show: impl FnMut(&Case)) -> Result<()> {
        let count = if self.is_numbered { input.size("the number of cases")? } else { 1 };
        for number in 1..count + 1 {
            let case = (self.read)(input)?;
            if number == count {
                input.next_word();
                input.source.drain(input.line);
                input.source.failure.take().map_or(Ok(()), Err)?;
            }
            show(&case);
            if self.is_numbered {
                output.text("#").number(number).text(" ");
            }
            apart(self.answer, case, output);
        }
        Ok(())
    }
}

/// Keeps a solution's loops from competing with the reader for registers.
#[inline(never)]
fn apart<Case>(answer: fn(Case, &mut Output), case: Case, output: &mut Output) {
    answer(case, output);
}
