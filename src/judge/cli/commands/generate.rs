//! `cargo judge gen`

use crate::base::{files, Backup, Result};
use crate::cli::arguments::{Command, Operands};
use crate::cli::options::{Options, FOR, SEED, SIZE};
use crate::cli::subject;
use crate::process::runner::HELPER_LIMITS;
use crate::stress::Generator;
use gridkit::local::internal::{Recipe, Size};

pub const COMMAND: Command = Command {
    name: "gen",
    operands: Operands::NameOrFile,
    summary: "Print a random input within the judge's limits",
    flags: &[SEED, SIZE, FOR],
    run,
};

fn run(options: &Options) -> Result<()> {
    let problem = subject::problem_to_print(options)?;
    let (seed, size) = (options.seed_or_new(), options.size.unwrap_or(Size::UpTo(100)));
    let _backup = Backup::of(&problem.protected)?;
    let generator = Generator::of_problem(&problem)?;
    if options.seed.is_none() {
        note!("seed {seed}");
    }
    files::emit(&generator.sample(&problem, &Recipe::Fresh(seed, size), None, HELPER_LIMITS)?.input)
}
