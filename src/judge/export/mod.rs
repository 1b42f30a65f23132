//! A solution as one file that its judge takes.
//!
//! `rust` puts a Rust solution and its library into one file, and `cpp` translates it. `check` judges any `paste`.

pub mod check;
mod cpp;
pub mod destination;
pub mod paste;
mod rust;

use crate::base::text::indent;
use crate::base::Result;
use crate::language::rust::{entry, output};
use crate::language::{rules, Language, Source};
use crate::problem::{Export, Problem, Project};
use paste::Paste;

/// Rust with its modules and the library put in, or its translation.
pub fn of_rust(problem: &Problem, source: &Source, form: Export) -> Result<Paste> {
    let (project, source) = (Project::of_library(), &with_main(problem, source));
    match form {
        Export::Rust => {
            let (text, rules) = (rust::bundle(&project, source)?, rules::of_export(problem.judge, form));
            Ok(Paste { text, rules, function: None, is_translation: false })
        }
        Export::CppProgram | Export::CppFunction => cpp::code(&project, problem, source, form),
    }
}

/// Why `source` cannot be exported, if it writes both through `Output` and by itself.
pub fn two_writers(problem: &Problem, language: &Language, source: &Source) -> Result<Option<String>> {
    let lines = if language.is_rust { output::direct_lines(source)? } else { Vec::new() };
    let has_two = !lines.is_empty() && rust::may_write(&Project::of_library(), &with_main(problem, source))?;
    let cause = "it writes through `Output` and also by itself, so its output may be lost or out of order";
    Ok(has_two.then(|| format!("{cause}:{}", indent(&lines.join("\n")))))
}

fn with_main(problem: &Problem, source: &Source) -> Source {
    source.with_text(entry::with_main(&source.text, problem.signature.is_some()))
}
