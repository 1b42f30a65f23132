//! What is wrong with an input.

use std::fmt;

/// What is wrong with an input, and where.
///
/// ```
/// let error = gridkit::Input::new("\n-3").size("the height").unwrap_err();
/// assert!(error.to_string().starts_with("line 2, column 1: found '-3', expected the height"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

/// A value, or what is wrong with the input.
pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
