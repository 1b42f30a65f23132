//! A user's file, made fit for its judge. Only a copy is ever changed.
//!
//! `copy` changes just enough to give a verdict, and `mend` all that an export needs. Which redirects are to go is
//! found by `trial`, or with no input by `untried`.

mod answer_file;
pub mod copy;
pub mod mend;
mod refusals;
mod trial;
pub mod untried;
pub mod warning;

pub use copy::{adapt, builder, function, Adapted, TrialInput};
