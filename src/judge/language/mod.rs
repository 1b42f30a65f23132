//! What is known of each language, and what each judge does with it.
//!
//! A new language is a folder like `python`, a row in `table.rs`, and its rows in `rules.rs`. The folder builds and
//! starts a program, finds its redirects, and has its starter and the harness that calls a Programmers function.

pub mod c_family;
pub mod java;
pub mod javascript;
pub mod job;
pub mod objection;
pub mod python;
pub mod redirect;
pub mod refusals;
pub mod row;
pub mod rules;
pub mod rust;
pub mod source;
pub mod starter;
pub mod table;

pub use job::{Job, Launch, Purpose};
pub use objection::{Objection, Remedy};
pub use redirect::{Redirect, Target};
pub use row::Language;
pub use rules::{Extra, Rules};
pub use source::Source;
pub use starter::Task;
pub use table::{extensions, has_error_phrase, of_file, started_by, ALL};
