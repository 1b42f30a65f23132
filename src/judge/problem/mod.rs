//! A problem: a file with a header, and its cases. Also how a new one is started.

pub mod cases;
mod header;
pub mod helpers;
mod judge_hints;
pub mod judges;
pub mod limit;
pub mod new;
pub mod page;
pub mod project;
pub mod signature;
pub mod template;
pub mod types;

pub use cases::load::Case;
pub use cases::places::{CasePlaces, NamedInput};
pub use header::parse_tolerance;
pub use helpers::Helper;
pub use judges::{Export, Judge, Shape};
pub use limit::{Amount, Limit};
pub use project::Project;
pub use signature::Signature;

use crate::base::{files, Bytes, Code, Failure, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    /// The file that has its header.
    pub source: PathBuf,
    pub cases: CasePlaces,
    /// The project that has `source` as a binary.
    pub project: Option<Project>,
    pub judge: &'static Judge,
    /// What names that judge, such as "the header". None if nothing does.
    pub judge_origin: Option<String>,
    /// Whether an option has put that judge in place of the header's.
    pub has_other_judge: bool,
    pub time_limit: Option<Limit<Duration>>,
    pub memory_limit: Option<Limit<Bytes>>,
    pub tolerance: Option<f64>,
    pub checker: Option<PathBuf>,
    /// Whether more than one output may be right.
    pub is_special: bool,
    pub signature: Option<Signature>,
    /// The case files and the checkers that no command may change, whichever of them it uses.
    pub protected: Vec<PathBuf>,
}

impl Problem {
    /// A problem of which nothing is known yet.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            source: PathBuf::new(),
            cases: CasePlaces::in_folder(".".into()),
            project: None,
            judge: &judges::OTHER,
            judge_origin: None,
            has_other_judge: false,
            time_limit: None,
            memory_limit: None,
            tolerance: None,
            checker: None,
            is_special: false,
            signature: None,
            protected: Vec::new(),
        }
    }

    /// The problem that the file at `path` is. `code` is its text.
    pub fn of_file(path: &Path, code: &Code, cases: CasePlaces) -> Result<Self> {
        let problem =
            Self { source: path.into(), cases, ..Self::named(&files::stem(path)) }.with_first_comment(code)?;
        Ok(match judge_hints::find(path, code).filter(|_| problem.judge_origin.is_none()) {
            Some((judge, origin)) => Self { judge, judge_origin: Some(origin), ..problem },
            None => problem,
        })
    }

    /// The header's, or else the judge's.
    pub fn time(&self) -> Limit<Duration> {
        let usual = || self.judge.time.map_or(Limit::new(Duration::from_secs(1)), Limit::exactly);
        self.time_limit.clone().unwrap_or_else(usual)
    }

    /// The header's, or else the judge's.
    pub fn memory(&self) -> Option<Limit<Bytes>> {
        self.memory_limit.clone().or(self.judge.memory.map(Limit::new))
    }

    pub fn lacks_signature(&self, option: &str) -> Failure {
        let line = "//! - Signature: `int solution(int n)`";
        Failure::Usage(format!("{option} needs a line in {}'s header like\n    {line}", self.name))
    }
}
