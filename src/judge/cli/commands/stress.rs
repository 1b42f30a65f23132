//! `cargo judge stress`

use crate::base::text::{count, excerpt, indent};
use crate::base::{files, Failure, Result};
use crate::build::cargo;
use crate::cli::arguments::{Command, Flag, Operands};
use crate::cli::options::{number, path, time, Options, CHECKER, FOR, MEMORY_LIMIT, RUN, SEED, TIME_LIMIT, TOLERANCE};
use crate::cli::subject;
use crate::cli::terminal::{paint, progress};
use crate::process::ending;
use crate::stress::{Finding, Generator, Reference, Repeat, Search, Stress};
use crate::verdict::{explain, Referee};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "stress",
    operands: Operands::NameAndFile,
    summary: "Find the smallest input that the Rust solution, or your own FILE, gets wrong",
    flags: &[BRUTE, GENERATOR, FOR, ROUNDS, SEED, SHRINK_TIME, SAVE, TIME_LIMIT, MEMORY_LIMIT, TOLERANCE, CHECKER, RUN],
    run,
};

const BRUTE: Flag = Flag {
    name: "--brute",
    value: "FILE",
    help: "A solution that is right (default: brute.* beside it; with NAME and FILE, the Rust)",
    set: |options, text| path(&mut options.brute, text),
};
const GENERATOR: Flag = Flag {
    name: "--gen",
    value: "FILE",
    help: "Prints an input, given a seed as its argument (default: gen.* beside it)",
    set: |options, text| path(&mut options.generator, text),
};
const ROUNDS: Flag = Flag {
    name: "--rounds",
    value: "N",
    help: "Inputs to try (default: 500)",
    set: |options, text| number(text, 1..=1_000_000_000).map(|rounds| options.rounds = Some(rounds)),
};
const SHRINK_TIME: Flag = Flag {
    name: "--shrink-time",
    value: "SECONDS",
    help: "For shrinking a failing input (default: 10)",
    set: |options, text| time(&mut options.shrink_time, text),
};
const SAVE: Flag = Flag {
    name: "-o",
    value: "FILE.in",
    help: "Save the input, and its answer as FILE.out",
    set: |options, text| path(&mut options.output, text),
};

fn run(options: &Options) -> Result<()> {
    if options.names.is_empty() && options.file().is_none() && (options.brute.is_none() || options.generator.is_none())
    {
        return Err(Failure::Usage("with --run and no NAME, stress needs --brute FILE and --gen FILE".into()));
    }
    let problem = subject::problem(options)?;
    let (seed, rounds) = (options.seed_or_new(), options.rounds.unwrap_or(500));
    let budget = options.shrink_time.unwrap_or(Duration::from_secs(10));
    let destinations = options.output.as_deref().map(pair).transpose()?;

    subject::check_output(options, &problem)?;
    let referee = &Referee::new(&problem)?;
    let generator =
        &options.generator.as_deref().map_or_else(|| Generator::of_problem(&problem), Generator::of_file)?;
    let sample = &|| generator.small_input(&problem);
    let reference = &match &options.brute {
        Some(path) => Reference::of_file(path, referee, sample)?,
        None if options.own.is_some() && !options.names.is_empty() => {
            Reference::of_solver(cargo::solver(&problem, cargo::Profile::Quick)?)
        }
        None => Reference::of_brute(referee, sample)?,
    };
    let solution = &subject::program(options, referee, sample)?;
    referee.show_limits(solution);

    let stress = Stress { referee, solution, generator, reference, progress };
    let search = stress.search(seed, rounds);
    progress("");
    match search? {
        Search::Found { round, finding } => {
            shrink_and_show(&stress, *finding, budget, &format!("in round {round} with --seed {seed}"), destinations)
        }
        Search::NoOutput => Err(Failure::Check(
            "neither program printed anything in any round, so nothing was compared. \
             To have `solution` called, name its judge with --for"
                .into(),
        )),
        Search::NotRead => Err(Failure::Check(
            "neither program read its input, so nothing was compared. To have `solution` called, name its judge with --for"
                .into(),
        )),
        Search::Nothing { has_varied } => {
            if !has_varied && rounds > 1 {
                warn!("every round had the same input: the generator should use the seed, its first argument");
            }
            say!(
                "{}",
                paint(&format!("no difference in {} with --seed {seed}", count(rounds as usize, "round")), true)
            );
            Ok(())
        }
    }
}

/// Shrinks a failing input, shows it and saves it.
fn shrink_and_show(
    stress: &Stress,
    mut best: Finding,
    budget: Duration,
    place: &str,
    destinations: Option<[PathBuf; 2]>,
) -> Result<()> {
    let first_size = best.case.input.len();
    let (mut repeat, mut finished) = (stress.repeat(&best), Ok(true));
    if matches!(repeat, Ok(Repeat::Same)) {
        finished = stress.shrink(&mut best, budget);
        repeat = stress.repeat(&best);
    }
    progress("");

    // Even after Ctrl-C, the best so far is worth showing and saving.
    let Finding { sample, case, judgement } = &best;
    let size = case.input.len();
    let shrunk = if size < first_size { format!(", shrunk from {first_size} to {size} bytes") } else { String::new() };
    say!("{} {place}{shrunk}", paint(judgement.verdict.code(), false));
    match (&repeat, &finished) {
        (Ok(Repeat::OtherReference), _) => say!("The reference is at fault: it gave two answers to this input."),
        (Ok(Repeat::OtherVerdict(code)), _) => say!("This failure does not repeat: a second run gave {code}."),
        (Err(_), _) => say!("It could not be run again, so it may not repeat."),
        (_, Ok(false)) if sample.tape.draws.is_empty() => {
            say!("This is the shortest failing input that was found.");
            match stress.generator.again(stress.referee.problem, sample.seed) {
                Ok(input) if input == sample.input => say!("The generator makes it from seed {}.", sample.seed),
                Ok(_) => {
                    say!("The same seed made another input this time. Does the generator use its first argument?")
                }
                Err(_) => say!("Its seed was {}, but the generator could not be run again.", sample.seed),
            }
        }
        (_, Ok(false)) => say!("Shrinking ran out of time; this is the best so far. --shrink-time allows more."),
        _ => {}
    }
    say!("input:{}\nexpected:{}", excerpt(&case.input), excerpt(&judgement.expected));
    let why = explain::judgement(stress.referee, stress.solution, case, judgement);
    say!(
        "actual:{}\nwhy:{}",
        excerpt(&judgement.run.stdout),
        indent(&why.unwrap_or_else(|_| ending::describe(&judgement.run)))
    );
    if let Some([input, output]) = destinations {
        files::create(&input, &case.input)?;
        files::create(&output, &case.expected)?;
        say!("saved {} and {}", input.display(), output.display());
    }
    finished.and(repeat).and(Err(Failure::Shown))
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
