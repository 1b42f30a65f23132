//! A problem: a file with a header, and its cases. Also how a new one is started, from its `page`.
//!
//! `definition` has the `Problem`, and `header` reads what a file states of it. A new judge is a row in `judges.rs`.

pub mod cases;
mod definition;
mod fields;
mod header;
pub mod helpers;
pub mod judge_hints;
pub mod judges;
pub mod limit;
pub mod new;
pub mod page;
pub mod project;
pub mod signature;
pub mod types;

pub use cases::load::Case;
pub use cases::places::CasePlaces;
pub use definition::Problem;
pub use fields::Header;
pub use header::parse_tolerance;
pub use helpers::Helper;
pub use judges::{Export, Judge, Shape};
pub use limit::{Amount, Limit};
pub use project::Project;
pub use signature::Signature;
pub use types::Type;
