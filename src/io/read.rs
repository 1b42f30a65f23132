//! `read!`, and the kinds of value that it reads.

use super::{Input, Result};
use crate::grid::Point;
use std::str::FromStr;

/// Reads variables, and returns from the function if the input is wrong. An error names the variable.
///
/// | Kind | Gives |
/// |---|---|
/// | A type with `FromStr` | One word, parsed |
/// | [`Usize1`] | A `usize` that the input counts from 1 |
/// | [`Point`], [`Point1`] | A row and a column, which the input counts from 0 or from 1 |
/// | `(kind, kind, …)` | A tuple |
/// | `[kind; count]` | A `Vec` |
///
/// In a tuple that holds a list or another tuple, write a type by one name, with no `::`.
///
/// ```
/// use gridkit::*;
///
/// let mut input = Input::new("2  1 2  2 3  1 4");
/// read!(input, count: usize, edges: [(Usize1, Usize1); count], mut at: Point1);
/// at = at.step(Direction::Down);
/// assert_eq!((edges, at), (vec![(0, 1), (1, 2)], Point::new(1, 3)));
/// # Ok::<(), Error>(())
/// ```
#[macro_export]
macro_rules! read {
    // A rule with `@` gives one value. A `path` is a type of several tokens, and comes back as one.
    (@ $from:tt [$kind:tt; $count:expr]) => {{
        let mut list = Vec::new();
        for _ in 0..$count {
            list.push($crate::read!(@ $from $kind));
        }
        list
    }};
    (@ $from:tt [$kind:path; $count:expr]) => { $crate::read!(@ $from [$kind; $count]) };
    (@ $from:tt ($($kind:tt),+ $(,)?)) => { ($($crate::read!(@ $from $kind),)+) };
    (@ $from:tt ($($kind:path),+ $(,)?)) => { $crate::read!(@ $from ($($kind),+)) };
    (@ ($input:ident, $name:tt) $kind:path) => { $input.read_kind::<$kind>(stringify!($name))? };
    ($input:ident $(,)?) => {};
    ($input:ident, mut $name:ident: $($rest:tt)*) => {
        $crate::read!($input, $name: $($rest)*);
        let mut $name = $name;
    };
    ($input:ident, $name:tt: $kind:tt $(, $($rest:tt)*)?) => {
        let $name = $crate::read!(@ ($input, $name) $kind);
        $crate::read!($input, $($($rest)*)?);
    };
    ($input:ident, $name:tt: Vec<$($rest:tt)*) => { compile_error!("write a list with its count: `[i64; n]`") };
    ($input:ident, $name:tt: Grid<$($rest:tt)*) => { compile_error!("a grid has methods: `input.grid(..)?`") };
    ($input:ident, $name:tt: $kind:path $(, $($rest:tt)*)?) => {
        $crate::read!($input, $name: $kind, $($($rest)*)?)
    };
    ($input:ident, $($wrong:tt)*) => { $crate::read!() };
    ($input:expr, $($rest:tt)*) => { let input = &mut $input; $crate::read!(input, $($rest)*); };
    ($($wrong:tt)*) => { compile_error!("write it like `read!(input, n: usize, mut pairs: [(String, i64); n])`") };
}

/// What [`read!`] can read.
pub trait Kind {
    type Value;

    fn read(input: &mut Input, what: &str) -> Result<Self::Value>;
}

impl Input {
    #[doc(hidden)]
    pub fn read_kind<K: Kind>(&mut self, what: &str) -> Result<K::Value> {
        K::read(self, what)
    }
}

impl<T: FromStr> Kind for T {
    type Value = T;

    fn read(input: &mut Input, what: &str) -> Result<T> {
        input.word(what)
    }
}

/// For [`read!`]: a `usize` that the input counts from 1, and the program from 0. A 0 is an error.
pub struct Usize1;

impl Kind for Usize1 {
    type Value = usize;

    #[inline]
    fn read(input: &mut Input, what: &str) -> Result<usize> {
        let number = input.parse(false, |&number: &usize| number >= 1);
        Ok(number.ok_or_else(|| input.wrong_word(what, "usize, from 1"))? - 1)
    }
}

impl Kind for Point {
    type Value = Self;

    #[inline]
    fn read(input: &mut Input, what: &str) -> Result<Self> {
        Ok(Self::new(input.word(what)?, input.word(what)?))
    }
}

/// For [`read!`]: a [`Point`] whose row and column the input counts from 1. A 0 is an error.
pub struct Point1;

impl Kind for Point1 {
    type Value = Point;

    #[inline]
    fn read(input: &mut Input, what: &str) -> Result<Point> {
        let mut next =
            || input.parse(false, |&number: &i32| number >= 1).ok_or_else(|| input.wrong_word(what, "i32, from 1"));
        Ok(Point::new(next()? - 1, next()? - 1))
    }
}
