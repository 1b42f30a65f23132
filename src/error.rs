//! What is wrong with an input.

use std::fmt;

/// What is wrong with an input, and where.
///
/// ```
/// let error = gridkit::Input::new("\n-3").size("the height").unwrap_err();
/// assert!(error.to_string().starts_with("line 2, column 1: found '-3', expected the height"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    #[cfg(not(target_arch = "wasm32"))]
    message: Box<str>,
}

/// A value, or what is wrong with the input.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[cfg(not(target_arch = "wasm32"))]
    #[cold]
    pub(crate) fn new(message: impl FnOnce() -> String) -> Self {
        Self { message: message().into() }
    }

    /// A C++ export does without the text: formatting it would double the size.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn new(_message: impl FnOnce() -> String) -> Self {
        Self {}
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        #[cfg(not(target_arch = "wasm32"))]
        return formatter.write_str(&self.message);
        #[cfg(target_arch = "wasm32")]
        formatter.write_str("bad input")
    }
}

impl std::error::Error for Error {}
