//! `cargo judge test`

use super::arguments::{Arguments, Command, Flag, Operands};
use super::options::{CASES, CHECKER, FUNCTION, MEMORY_LIMIT, RUN, TIME_LIMIT, TOLERANCE};
use super::terminal::paint;
use super::{report, watch};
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

const CASE: Flag = Flag { name: "--case", value: "NAME", help: "Only this case" };
const WATCH: Flag = Flag { name: "--watch", value: "", help: "Run again when a source or a case changes" };

/// The golden test sets this to the binary that it wants judged.
const ALREADY_BUILT: &str = "GRIDKIT_INTERNAL_BUILT";

#[derive(Default)]
struct Tally {
    passed: usize,
    cases: usize,
    unjudged_problems: usize,
}

fn run(arguments: &Arguments) -> Result<()> {
    let is_nameless = arguments.names.is_empty() && arguments.has_own_program() && arguments.has(&CASES);
    let is_for_one = arguments.has_own_program() || arguments.has(&CASES) || arguments.has(&CASE);
    if is_for_one && arguments.names.len() != 1 && !is_nameless {
        let cause = "this needs exactly one problem's NAME, or your solution with --cases DIR; put a COMMAND in quotes";
        return Err(Failure::Usage(cause.into()));
    }
    let project = if is_nameless { None } else { Some(Project::find()?) };
    let test = || test_all(arguments, project.as_ref());
    if arguments.has(&WATCH) {
        watch::repeat(arguments, project.as_ref(), test)
    } else {
        test()
    }
}

fn test_all(arguments: &Arguments, project: Option<&Project>) -> Result<()> {
    let mut tally = Tally::default();
    let Some(project) = project else {
        let problem = arguments.nameless_problem()?;
        let cases = cases::load(arguments.other_cases()?.expect("it was given"), &problem, arguments.text(&CASE))?;
        let program = arguments.own_program(&problem)?.expect("it was given");
        tally.judge(&Referee::new(&problem)?, &program, &cases)?;
        return tally.conclude();
    };
    let names = if arguments.names.is_empty() { project.names() } else { arguments.names.clone() };
    for (name, source) in names.iter().map(|name| project.binary(name)).collect::<Result<Vec<_>>>()? {
        match Problem::load(&name, &source).and_then(|problem| test_one(arguments, project, problem, &mut tally)) {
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

fn test_one(arguments: &Arguments, project: &Project, problem: Problem, tally: &mut Tally) -> Result<()> {
    let problem = arguments.amend(problem)?;
    let folder = arguments.cases_folder(project, &problem)?;
    let own = arguments.own_program(&problem)?;
    let cases = cases::load(&folder, &problem, arguments.text(&CASE))?;
    let referee = Referee::new(&problem)?;
    let program = match (own, std::env::var_os(ALREADY_BUILT)) {
        (Some(own), _) => own,
        (None, Some(binary)) => Program::native(binary.into(), Origin::Solver(project.clone()))?,
        (None, None) => cargo::solver(project, &problem, cargo::QUICK)?,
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
