//! A problem: what its header says, its cases, and how a new one is started.

mod case_files;
pub mod cases;
mod header;
pub mod judges;
mod new;
pub mod page;
pub mod project;
pub mod signature;
pub mod template;

pub use header::{parse_tolerance, TimeLimit};

use crate::base::failure::Failure;
use crate::base::units::Bytes;
use judges::Judge;
use signature::Signature;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    /// Its Rust solution. Empty for a problem that is only a folder of cases.
    pub source: PathBuf,
    pub judge: &'static Judge,
    pub time_limit: TimeLimit,
    pub memory_limit: Option<Bytes>,
    /// Whether every language gets just that memory.
    pub is_memory_exact: bool,
    pub tolerance: Option<f64>,
    pub checker: Option<PathBuf>,
    pub signature: Option<Signature>,
}

impl Problem {
    /// A problem of which nothing is known yet.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            source: PathBuf::new(),
            judge: &judges::OTHER,
            time_limit: TimeLimit::default(),
            memory_limit: None,
            is_memory_exact: false,
            tolerance: None,
            checker: None,
            signature: None,
        }
    }

    pub fn lacks_signature(&self, option: &str) -> Failure {
        let line = "//! - Signature: `int solution(int n)`";
        Failure::Usage(format!("{option} needs a line in {}'s header like\n    {line}", self.name))
    }
}
