//! Asking a problem's own program for inputs, and for their answers.

use crate::cases::Case;
use crate::failure::{Failure, Result};
use crate::problem::Problem;
use crate::process::{self, Ending, Limits};
use crate::program::Program;
use crate::project::Project;
use crate::{files, report, toolchain};
use gridkit::local::internal::{Recipe, Tape};
use gridkit::{Input, Output};
use std::time::Duration;

/// Enough for the largest input that a solver takes.
pub const PATIENCE: Limits = Limits { time: Duration::from_secs(60), output: 300 << 20 };

pub struct Generator<'a> {
    pub problem: &'a Problem,
    pub solver: Program,
}

pub struct Sample {
    pub input: Vec<u8>,
    pub tape: Tape,
}

impl<'a> Generator<'a> {
    pub fn build(project: &Project, problem: &'a Problem) -> Result<Self> {
        Ok(Self { problem, solver: toolchain::build_solver(project, problem)? })
    }

    pub fn sample(&self, recipe: &Recipe, limits: Limits) -> Result<Sample> {
        let mut request = Output::default();
        request.value(recipe);
        let mut command = self.solver.command();
        let mut run = process::run(command.arg(Recipe::FLAG), request.into_bytes(), limits)?;
        let end = run.stdout.iter().position(|&byte| byte == b'\n').filter(|_| run.succeeded());
        let tape = end.and_then(|end| Input::new(run.stdout.drain(..=end).as_slice()).value().ok());
        if let Some(tape) = tape {
            return Ok(Sample { input: run.stdout, tape });
        }
        let (name, ending) = (&self.problem.name, report::indent(&report::ending(&run)));
        Err(match run.ending {
            _ if !files::read_source(&self.problem.source)?.contains(".serve(") => {
                Failure::Check(format!("{name} has no generator; `cargo judge new` shows where one goes"))
            }
            Ending::Exited(status) if status.code() == Some(2) => {
                Failure::Usage(String::from_utf8_lossy(&run.stderr).into())
            }
            _ => Failure::Check(format!("the generator in {name}'s `local::TOOLS` failed{ending}")),
        })
    }

    /// `input` with the Rust solution's answer.
    pub fn case(&self, input: &[u8], limits: Limits) -> Result<Case> {
        let run = self.solver.run(self.problem, input, limits)?;
        if !run.succeeded() {
            let (ending, input) = (report::ending(&run), report::excerpt(input));
            let ending = report::indent(&ending);
            return Err(Failure::Check(format!("the Rust solution failed{ending}\ninput:{input}")));
        }
        Ok(Case { input: input.into(), expected: run.stdout })
    }
}
