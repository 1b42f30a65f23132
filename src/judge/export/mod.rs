//! A solution as one file that its judge takes.
//!
//! `rust` puts a Rust solution and its library into one file, and `cpp` translates it. `check` judges any `paste`.

pub mod check;
mod cpp;
pub mod destination;
pub mod paste;
mod rust;

use crate::base::Result;
use crate::language::rust::output;
use crate::language::{rules, Source};
use crate::problem::{Export, Problem, Project};
use paste::Paste;

/// Rust with its modules and the library put in, or its translation.
pub fn of_rust(problem: &Problem, source: &Source, form: Export) -> Result<Paste> {
    let project = Project::of_library();
    match form {
        Export::Rust => {
            let (text, rules) = (rust::bundle(&project, source)?, rules::of_export(problem.judge, form));
            Ok(Paste { text, rules, function: None, is_translation: false })
        }
        Export::CppProgram | Export::CppFunction => cpp::code(&project, problem, source, form),
    }
}

/// The lines that would overtake or lose what `Output` holds, if `source` writes through one.
pub fn unflushed_lines(source: &Source) -> Result<Vec<String>> {
    let lines = output::unflushed_lines(source)?;
    let is_harmless = lines.is_empty() || !rust::may_write(&Project::of_library(), source)?;
    Ok(if is_harmless { Vec::new() } else { lines })
}
