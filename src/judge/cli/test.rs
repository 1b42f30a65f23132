//! `cargo judge test`

use super::arguments::{Command, Flag, Operands};
use super::options::{parsed, switch, Options, CASES, CHECKER, FUNCTION, MEMORY_LIMIT, RUN, TIME_LIMIT, TOLERANCE};
use super::terminal::paint;
use super::{report, subject, watch};
use crate::base::failure::{Failure, Result};
use crate::base::text::count;
use crate::problem::cases::{self, Case};
use crate::problem::project::Project;
use crate::problem::Problem;
use crate::run::cargo;
use crate::run::program::{Origin, Program};
use crate::run::referee::Referee;

pub const COMMAND: Command = Command {
    name: "test",
    operands: Operands::NamesAndFile,
    summary: "Judge the Rust solutions, or your own FILE, on the cases",
    flags: &[CASE, CASES, WATCH, TIME_LIMIT, MEMORY_LIMIT, TOLERANCE, CHECKER, RUN, FUNCTION],
    run,
};

const CASE: Flag = Flag {
    name: "--case",
    value: "NAME",
    help: "Only this case",
    set: |options, text| parsed(&mut options.case, Some(text.into()), "a name", text),
};
const WATCH: Flag = Flag {
    name: "--watch",
    value: "",
    help: "Run again when a source or a case changes",
    set: |options, _| switch(&mut options.watch),
};

/// The golden test sets this to the binary that it wants judged.
const ALREADY_BUILT: &str = "GRIDKIT_INTERNAL_BUILT";

#[derive(Default)]
struct Tally {
    passed: usize,
    cases: usize,
    unjudged_problems: usize,
}

fn run(options: &Options) -> Result<()> {
    let is_nameless = options.names.is_empty() && options.own.is_some() && options.cases.is_some();
    let is_for_one = options.own.is_some() || options.cases.is_some() || options.case.is_some();
    if is_for_one && options.names.len() != 1 && !is_nameless {
        let cause = "this needs exactly one problem's NAME, or your solution with --cases DIR; put a COMMAND in quotes";
        return Err(Failure::Usage(cause.into()));
    }
    let project = if is_nameless { None } else { Some(Project::find()?) };
    let test = || test_all(options, project.as_ref());
    if options.watch {
        watch::repeat(options, project.as_ref(), test)
    } else {
        test()
    }
}

fn test_all(options: &Options, project: Option<&Project>) -> Result<()> {
    let mut tally = Tally::default();
    let Some(project) = project else {
        test_one(options, &subject::problem(options)?, &mut tally)?;
        return tally.conclude();
    };
    let names = if options.names.is_empty() { project.names() } else { options.names.clone() };
    for (name, source) in names.iter().map(|name| project.binary(name)).collect::<Result<Vec<_>>>()? {
        match Problem::load(&name, &source).and_then(|problem| test_one(options, &options.amend(problem), &mut tally)) {
            // One unfinished problem does not keep the others from being judged.
            Err(failure @ Failure::Check(_)) => {
                failure.report();
                tally.unjudged_problems += 1;
            }
            outcome => outcome?,
        }
    }
    tally.conclude()
}

fn test_one(options: &Options, problem: &Problem, tally: &mut Tally) -> Result<()> {
    let cases = cases::load(&subject::cases_folder(options, problem)?, problem, options.case.as_deref())?;
    let referee = Referee::new(problem)?;
    let program = match (&options.own, std::env::var_os(ALREADY_BUILT)) {
        (Some(own), _) => subject::program(own, &referee, &|| Ok(cases::sample(&cases)))?,
        (None, Some(binary)) => Program::native(binary.into(), Origin::Solver(Project::find()?))?,
        (None, None) => cargo::solver(&Project::find()?, problem, cargo::Profile::Quick)?,
    };
    tally.judge(&referee, &program, &cases)
}

impl Tally {
    fn judge(&mut self, referee: &Referee, program: &Program, cases: &[Case]) -> Result<()> {
        referee.announce(program);
        for case in cases {
            let judgement = referee.judge(program, case)?;
            say!("{}", report::case(referee, program, case, &judgement)?);
            self.passed += usize::from(judgement.passed());
            self.cases += 1;
        }
        Ok(())
    }

    fn conclude(self) -> Result<()> {
        let is_pass = self.cases > 0 && self.passed == self.cases && self.unjudged_problems == 0;
        let mut summary = format!("{} of {} accepted", self.passed, count(self.cases, "case"));
        if self.unjudged_problems > 0 {
            summary += &format!(", {} not judged", count(self.unjudged_problems, "problem"));
        }
        say!("{}", paint(&summary, is_pass));
        is_pass.then_some(()).ok_or(Failure::Shown)
    }
}
