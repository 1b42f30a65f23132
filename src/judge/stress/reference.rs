//! Where the right answers come from.

use crate::base::failure::{Failure, Result};
use crate::base::text::{excerpt, indent};
use crate::problem::cases::{self, Case};
use crate::problem::template::Untouched;
use crate::problem::Problem;
use crate::run::adapt::{self, Sample};
use crate::run::build::Builder;
use crate::run::languages::{self, Purpose};
use crate::run::process::Limits;
use crate::run::program::Program;
use crate::run::referee::Referee;
use crate::run::source::Source;
use crate::run::{cargo, ending, rules};
use std::path::Path;

pub struct Reference {
    pub program: Program,
    /// What errors call it.
    name: String,
}

impl Reference {
    /// The problem's Rust solution, unless that is still a template.
    pub fn of_problem(referee: &Referee, profile: cargo::Profile) -> Result<Self> {
        let problem = referee.problem;
        problem.project("give `stress` a reference with --brute FILE")?;
        let untouched = problem.untouched_solution();
        let refusal = Failure::Check(format!(
            "the Rust solution of {} is still the template's, so it is no reference; give `stress` one with --brute FILE",
            problem.name
        ));
        if untouched == Untouched::Everything {
            return Err(refusal);
        }
        let program = cargo::solver(problem, profile)?;
        if untouched == Untouched::Answer {
            let Ok(cases) = cases::load(problem, None) else {
                return Err(refusal);
            };
            let all_pass = referee.judge_until_failure(&program, &cases)?;
            if !all_pass {
                return Err(refusal);
            }
        }
        Ok(Self::of_solver(program))
    }

    pub fn of_solver(program: Program) -> Self {
        Self { program, name: "the Rust solution".into() }
    }

    /// No judge gets this file, so it is built with the newest versions, and gets no warning.
    pub fn of_file(path: &Path, referee: &Referee, sample: Sample) -> Result<Self> {
        let (language, source) = (languages::of_file(path)?, Source::read(path)?);
        let rules = rules::for_limits(referee.problem.judge, language, "").relaxed();
        let builder = Builder::new(rules, adapt::function(referee, language, &source), Purpose::Solution)?;
        let program = adapt::adapt(referee, &source, &builder, sample)?.program;
        Ok(Self { program, name: format!("the reference {}", path.display()) })
    }

    /// `input` with its answer.
    pub fn case(&self, problem: &Problem, input: &[u8], limits: Limits) -> Result<Case> {
        let run = self.program.answer(problem, input, limits)?;
        let misfit = problem.signature.as_ref().and_then(|signature| signature.result(&run.stdout).err());
        let cause = match misfit {
            _ if !run.succeeded() => ending::describe(&run),
            Some(cause) => format!("its result does not fit the signature: {cause}"),
            None => return Ok(Case { name: "generated".into(), input: input.into(), expected: run.stdout }),
        };
        Err(Failure::Check(format!(
            "{} failed on a generated input{}\ninput:{}",
            self.name,
            indent(&cause),
            excerpt(input)
        )))
    }
}
