//! The functions that start a solution.

use super::{Input, Output, Result, Value};
use std::io::Write;

/// Runs `solve` once on standard input and output, and ends its last line.
///
/// On bad input it says why, and exits with status 1. The program takes the arguments `--trace` and `--help`.
///
/// ```no_run
/// gridkit::run(|input, output| {
///     gridkit::read!(input, a: i64, b: i64);
///     output.number(a + b);
///     Ok(())
/// });
/// ```
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    #[cfg(feature = "local")]
    let solve = |input: &mut Input, output: &mut Output| crate::local::run(solve, input, output);
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    if let Err(error) = solve(&mut input, &mut output) {
        output.send();
        fail(error.0);
    }
    output.end_line().send();
    #[cfg(feature = "local")]
    crate::local::finish(&mut input, output.may_have_talked());
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub(super) fn fail(cause: impl std::fmt::Display) -> ! {
    let _ = writeln!(std::io::stderr(), "error: {cause}");
    std::process::exit(1)
}

/// Like [`run`], for SWEA's shape: it reads the number of cases, and starts answer x with `#x `.
///
/// ```no_run
/// // "2 1 2 3 4" gives "#1 3" and "#2 7".
/// gridkit::run_numbered(|input, output| {
///     gridkit::read!(input, a: i64, b: i64);
///     output.number(a + b);
///     Ok(())
/// });
/// ```
pub fn run_numbered(mut solve: impl FnMut(&mut Input, &mut Output) -> Result<()>) {
    run(|input, output| {
        for number in 1..=input.word("the number of cases")? {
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
/// It reads a [`Value`] for each parameter and writes the result. A lone `Vec<String>` may also come as plain rows.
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
    #[cfg(feature = "local")]
    let file = crate::local::result_file();
    run(|input, output| {
        let mut result = Output::default();
        solution.answer(input, &mut result)?;
        result.end_line();
        #[cfg(feature = "local")]
        if let Some(mut file) = file {
            return file.write_all(&result.into_bytes()).map_err(|cause| fail(cause));
        }
        // The C++ takes the last write for the result, so it must be one piece.
        output.text(result.into_bytes());
        Ok(())
    });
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
