//! `cargo judge gen`

use super::{seed, size, SEED, SIZE};
use crate::arguments::{Arguments, Command};
use crate::failure::Result;
use crate::files;
use crate::generator::{Generator, PATIENCE};
use crate::project::Project;
use gridkit::local::internal::{Recipe, Size};

pub const COMMAND: Command = Command {
    name: "gen",
    operands: "NAME",
    summary: "Print a random input within the judge's limits",
    flags: &[SEED, SIZE],
    run,
};

fn run(arguments: &Arguments) -> Result<()> {
    let project = Project::find()?;
    let problem = project.problem(&arguments.names[0])?;
    let (seed, size) = (seed(arguments)?, size(arguments)?.unwrap_or(Size::UpTo(100)));
    if !arguments.has(&SEED) {
        note!("seed {seed}");
    }
    let generator = Generator::build(&project, &problem)?;
    files::emit(&generator.sample(&Recipe::Fresh(seed, size), PATIENCE)?.input)
}
