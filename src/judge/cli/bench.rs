//! `cargo judge bench`

use super::{own_program, size, FUNCTION, RUN, SIZE, TIME_LIMIT};
use crate::arguments::{Arguments, Command};
use crate::cases::Case;
use crate::failure::{Failure, Result};
use crate::generator::{Generator, PATIENCE};
use crate::problem::Problem;
use crate::program::Program;
use crate::project::Project;
use crate::report;
use crate::terminal::{milliseconds, paint};
use crate::trial::Trial;
use gridkit::local::internal::{Recipe, Size};
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "bench",
    operands: "NAME",
    summary: "Time the Rust solution, and your own beside it, on the largest inputs",
    flags: &[RUN, FUNCTION, SIZE, TIME_LIMIT],
    run,
};

const INPUTS: u64 = 10;
const RUNS: usize = 3;

fn run(arguments: &Arguments) -> Result<()> {
    let project = Project::find()?;
    let problem = project.problem(&arguments.names[0])?;
    let size = size(arguments)?.unwrap_or(Size::Largest);
    // The judge's limit says nothing about inputs of another size.
    let judges_limit = (size == Size::Largest).then_some(problem.time_limit);
    let limit = arguments.seconds(&TIME_LIMIT)?.or(judges_limit);
    let patience = limit.map_or(PATIENCE.time, |limit| (limit * 10).max(Duration::from_secs(5)));
    let own = own_program(arguments, &problem)?;
    let generator = Generator::build(&project, &problem)?;
    let programs: Vec<_> = [&generator.solver].into_iter().chain(&own).collect();

    say!("Median of {RUNS} whole-process runs on each of {INPUTS} generated inputs");
    let others = if own.is_some() { format!("{:>12}{:>10}", "yours", "ratio") } else { String::new() };
    say!("{:<8}{:>10}{:>12}{others}", "input", "bytes", "Rust");
    let mut slowest = vec![Duration::ZERO; programs.len()];
    for seed in 1..=INPUTS {
        let sample = generator.sample(&Recipe::Fresh(seed, size), PATIENCE)?;
        let case = generator.case(&sample.input, PATIENCE)?;
        let times = programs.iter().map(|program| median(&problem, program, &case, patience));
        let times = times.collect::<Result<Vec<_>>>()?;
        say!("{seed:<8}{:>10}{}", case.input.len(), columns(&times));
        slowest.iter_mut().zip(times).for_each(|(slowest, time)| *slowest = time.max(*slowest));
    }
    say!("{:<18}{}", "slowest", columns(&slowest));
    if own.is_some() {
        say!("The answers agree.");
    }

    let Some(limit) = limit else { return Ok(()) };
    let (who, time) = (if own.is_some() { "Yours" } else { "Rust" }, slowest[programs.len() - 1]);
    let place = if time <= limit { "within" } else { "over" };
    let line = format!("{who} is {place} the time limit of {} s here.", limit.as_secs_f64());
    say!("{}", paint(&line, time <= limit));
    (time <= limit).then_some(()).ok_or(Failure::Shown)
}

fn median(problem: &Problem, program: &Program, case: &Case, limit: Duration) -> Result<Duration> {
    let mut times = [Duration::ZERO; RUNS];
    for time in &mut times {
        let trial = Trial::hold(problem, program, case, limit)?;
        if !trial.passed() {
            say!("{} on a generated input{}", report::verdict(&trial), report::reason(&trial));
            say!("`cargo judge stress` can look for a small one.");
            return Err(Failure::Shown);
        }
        *time = trial.run.time;
    }
    times.sort();
    Ok(times[RUNS / 2])
}

fn columns(times: &[Duration]) -> String {
    let mut text: Vec<_> = times.iter().map(|&time| format!("{:>12}", milliseconds(time))).collect();
    if let [rust, own] = times {
        text.push(format!("{:>9.1}x", own.as_secs_f64() / rust.as_secs_f64()));
    }
    text.concat()
}
