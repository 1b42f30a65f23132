//! `cargo judge test`

use crate::base::text::count;
use crate::base::{Failure, Result};
use crate::build::{Origin, Program};
use crate::cli::arguments::Arguments;
use crate::cli::command::{Action, Command};
use crate::cli::options::Overrides;
use crate::cli::subject::{Operands, Subject};
use crate::cli::terminal::paint;
use crate::cli::{options, report, watch};
use crate::problem::cases::pairs::Pair;
use crate::problem::cases::{self, Snapshot};
use crate::problem::{Case, Problem, Project};
use crate::resolve;
use crate::verdict::referee::summary;
use crate::verdict::{Referee, Verdict};
use std::path::PathBuf;

pub const COMMAND: Command =
    Command { name: "test", summary: "Judge the Rust solutions, or your own FILE, on the cases", read };

struct Options {
    case: Option<String>,
    watch: bool,
    overrides: Overrides,
    subject: Subject,
}

fn read(arguments: &mut Arguments) -> Box<dyn Action> {
    Box::new(Options {
        case: arguments.value("--case NAME", "Only this case", options::text),
        watch: arguments.switch("--watch", "Run again when a source or a case changes"),
        overrides: Overrides::of_verdicts(arguments).and_cases(arguments),
        subject: Subject::read_with_command(arguments, Operands::NamesAndFile),
    })
}

/// The golden test sets this to the binary that it wants judged.
const ALREADY_BUILT: &str = "GRIDKIT_INTERNAL_BUILT";

#[derive(Default)]
struct Tally {
    failed: Vec<String>,
    cases: usize,
    left_out: usize,
    unjudged_problems: usize,
}

impl Action for Options {
    fn run(&self) -> Result<()> {
        let is_for_one = self.subject.own.is_some() || self.overrides.cases.is_some() || self.case.is_some();
        if is_for_one && self.subject.names.len() > 1 {
            return Err(Failure::Usage("this takes one problem's NAME at most; put a COMMAND in quotes".into()));
        }
        let has_cases = self.subject.file().is_some() || self.subject.own.is_some() && self.overrides.cases.is_some();
        if is_for_one && self.subject.names.is_empty() && !has_cases {
            return Err(Failure::Usage(
                "this needs a problem's NAME, your FILE, or --run COMMAND with --cases DIR".into(),
            ));
        }
        if self.watch {
            watch::repeat(&self.subject, self.overrides.cases.as_deref(), |case_files| test_all(self, case_files))
        } else {
            test_all(self, &mut Vec::new())
        }
    }
}

/// It adds the paths of all the cases to `case_files`.
fn test_all(options: &Options, case_files: &mut Vec<PathBuf>) -> Result<()> {
    let names: Vec<_> = match &options.subject.names[..] {
        [] if options.subject.own.is_some() => vec![None],
        [] => Project::find()?.names().into_iter().map(Some).collect(),
        // A wrong name is told before any long work.
        names => names.iter().map(|name| Ok(Some(Project::find()?.binary(name)?.0))).collect::<Result<_>>()?,
    };
    let mut tally = Tally::default();
    cases::unless_changed(|snapshot| {
        for name in names {
            let Options { subject, overrides, .. } = options;
            let outcome =
                resolve::problem(name.as_deref(), subject.file(), subject.judge, overrides).and_then(|problem| {
                    case_files.extend(problem.cases.all().cloned().flat_map(Pair::halves));
                    test_one(options, &problem, snapshot, &mut tally)
                });
            match outcome {
                // One unfinished problem does not keep the others from being judged.
                Err(failure @ Failure::Check(_)) => {
                    failure.report();
                    tally.unjudged_problems += 1;
                }
                outcome => outcome?,
            }
        }
        Ok(())
    })?;
    tally.conclude()
}

fn test_one(options: &Options, problem: &Problem, snapshot: &Snapshot, tally: &mut Tally) -> Result<()> {
    if options.case.is_none() {
        tally.left_out += cases::count_left_out(problem, true);
    }
    if options.subject.own.is_some() {
        cases::show_places(problem);
    }
    let cases = cases::load(problem, options.case.as_deref(), snapshot)?;
    let referee = Referee::new(problem)?;
    let program = match (&options.subject.own, std::env::var_os(ALREADY_BUILT)) {
        (None, Some(binary)) => Program::native(binary.into(), Origin::Solver)?,
        _ => options.subject.program(&referee, &|| Ok(cases::sample(&cases)))?,
    };
    tally.judge(&referee, &program, &cases)
}

impl Tally {
    fn judge(&mut self, referee: &Referee, program: &Program, cases: &[Case]) -> Result<()> {
        let mut has_looked_closer = false;
        for case in cases {
            let judgement = referee.judge(program, case)?;
            // This may take seconds, so it is done for one case only, and after its verdict is shown.
            if matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) && !has_looked_closer {
                say!("{}", report::reasons(referee, program, case, &judgement)?);
                if let Some(lines) = report::rerun(referee, program, case, &judgement)?.strip_prefix('\n') {
                    say!("{lines}");
                }
                has_looked_closer = true;
            } else {
                say!("{}", report::case(referee, program, case, &judgement)?);
            }
            self.failed.extend((!judgement.passed()).then(|| format!("{}/{}", referee.problem.name, case.name)));
            self.cases += 1;
        }
        Ok(())
    }

    fn conclude(self) -> Result<()> {
        let is_pass = self.cases > 0 && self.failed.is_empty() && self.unjudged_problems == 0;
        let mut summary = summary(self.cases, "case", &self.failed);
        if self.left_out > 0 {
            summary += &format!(", {} left out", self.left_out);
        }
        if self.unjudged_problems > 0 {
            summary += &format!(", {} not judged", count(self.unjudged_problems, "problem"));
        }
        say!("{}", paint(&summary, is_pass));
        is_pass.then_some(()).ok_or(Failure::Shown)
    }
}
