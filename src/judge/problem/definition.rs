//! All that is known of a problem.

use super::cases::places::{usual_folder, CasePlaces};
use super::judges::Judge;
use super::limit::Limit;
use super::project::Project;
use super::signature::Signature;
use crate::base::Bytes;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Problem {
    pub name: String,
    /// The file that has its header.
    pub source: PathBuf,
    pub cases: CasePlaces,
    /// The project that has `source` as a binary.
    pub project: Option<Project>,
    pub judge: &'static Judge,
    pub time_limit: Option<Limit<Duration>>,
    pub memory_limit: Option<Limit<Bytes>>,
    pub tolerance: Option<f64>,
    pub checker: Option<PathBuf>,
    /// Whether more than one output may be right.
    pub is_special: bool,
    pub signature: Option<Signature>,
}

impl Problem {
    /// A problem of which nothing is known yet.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Where its cases belong, unless an option names another folder.
    pub fn usual_cases(&self) -> PathBuf {
        self.project.as_ref().map_or(usual_folder(&self.source), |project| project.inputs().join(&self.name))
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
}
