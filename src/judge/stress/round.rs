//! One round: a generated input, its right answer, and the verdict on it.

use super::generator::{Generator, Sample};
use super::reference::Reference;
use crate::base::Result;
use crate::build::Program;
use crate::problem::Case;
use crate::process::runner::HELPER_LIMITS;
use crate::process::Limits;
use crate::verdict::{Judgement, Referee, Verdict};

/// A solution under test, and what it is tested with.
pub struct Stress<'a> {
    pub referee: &'a Referee<'a>,
    pub solution: &'a Program,
    pub generator: &'a Generator,
    /// With none, only crashes and broken limits are found.
    pub reference: Option<&'a Reference>,
    /// Shows how far the work has come.
    pub progress: fn(&str),
}

/// An input that the solution gets wrong.
pub struct Finding {
    pub sample: Sample,
    pub case: Case,
    pub judgement: Judgement,
}

/// What a second run of a failing input shows.
#[derive(PartialEq)]
pub enum Repeat {
    Same,
    OtherVerdict(Verdict),
    OtherReference,
}

impl Stress<'_> {
    /// Judges the solution on `sample`. The `limits` are for the reference.
    pub(super) fn judge(&self, sample: Sample, limits: Limits) -> Result<Finding> {
        let own = Limits { workers: limits.workers, ..self.referee.limits(self.solution) };
        let Some(reference) = self.reference else {
            let case = Case { input: sample.input.clone(), ..Case::default() };
            return Ok(Finding { judgement: self.referee.run_within(self.solution, &case.input, own)?, sample, case });
        };
        let case = reference.case(self.referee.problem, &sample.input, limits)?;
        let judgement = self.referee.judge_within(self.solution, &case, own)?;
        Ok(Finding { judgement, sample, case })
    }

    pub fn repeat(&self, finding: &Finding) -> Result<Repeat> {
        let Finding { judgement, .. } = self.judge(finding.sample.clone(), HELPER_LIMITS)?;
        Ok(if judgement.expected != finding.judgement.expected && self.referee.problem.checker.is_none() {
            Repeat::OtherReference
        } else if judgement.verdict != finding.judgement.verdict {
            Repeat::OtherVerdict(judgement.verdict)
        } else {
            Repeat::Same
        })
    }
}
