//! What is wrong with an input. A judge shows nobody an error, so its full wording is in `local/errors.rs`.

#[cfg(not(feature = "local"))]
use super::Input;
use std::fmt::{self, Display};

/// What is wrong with an input, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

/// A value, or what is wrong with the input.
pub type Result<T> = std::result::Result<T, Error>;

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

#[cfg(not(feature = "local"))]
impl Input {
    /// An error for a rule of the problem's own.
    pub fn error(&self, message: &str) -> Error {
        Error(message.into())
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn expected(&self, what: impl Display) -> Error {
        Error(format!("expected {what}"))
    }

    /// The C++ cannot print it.
    #[cfg(target_family = "wasm")]
    pub(super) fn expected(&self, _what: impl Display) -> Error {
        Error(String::new())
    }

    pub(super) fn wrong_word(&self, what: &str, _rule: &str) -> Error {
        self.expected(what)
    }

    pub(super) fn wrong_length(&self, what: impl Display, _length: usize, _width: usize) -> Error {
        self.expected(what)
    }

    pub(super) fn wrong_row(&self, what: impl Display, _length: usize, _width: usize, _symbols: &[u8]) -> Error {
        self.expected(what)
    }
}
