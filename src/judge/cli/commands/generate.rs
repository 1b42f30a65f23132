//! `cargo judge gen`

use crate::base::{files, Result};
use crate::cli::arguments::Arguments;
use crate::cli::command::{Action, Command};
use crate::cli::options;
use crate::cli::subject::{Operands, Subject};
use crate::process::runner::HELPER_LIMITS;
use crate::stress::Generator;
use gridkit::local::internal::{Recipe, Size};

pub const COMMAND: Command = Command { name: "gen", summary: "Print a random input within the judge's limits", read };

struct Options {
    seed: Option<u64>,
    size: Size,
    subject: Subject,
}

fn read(arguments: &mut Arguments) -> Box<dyn Action> {
    Box::new(Options {
        seed: options::seed(arguments),
        size: options::size(arguments).unwrap_or(Size::UpTo(100)),
        subject: Subject::read(arguments, Operands::NameOrFile),
    })
}

impl Action for Options {
    fn run(&self) -> Result<()> {
        let problem = self.subject.problem(&options::Overrides::default())?;
        let seed = self.seed.unwrap_or_else(options::new_seed);
        let generator = Generator::of_problem(&problem)?;
        if self.seed.is_none() {
            note!("seed {seed}");
        }
        files::emit(&generator.sample(&problem, &Recipe::Fresh(seed, self.size), None, HELPER_LIMITS)?.input)
    }
}
