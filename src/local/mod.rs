//! What is never pasted: random inputs, pictures, and a solution's arguments.
//!
//! It stands behind the `local` feature, which exports leave out.

mod program;
mod random;
mod recipe;
mod trace;

pub(crate) use program::{finish, result_file, start};
pub use random::Random;

/// What the `judge` tool and the macros share with the library. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use super::program::{HAS_OWN_ARGUMENTS, IS_TYPED, RESULT_PATH};
    pub use super::recipe::{Cut, Recipe, Size, Tape};
    pub use super::trace::{draw, is_tracing, shows_colour};
    pub use crate::io::input::is_blank;
    pub use crate::io::value::quote_kind;

    /// Cargo builds the library again, and all that uses it, when a variable that it reads has changed.
    pub const REBUILD: &str = "GRIDKIT_INTERNAL_REBUILD";
    const _: Option<&str> = option_env!("GRIDKIT_INTERNAL_REBUILD");
}
