//! `cargo judge gen`

use super::arguments::{Arguments, Command, Operands};
use super::options::{SEED, SIZE};
use crate::base::failure::Result;
use crate::base::files;
use crate::problem::project::Project;
use crate::run::cargo;
use crate::run::process::PATIENCE;
use crate::stress::generator::Generator;
use gridkit::local::internal::{Recipe, Size};

pub const COMMAND: Command = Command {
    name: "gen",
    operands: Operands::Name,
    summary: "Print a random input within the judge's limits",
    flags: &[SEED, SIZE],
    run,
};

fn run(arguments: &Arguments) -> Result<()> {
    let project = Project::find()?;
    let problem = project.problem(&arguments.names[0])?;
    let (seed, size) = (arguments.seed()?, arguments.size()?.unwrap_or(Size::UpTo(100)));
    let generator = Generator::of_problem(&project, &problem, cargo::QUICK)?;
    if problem.has_untouched_generator() {
        warn!("the generator of {} is still the template's", problem.name);
    }
    if !arguments.has(&SEED) {
        note!("seed {seed}");
    }
    files::emit(&generator.sample(&problem, &Recipe::Fresh(seed, size), None, PATIENCE)?.input)
}
