//! What each command does, in any language.

mod cut;
mod finding;
mod kept;
mod listen;
mod new;
pub mod own_folder;
pub mod pages;
mod stress;
pub mod test;
mod verdicts;
