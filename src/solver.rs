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
#[derive(Clone, Copy)]
pub struct Solver<Read, Answer> {
    read: Read,
    answer: Answer,
    is_numbered: bool,
}

impl<Case, Read: Fn(&mut Input) -> Result<Case>, Answer: Fn(Case, &mut Output)> Solver<Read, Answer> {
    /// For an input that is one case.
    pub fn single(read: Read, answer: Answer) -> Self {
        Self { read, answer, is_numbered: false }
    }

    /// For SWEA's shape: the number of cases comes first, and answer x starts with `#x `.
    pub fn numbered(read: Read, answer: Answer) -> Self {
        Self { read, answer, is_numbered: true }
    }

    /// Answers standard input. On bad input it says why, and exits with status 1.
    pub fn run(self) {
        self.run_showing(&mut |_| {});
    }

    /// Lets `show` see each case before it is answered.
    pub(crate) fn run_showing(self, show: &mut dyn FnMut(&Case)) {
        let (mut input, mut output) = (Input::stdin(), Output::stdout());
        let outcome = self.answer_all(&mut input, &mut output, show);
        output.flush();
        match outcome {
            Ok(()) if input.rest().is_empty() => {}
            Ok(()) => host::warn(input.error("ignored the text after the complete input")),
            Err(error) => host::fail(input.source.failure.unwrap_or(error)),
        }
    }

    fn answer_all(self, input: &mut Input, output: &mut Output, show: &mut dyn FnMut(&Case)) -> Result<()> {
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
            self.answer_one(case, output);
        }
        Ok(())
    }

    /// Out of line, so that a solution's loops do not compete with the reader for registers.
    #[inline(never)]
    fn answer_one(&self, case: Case, output: &mut Output) {
        (self.answer)(case, output);
    }
}
