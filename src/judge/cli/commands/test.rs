//! `cargo judge test`

use crate::base::text::count;
use crate::base::{Failure, Result};
use crate::build::{Origin, Program};
use crate::cli::arguments::{Command, Flag, Operands};
use crate::cli::options::{switch, Options, CASE, CASES, CHECKER, FOR, MEMORY_LIMIT, RUN, TIME_LIMIT, TOLERANCE};
use crate::cli::terminal::paint;
use crate::cli::{report, subject, watch};
use crate::problem::{cases, Case, Problem, Project};
use crate::verdict::referee::summary;
use crate::verdict::{Referee, Verdict};

pub const COMMAND: Command = Command {
    name: "test",
    operands: Operands::NamesAndFile,
    summary: "Judge the Rust solutions, or your own FILE, on the cases",
    flags: &[FOR, CASE, CASES, WATCH, TIME_LIMIT, MEMORY_LIMIT, TOLERANCE, CHECKER, RUN],
    run,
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
    failed: Vec<String>,
    cases: usize,
    unjudged_problems: usize,
}

fn run(options: &Options) -> Result<()> {
    let is_for_one = options.own.is_some() || options.cases.is_some() || options.case.is_some();
    if is_for_one && options.names.len() > 1 {
        return Err(Failure::Usage("this takes one problem's NAME at most; put a COMMAND in quotes".into()));
    }
    let has_cases = options.file().is_some() || options.own.is_some() && options.cases.is_some();
    if is_for_one && options.names.is_empty() && !has_cases {
        return Err(Failure::Usage("this needs a problem's NAME, your FILE, or --run COMMAND with --cases DIR".into()));
    }
    if options.watch {
        watch::repeat(options, || test_all(options))
    } else {
        test_all(options)
    }
}

fn test_all(options: &Options) -> Result<()> {
    let names: Vec<_> = match &options.names[..] {
        [] if options.own.is_some() => vec![None],
        [] => Project::find()?.names().into_iter().map(Some).collect(),
        // A wrong name is told before any long work.
        names => names.iter().map(|name| Ok(Some(Project::find()?.binary(name)?.0))).collect::<Result<_>>()?,
    };
    let mut tally = Tally::default();
    for name in names {
        match subject::named(options, name.as_deref()).and_then(|problem| test_one(options, &problem, &mut tally)) {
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
    if options.own.is_some() {
        cases::show_places(problem);
    }
    let cases = cases::load(problem, options.case.as_deref())?;
    subject::check_output(options, problem)?;
    let referee = Referee::new(problem)?;
    let program = match (&options.own, std::env::var_os(ALREADY_BUILT)) {
        (None, Some(binary)) => Program::native(binary.into(), Origin::Solver)?,
        _ => subject::program(options, &referee, &|| Ok(cases::sample(&cases)))?,
    };
    tally.judge(&referee, &program, &cases)
}

impl Tally {
    fn judge(&mut self, referee: &Referee, program: &Program, cases: &[Case]) -> Result<()> {
        referee.show_limits(program);
        let mut has_cut = false;
        for case in cases {
            let judgement = referee.judge(program, case)?;
            say!("{}", report::case(referee, program, case, &judgement)?);
            // This takes seconds, so it is done for one case only.
            if judgement.verdict == Verdict::WrongAnswer && !has_cut {
                if let Some(lines) = report::wrong_part(referee, program, case, &judgement)? {
                    say!("{lines}");
                    has_cut = true;
                }
            }
            self.failed.extend((!judgement.passed()).then(|| format!("{}/{}", referee.problem.name, case.name)));
            self.cases += 1;
        }
        Ok(())
    }

    fn conclude(self) -> Result<()> {
        let is_pass = self.cases > 0 && self.failed.is_empty() && self.unjudged_problems == 0;
        let mut summary = summary(self.cases, "case", &self.failed);
        if self.unjudged_problems > 0 {
            summary += &format!(", {} not judged", count(self.unjudged_problems, "problem"));
        }
        say!("{}", paint(&summary, is_pass));
        is_pass.then_some(()).ok_or(Failure::Shown)
    }
}
