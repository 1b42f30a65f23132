//! Looking for an input that a solution gets wrong, and for a small one.
//!
//! A `round` takes an input from the `generator` and its answer from the `reference`. `search` runs rounds until one
//! fails, and `shrink` makes that input smaller.

pub mod generator;
pub mod reference;
mod round;
pub mod search;
mod shrink;

pub use generator::Generator;
pub use reference::Reference;
pub use round::{Finding, Repeat, Stress};
pub use search::Search;
