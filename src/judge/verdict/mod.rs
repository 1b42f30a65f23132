//! Judging a program on a case, and saying why it failed.
//!
//! `referee` gives the verdict, by `limits` and `compare`. `explain` gives its reasons, with the help of the other files.

pub mod compare;
pub mod cut;
mod difference;
pub mod explain;
pub mod limits;
mod numbered;
pub mod referee;

pub use referee::{Judgement, Referee, Verdict};
