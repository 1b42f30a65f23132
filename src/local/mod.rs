//! What is never pasted: random inputs, pictures, the wording of errors, and a solution's arguments.
//!
//! It stands behind the `local` feature, which exports leave out.

pub(crate) mod errors;
mod program;
mod random;
mod recipe;
mod trace;

pub(crate) use program::{finish, result_file, run};
pub use random::Random;

/// What the `judge` tool and the macros share with the library. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use super::program::{HAS_OWN_ARGUMENTS, IS_TYPED, IS_WATCHED, RESULT_PATH};
    pub use super::recipe::{Cut, Recipe, Size, Tape};
    pub use super::trace::{draw, is_tracing, shows_colour};
    pub use crate::io::source::is_blank;
    pub use crate::io::value::quote_kind;
}
