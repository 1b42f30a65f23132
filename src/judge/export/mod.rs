//! A problem as one file that its judge takes.

pub mod check;
mod cpp;
mod rust;

use crate::base::failure::Result;
use crate::problem::judges::Export;
use crate::problem::project::Project;
use crate::problem::Problem;

pub struct Code {
    pub text: String,
    pub form: Export,
    /// Whether `usize` has only 32 bits in it.
    is_narrow: bool,
}

pub fn code(project: &Project, problem: &Problem, form: Export) -> Result<Code> {
    match form {
        Export::Rust => Ok(Code { text: rust::bundle(project, &problem.source)?, form, is_narrow: false }),
        Export::CppProgram | Export::CppFunction => cpp::code(project, problem, form),
    }
}
