//! `cargo judge stress`

use crate::base::text::{count, excerpt, indent};
use crate::base::{files, Failure, Result};
use crate::build::cargo;
use crate::cli::arguments::Arguments;
use crate::cli::command::{Action, Command};
use crate::cli::options::{self, number, seconds, Overrides};
use crate::cli::subject::{Operands, Subject};
use crate::cli::terminal::{paint, progress};
use crate::problem::Helper;
use crate::process::ending;
use crate::stress::{Finding, Generator, Reference, Repeat, Search, Stress};
use crate::verdict::{explain, Referee};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "stress",
    summary: "Find the smallest input that the Rust solution, or your own FILE, gets wrong",
    read,
};

struct Options {
    brute: Option<PathBuf>,
    generator: Option<PathBuf>,
    rounds: u64,
    seed: u64,
    shrink_time: Option<Duration>,
    output: Option<PathBuf>,
    overrides: Overrides,
    subject: Subject,
}

fn read(arguments: &mut Arguments) -> Box<dyn Action> {
    Box::new(Options {
        brute: arguments.path(
            "--brute FILE",
            "A right solution (default: STEM.brute.*, or brute.* for a NAME; with both, the Rust)",
        ),
        generator: arguments.path(
            "--gen FILE",
            "Prints an input, given a seed as its argument (default: STEM.gen.*, or gen.* for a NAME)",
        ),
        rounds: arguments.value("--rounds N", "Inputs to try (default: 500)", number(1..=1_000_000_000)).unwrap_or(500),
        seed: options::seed(arguments).unwrap_or_else(options::new_seed),
        shrink_time: arguments.value("--shrink-time SECONDS", "For shrinking a failing input (default: 10)", seconds),
        output: arguments.path("-o FILE.in", "Save the input, and the reference's answer as FILE.out"),
        overrides: Overrides::of_verdicts(arguments),
        subject: Subject::read_with_command(arguments, Operands::NameAndFile),
    })
}

impl Action for Options {
    fn run(&self) -> Result<()> {
        if self.subject.is_only_a_command() && self.generator.is_none() {
            return Err(Failure::Usage("with --run and no NAME, stress needs --gen FILE".into()));
        }
        let problem = self.subject.problem(&self.overrides)?;
        let Self { seed, rounds, .. } = *self;
        let budget = self.shrink_time.unwrap_or(Duration::from_secs(10));
        let destinations = self.output.as_deref().map(pair).transpose()?;

        let referee = &Referee::new(&problem)?;
        let generator =
            &self.generator.as_deref().map_or_else(|| Generator::of_problem(&problem), Generator::of_file)?;
        let sample = &|| generator.small_input(&problem);
        let reference = match &self.brute {
            Some(path) => Some(Reference::of_file(path, referee, sample)?),
            None if self.subject.own.is_some() && !self.subject.names.is_empty() => {
                Some(Reference::of_solver(cargo::solver(&problem, cargo::Profile::Quick)?))
            }
            None if self.subject.is_only_a_command() => None,
            None => Reference::find(referee, sample)?,
        };
        let reference = reference.as_ref();
        let solution = &self.subject.program(referee, sample)?;

        let stress = Stress { referee, solution, generator, reference, progress };
        let search = stress.search(seed, rounds);
        progress("");
        match search? {
            Search::Found { round, finding } => {
                let place = format!("in round {round} with --seed {seed}");
                shrink_and_show(&stress, *finding, budget, &place, destinations)
            }
            Search::NotCompared(cause) => {
                let advice = if problem.judge.is_known() { "" } else { ". To have `solution` called, add --for" };
                Err(Failure::Check(format!("{cause}, so nothing was tested{advice}")))
            }
            Search::Nothing { has_varied } => {
                if !has_varied && rounds > 1 {
                    warn!("every round had the same input: the generator should use the seed, its first argument");
                }
                let rounds = count(rounds as usize, "round");
                let fault = if reference.is_some() { "difference" } else { "crash or broken limit" };
                say!("{}", paint(&format!("no {fault} in {rounds} with --seed {seed}"), true));
                say_if_uncompared(&stress);
                Ok(())
            }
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
        (&Ok(Repeat::OtherVerdict(second)), _) => say!("{}", explain::second_run(judgement.verdict, second)),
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
    say!("input:{}", excerpt(&case.input));
    if stress.reference.is_some() {
        say!("expected:{}", excerpt(&judgement.expected));
    }
    let why = explain::judgement(stress.referee, stress.solution, case, judgement);
    say!(
        "actual:{}\nwhy:{}",
        excerpt(&judgement.run.stdout),
        indent(&why.unwrap_or_else(|_| ending::describe(&judgement.run)))
    );
    say_if_uncompared(stress);
    if let Some([input, output]) = destinations {
        files::create(&input, &case.input)?;
        if stress.reference.is_some() {
            files::create(&output, &case.expected)?;
            say!("saved {} and {}", input.display(), output.display());
        } else {
            say!("saved {}. Among cases, `test` stops until its answer is in {}", input.display(), output.display());
        }
    }
    finished.and(repeat).and(Err(Failure::Shown))
}

fn say_if_uncompared(stress: &Stress) {
    let problem = stress.referee.problem;
    let beside =
        problem.source.is_file().then(|| format!("as {}, or ", problem.helper_path(Helper::Brute, "*").display()));
    if stress.reference.is_none() {
        say!("No answers were compared. For that, give a right solution {}with --brute.", beside.unwrap_or_default());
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
