//! `cargo judge gen`

use super::arguments::{Command, Operands};
use super::options::{Options, SEED, SIZE};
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

fn run(options: &Options) -> Result<()> {
    let project = Project::find()?;
    let problem = project.problem(&options.names[0])?;
    let (seed, size) = (options.seed_or_new(), options.size.unwrap_or(Size::UpTo(100)));
    let generator = Generator::of_problem(&project, &problem, cargo::Profile::Quick)?;
    if problem.has_untouched_generator() {
        warn!("the generator of {} is still the template's", problem.name);
    }
    if options.seed.is_none() {
        note!("seed {seed}");
    }
    files::emit(&generator.sample(&problem, &Recipe::Fresh(seed, size), None, PATIENCE)?.input)
}
