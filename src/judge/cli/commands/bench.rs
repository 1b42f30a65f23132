//! `cargo judge bench`

use crate::base::text::indent;
use crate::base::units::{milliseconds, seconds};
use crate::base::{Failure, Peak, Result};
use crate::build::{cargo, Program};
use crate::cli::arguments::Arguments;
use crate::cli::command::{Action, Command};
use crate::cli::options::Overrides;
use crate::cli::subject::{Operands, Subject};
use crate::cli::terminal::paint;
use crate::cli::{options, report};
use crate::problem::Case;
use crate::process::runner::HELPER_LIMITS;
use crate::process::Limits;
use crate::stress::{Generator, Reference};
use crate::verdict::{explain, Referee};
use gridkit::local::internal::{Recipe, Size};
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "bench",
    summary: "Time the Rust solution, and your own FILE beside it, on the largest inputs",
    read,
};

struct Options {
    size: Size,
    overrides: Overrides,
    subject: Subject,
}

fn read(arguments: &mut Arguments) -> Box<dyn Action> {
    Box::new(Options {
        size: options::size(arguments).unwrap_or(Size::Largest),
        overrides: Overrides::of_verdicts(arguments),
        subject: Subject::read_with_command(arguments, Operands::NameAndFile),
    })
}

const INPUTS: u64 = 10;
const RUNS: usize = 3;

#[derive(Clone, Copy)]
struct Cost {
    time: Duration,
    peak: Peak,
}

const NO_COST: Cost = Cost { time: Duration::ZERO, peak: Peak::UNKNOWN };

impl Action for Options {
    fn run(&self) -> Result<()> {
        if self.subject.is_only_a_command() {
            return Err(Failure::Usage("with --run, bench needs a problem's NAME, for its generator".into()));
        }
        let (problem, size) = (self.subject.problem(&self.overrides)?, self.size);
        let referee = Referee::new(&problem)?;
        let generator = Generator::of_problem(&problem)?;
        let sample = &|| generator.small_input(&problem);
        let mut own = self.subject.own.as_ref().map(|_| self.subject.program(&referee, sample)).transpose()?;
        // A lone file has no Rust beside it, so it is timed alone.
        let (reference, first) = match problem.project.is_none().then(|| own.take()).flatten() {
            Some(program) => (Reference { program, name: "your solution".into() }, "yours"),
            None => (Reference::of_solver(cargo::solver(&problem, cargo::Profile::Fastest)?), "Rust"),
        };
        let programs: Vec<_> = [&reference.program].into_iter().chain(&own).collect();
        let judged = programs[programs.len() - 1];

        // The judge's limits say nothing about inputs of another size.
        let time_limit = (size == Size::Largest || self.overrides.time.is_some()).then(|| referee.limits(judged).time);
        let has_memory_limit = size == Size::Largest || self.overrides.memory.is_some();
        let limits = |program: &Program| {
            let judges = referee.limits(program);
            let time = time_limit.map_or(HELPER_LIMITS.time, |limit| (limit * 10).max(Duration::from_secs(5)));
            Limits { time, memory: judges.memory.filter(|_| has_memory_limit), ..judges }
        };

        say!("Median of {RUNS} whole-process runs on each of {INPUTS} generated inputs");
        let others = if own.is_some() { format!("{:>20}{:>12}", "yours", "yours/Rust") } else { String::new() };
        say!("{:<8}{:>10}{:>20}{others}", "input", "bytes", first);
        let mut worst = vec![NO_COST; programs.len()];
        for seed in 1..=INPUTS {
            let sample = generator.sample(&problem, &Recipe::Fresh(seed, size), None, HELPER_LIMITS)?;
            if seed == 1 && size == Size::Largest && sample.tape.draws.is_empty() {
                note!("The generator is not built on `Random`, so these inputs may not be the largest");
            }
            let case = reference.case(&problem, &sample.input, HELPER_LIMITS)?;
            let costs = programs.iter().map(|program| median(&referee, program, &case, limits(program)));
            let costs = costs.collect::<Result<Vec<_>>>()?;
            say!("{seed:<8}{:>10}{}", case.input.len(), columns(&costs));
            for (worst, cost) in worst.iter_mut().zip(costs) {
                *worst = Cost { time: worst.time.max(cost.time), peak: worst.peak.higher(cost.peak) };
            }
        }
        say!("{:<18}{}", "slowest", columns(&worst));
        if own.is_some() {
            say!("The answers agree.");
        }

        let Some(limit) = time_limit else { return Ok(()) };
        let (who, is_within) =
            (if self.subject.own.is_some() { "Yours" } else { "Rust" }, worst[programs.len() - 1].time <= limit);
        let place = if is_within { "within" } else { "over" };
        say!("{}", paint(&format!("{who} is {place} the time limit of {} here.", seconds(limit)), is_within));
        is_within.then_some(()).ok_or(Failure::Shown)
    }
}

fn median(referee: &Referee, program: &Program, case: &Case, limits: Limits) -> Result<Cost> {
    let mut costs = [NO_COST; RUNS];
    for cost in &mut costs {
        let judgement = referee.judge_within(program, case, limits)?;
        if !judgement.passed() {
            let why = explain::judgement(referee, program, case, &judgement)?;
            say!("{} on a generated input{}", report::verdict(&judgement), indent(&why));
            say!("`cargo judge stress` can look for a small one.");
            return Err(Failure::Shown);
        }
        *cost = Cost { time: judgement.run.time, peak: judgement.run.peak };
    }
    costs.sort_by_key(|cost| cost.time);
    Ok(costs[RUNS / 2])
}

fn columns(costs: &[Cost]) -> String {
    let column = |cost: &Cost| format!("{:>12}{:>8}", milliseconds(cost.time), cost.peak);
    let mut text: Vec<_> = costs.iter().map(column).collect();
    if let [rust, own] = costs {
        text.push(format!("{:>11.1}x", own.time.as_secs_f64() / rust.time.as_secs_f64()));
    }
    text.concat()
}
