//! The ways that a command can fail.

use super::{os, text};
use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// The command was given wrongly.
    Usage(String),
    /// A check failed, or could not be made.
    Check(String),
    /// A compiler refused a source, with these messages.
    Compile(String),
    /// A check failed, and the output has said so already.
    Shown,
    /// A case was written during the run, and the output has said so already.
    CaseWritten,
    /// A search used up its budget.
    OutOfTime,
    Interrupted,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Check(format!("{}: {cause}", path.display()))
    }

    /// The same failure, with `more` after its message.
    pub fn with(self, more: &str) -> Self {
        match self {
            Self::Usage(message) => Self::Usage(message + more),
            Self::Check(message) => Self::Check(message + more),
            other => other,
        }
    }

    pub fn unless_interrupted() -> Result<()> {
        (!os::is_interrupted()).then_some(()).ok_or(Self::Interrupted)
    }

    pub fn report(&self) {
        if let Self::Usage(message) | Self::Check(message) | Self::Compile(message) = self {
            note!("error: {}", text::printable_lines(message.as_bytes()));
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::Check(_) | Self::Compile(_) | Self::Shown | Self::CaseWritten | Self::OutOfTime => 1,
            Self::Usage(_) => 2,
            Self::Interrupted => 130,
        })
    }
}
