//! The functions that start a solution.

use crate::io::streams::fail;
use crate::io::{Input, Output, Result, Value};
#[cfg(feature = "local")]
use crate::local::leftover;

/// Runs `solve` once on standard input and output, and ends its last line.
///
/// On bad input it says why, and exits with status 1. It never panics itself.
///
/// ```no_run
/// gridkit::run(|input, output| {
///     let (a, b): (i64, i64) = (input.number("A")?, input.number("B")?);
///     output.number(a + b);
///     Ok(())
/// });
/// ```
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    if let Err(error) = solve(&mut input, &mut output) {
        output.flush();
        fail(error.0);
    }
    #[cfg(feature = "local")]
    let leftover_line = leftover::find(input);
    output.end_line().flush();
    #[cfg(feature = "local")]
    leftover::warn(leftover_line);
}

/// Like [`run`], for SWEA's shape: it reads the number of cases, and starts answer x with `#x `.
///
/// ```no_run
/// // "2 1 2 3 4" gives "#1 3" and "#2 7".
/// gridkit::run_numbered(|input, output| {
///     let terms: Vec<i32> = input.numbers(2, "a term")?;
///     output.number(terms[0] + terms[1]);
///     Ok(())
/// });
/// ```
pub fn run_numbered(mut solve: impl FnMut(&mut Input, &mut Output) -> Result<()>) {
    run(|input, output| {
        for number in 1..=input.size("the number of cases")? {
            output.start_case(number);
            if let Err(error) = solve(input, output) {
                output.drop_case();
                return Err(error);
            }
            output.end_line();
        }
        Ok(())
    });
}

/// Like [`run`], for a Programmers function of 1 to 8 parameters.
///
/// It reads a [`Value`] for each parameter and writes the result, in time linear in their text. A
/// lone `Vec<String>` may also come as plain rows.
///
/// ```no_run
/// // "[1, 2] 0.5" gives "[0.5,1.0]".
/// fn solution(numbers: Vec<i32>, scale: f64) -> Vec<f64> {
///     numbers.into_iter().map(|number| f64::from(number) * scale).collect()
/// }
///
/// gridkit::run_function(solution);
/// ```
pub fn run_function<Parameters>(solution: impl Function<Parameters>) {
    run(|input, output| solution.answer(input, output));
}

/// A function from [`Value`]s to a [`Value`].
pub trait Function<Parameters> {
    fn answer(self, input: &mut Input, output: &mut Output) -> Result<()>;
}

impl<Solution: FnOnce(A) -> Answer, Answer: Value, A: Value> Function<(A,)> for Solution {
    fn answer(self, input: &mut Input, output: &mut Output) -> Result<()> {
        output.value(&self(A::read_alone(input)?));
        Ok(())
    }
}

macro_rules! functions {
    ($(($($parameter:ident)*))*) => {$(
        impl<Solution: FnOnce($($parameter),*) -> Answer, Answer: Value, $($parameter: Value),*>
            Function<($($parameter),*)> for Solution
        {
            fn answer(self, input: &mut Input, output: &mut Output) -> Result<()> {
                output.value(&self($($parameter::read(input)?),*));
                Ok(())
            }
        }
    )*};
}

functions!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F) (A B C D E F G) (A B C D E F G H));

/// A solution in two steps: how to read a case, and how to answer it.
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
    pub(crate) read: Read,
    pub(crate) answer: Answer,
    /// [`run`] or [`run_numbered`]. With a flag, every export would hold both.
    pub(crate) runner: fn(Solve),
}

type Solve<'a> = &'a mut dyn FnMut(&mut Input, &mut Output) -> Result<()>;

impl<Case, Read: Fn(&mut Input) -> Result<Case>, Answer: Fn(Case, &mut Output)> Solver<Read, Answer> {
    /// For an input that is one case, as on [`run`].
    pub fn single(read: Read, answer: Answer) -> Self {
        Self { read, answer, runner: |solve| run(solve) }
    }

    /// For SWEA's shape, as on [`run_numbered`]: the number of cases comes first, and answer x starts with `#x `.
    pub fn numbered(read: Read, answer: Answer) -> Self {
        Self { read, answer, runner: |solve| run_numbered(solve) }
    }

    /// Answers standard input. On bad input it says why, and exits with status 1.
    pub fn run(self) {
        (self.runner)(&mut |input, output| (self.read)(input).map(|case| (self.answer)(case, output)));
    }
}
