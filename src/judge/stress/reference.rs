//! Where the right answers come from.

use crate::adapt::TrialInput;
use crate::base::text::{excerpt, indent};
use crate::base::{Failure, Result};
use crate::build::{Builder, Program};
use crate::language::{rules, Purpose, Source};
use crate::problem::{Case, Helper, Problem};
use crate::process::{ending, Limits};
use crate::verdict::Referee;
use crate::{adapt, language};
use std::path::Path;

pub struct Reference {
    pub program: Program,
    /// What errors call it.
    pub name: String,
}

impl Reference {
    pub fn of_solver(program: Program) -> Self {
        Self { program, name: "the Rust solution".into() }
    }

    /// The brute force beside the problem's solution, if there is one.
    pub fn find(referee: &Referee, sample: TrialInput) -> Result<Option<Self>> {
        let path = referee.problem.helper(Helper::Brute, &language::extensions())?;
        path.map(|path| Self::of_file(&path, referee, sample)).transpose()
    }

    /// No judge gets this file, so it is built with the newest versions, and gets no warning.
    pub fn of_file(path: &Path, referee: &Referee, sample: TrialInput) -> Result<Self> {
        let (language, source) = (language::of_file(path)?, Source::read(path)?);
        let rules = rules::or_newest(referee.problem.judge, language).relaxed();
        let builder =
            Builder::new(rules, adapt::function(referee, language, &source), Purpose::Solution, source.folder())?;
        let program = adapt::adapt(referee, &source, &builder, sample)?.program;
        Ok(Self { program, name: format!("the reference {}", path.display()) })
    }

    /// A generated `input` with its answer.
    pub fn case(&self, problem: &Problem, input: &[u8], limits: Limits) -> Result<Case> {
        self.named_case(problem, "a generated input", input, limits)
    }

    pub fn named_case(&self, problem: &Problem, name: &str, input: &[u8], limits: Limits) -> Result<Case> {
        let run = self.program.answer(problem, input, limits)?;
        let misfit = problem.signature.as_ref().and_then(|signature| signature.result(&run.stdout).err());
        let cause = match misfit {
            _ if !run.succeeded() => ending::describe(&run),
            Some(cause) => format!("its result does not fit the signature: {cause}"),
            None => return Ok(Case { name: name.into(), input: input.into(), expected: run.stdout }),
        };
        Err(Failure::Check(format!("{} failed on {name}{}\ninput:{}", self.name, indent(&cause), excerpt(input))))
    }
}
