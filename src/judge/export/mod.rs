//! A solution as one file that its judge takes.

pub mod check;
mod cpp;
mod rust;

use crate::base::Result;
use crate::language::{rules, Rules, Source};
use crate::problem::{Export, Problem, Project, Signature};

pub struct Code {
    pub text: String,
    /// How the judge builds it.
    pub rules: &'static Rules,
    /// The function that the judge calls, if it is not a whole program.
    pub function: Option<Signature>,
    /// Whether it is C++ that was made from Rust.
    pub is_translation: bool,
}

/// Rust with its modules and the library put in, or its translation.
pub fn of_rust(problem: &Problem, source: &Source, form: Export) -> Result<Code> {
    let project = Project::of_library();
    match form {
        Export::Rust => {
            let (text, rules) = (rust::bundle(&project, source)?, rules::of_export(problem.judge, form));
            Ok(Code { text, rules, function: None, is_translation: false })
        }
        Export::CppProgram | Export::CppFunction => cpp::code(&project, problem, source, form),
    }
}
