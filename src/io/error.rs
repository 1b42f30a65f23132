//! What is wrong with an input.

use std::fmt;

/// What is wrong with an input, and where.
///
/// ```
/// let error = gridkit::Input::new("\n-3").size("the height").unwrap_err();
/// assert!(error.to_string().starts_with("line 2, column 1: found '-3', expected the height"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<str>);

/// A value, or what is wrong with the input.
pub type Result<T> = std::result::Result<T, Error>;

/// What the reader ran into. `explain` has the words for each.
#[derive(Debug)]
#[cfg_attr(not(feature = "local"), allow(dead_code))]
pub enum Fault<'a> {
    Expected(&'a str),
    Word(&'a str),
    Number(&'a str, i64, u64),
    Symbol(&'a [u8], &'a [(&'a str, &'a [u8])]),
    Symbols { what: &'a str, length: usize, count: usize },
    Row { row: usize, length: usize, width: usize },
    SecondPiece(&'a str),
    NoPiece { line: usize, piece: (&'a str, &'a [u8]) },
    Unclosed { line: usize, close: u8 },
}

impl Error {
    #[cold]
    pub(crate) fn new(message: impl FnOnce() -> String) -> Self {
        // A C++ export does without the text: formatting it would take much of its room.
        #[cfg(target_family = "wasm")]
        let message = String::new;
        Self(message().into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
