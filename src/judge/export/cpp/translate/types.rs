//! The types of WebAssembly's values.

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
