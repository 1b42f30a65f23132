//! `cargo judge stress`

use super::{own_program, seed, FUNCTION, RUN, SEED, TIME_LIMIT};
use crate::arguments::{Arguments, Command, Flag};
use crate::failure::{Failure, Result};
use crate::files;
use crate::generator::{Generator, PATIENCE};
use crate::project::Project;
use crate::report::{self, excerpt};
use crate::shrink::{shrink, Finding};
use crate::terminal::{count, paint, progress};
use crate::trial::Trial;
use gridkit::local::internal::{Recipe, Size};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "stress",
    operands: "NAME",
    summary: "Find the smallest input that your own solution gets wrong",
    flags: &[RUN, FUNCTION, ROUNDS, SEED, TIME_LIMIT, SHRINK_TIME, SAVE],
    run,
};

const ROUNDS: Flag = Flag { name: "--rounds", value: "N", help: "Inputs to try (default: 500)" };
const SHRINK_TIME: Flag = Flag { name: "--shrink-time", value: "SECONDS", help: "For shrinking a find (default: 10)" };
const SAVE: Flag = Flag { name: "-o", value: "FILE.in", help: "Save the input, and its answer as FILE.out" };

fn run(arguments: &Arguments) -> Result<()> {
    let project = Project::find()?;
    let problem = project.problem(&arguments.names[0])?;
    let rounds = arguments.number(&ROUNDS, 1..=1_000_000_000)?.unwrap_or(500);
    let time_limit = arguments.seconds(&TIME_LIMIT)?.unwrap_or(problem.time_limit);
    let budget = arguments.seconds(&SHRINK_TIME)?.unwrap_or(Duration::from_secs(10));
    let (seed, destinations) = (seed(arguments)?, arguments.path(&SAVE).map(pair).transpose()?);
    let missing = || Failure::Usage("stress needs your solution: --run COMMAND or --function FILE.cpp".into());
    let program = own_program(arguments, &problem)?.ok_or_else(missing)?;
    let generator = Generator::build(&project, &problem)?;

    for round in 1..=rounds {
        progress(&format!("round {round} of {rounds}"));
        let recipe = Recipe::Fresh(seed.rotate_left(32) ^ round, size_in(round, rounds));
        let sample = generator.sample(&recipe, PATIENCE)?;
        let case = generator.case(&sample.input, PATIENCE)?;
        let trial = Trial::hold(&problem, &program, &case, time_limit)?;
        if trial.passed() {
            continue;
        }

        let (first_size, mut best) = (sample.input.len(), Finding { sample, case, trial });
        // Even after Ctrl-C, the best so far is worth showing and saving.
        let finished = shrink(&mut best, &generator, &program, time_limit, budget);
        let Finding { case, trial, .. } = best;
        progress("");
        let (verdict, size) = (paint(trial.verdict.code(), false), case.input.len());
        let shrunk =
            if size < first_size { format!(", shrunk from {first_size} to {size} bytes") } else { String::new() };
        say!("{verdict} in round {round} with --seed {seed}{shrunk}");
        if let Ok(false) = finished {
            say!("Shrinking ran out of time; this is the best so far. --shrink-time allows more.");
        }
        say!("input:{}\nexpected:{}", excerpt(&case.input), excerpt(&trial.expected));
        say!("actual:{}\nwhy:{}", excerpt(&trial.run.stdout), report::reason(&trial));
        if let Some([input, output]) = destinations {
            files::create(&input, &case.input)?;
            files::create(&output, &case.expected)?;
            say!("saved {} and {}", input.display(), output.display());
        }
        return finished.and(Err(Failure::Shown));
    }
    progress("");
    let rounds = count(rounds as usize, "round");
    say!("{}", paint(&format!("no difference in {rounds} with --seed {seed}"), true));
    Ok(())
}

/// Sizes grow for seven tenths of the rounds, and the last tenth are all at the limits.
fn size_in(round: u64, rounds: u64) -> Size {
    match (round - 1) * 100 / rounds {
        done if done >= 90 || round == rounds => Size::Largest,
        done => Size::UpTo((10 + done * 9 / 7).min(100)),
    }
}

/// Where a case is to be saved. Neither file may exist.
fn pair(path: &Path) -> Result<[PathBuf; 2]> {
    files::check_destination(path)?;
    if !files::has_extension(path, "in") {
        return Err(Failure::Usage(format!("-o needs a name that ends in .in, not {}", path.display())));
    }
    let pair = [path.into(), path.with_extension("out")];
    match pair.iter().find(|path| path.symlink_metadata().is_ok()) {
        Some(path) => Err(Failure::Usage(format!("{} exists; choose another name", path.display()))),
        None => Ok(pair),
    }
}
