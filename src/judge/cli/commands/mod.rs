//! One file for each command.

pub mod bench;
pub mod export;
pub mod generate;
pub mod new;
pub mod run;
pub mod stress;
pub mod test;
