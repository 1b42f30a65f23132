//! The small types that the whole translator shares.

use std::fmt;

/// A value's type, by its name in the C++: `i32`, `i64`, `f32` and `f64`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    U,
    W,
    F,
    D,
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{self:?}")
    }
}

/// Something that can be called, and is translated once it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Callee {
    Function(usize),
    /// Whichever function of this type the table holds at some index.
    Table(usize),
}

impl Callee {
    pub fn name(self) -> String {
        match self {
            Self::Function(index) => format!("F{index}"),
            Self::Table(kind) => format!("T{kind}"),
        }
    }
}

/// The error names what is not supported.
pub type Result<T> = std::result::Result<T, String>;
