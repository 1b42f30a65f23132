//! What only your own machine needs: `--help`, `--trace`, random inputs, forgiving input and explained errors.
//!
//! It stands behind the `local` feature, which exports leave out.

pub(crate) mod bounds;
pub(crate) mod explain;
pub(crate) mod leftover;
mod random;
mod recipe;
mod screen;
pub(crate) mod spelling;
pub(crate) mod stdin;

pub use random::Random;
pub use screen::Screen;

/// What the `judge` tool shares with the library. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use super::recipe::{Cut, Recipe, Size, Tape};
    pub use super::screen::shows_colour;
    pub use super::spelling::plain_spellings;

    pub fn is_blank(letter: char) -> bool {
        letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a')
    }

    pub fn quote_kind(mark: char) -> Option<char> {
        match mark {
            '"' | '\'' | '`' => Some(mark),
            '‘'..='‛' | '′' => Some('‘'),
            '“'..='‟' | '″' => Some('“'),
            _ => None,
        }
    }

    /// How `--help` starts, after the program's name.
    pub const USAGE: &str = "[--trace] < FILE";
}

use crate::io::streams::fail;
use crate::io::{Input, Output, Result};
use crate::solver::Solver;
use internal::USAGE;
use recipe::Recipe;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::exit;

/// A problem's help, generator and pictures, for local use.
pub struct Tools<Case> {
    /// The input format, for `--help`.
    pub format: &'static str,
    /// A small input, for `--help`.
    pub example: &'static str,
    /// Writes a random input within the judge's limits.
    pub generate: fn(&mut Random, &mut Output),
    /// Draws how a case is solved, for `--trace`.
    pub trace: fn(&Case, &mut Screen),
}

impl<Case> Tools<Case> {
    /// Does what the program's arguments ask, and exits. Returns only if there are none.
    pub fn serve(&self, solver: Solver<impl Fn(&mut Input) -> Result<Case>, impl Fn(Case, &mut Output)>) {
        // The code that needs no `Case` is in its own function, so that it is not compiled again for each problem.
        if let Some(mut screen) = follow_arguments(self.format, self.example, self.generate) {
            (solver.runner)(&mut |input, output| {
                let case = (solver.read)(input)?;
                (self.trace)(&case, &mut screen);
                (solver.answer)(case, output);
                Ok(())
            });
            exit(0);
        }
    }
}

/// Exits after anything but a run on standard input. Gives a screen if that run is to be traced.
fn follow_arguments(format: &str, example: &str, generate: fn(&mut Random, &mut Output)) -> Option<Screen> {
    let mut arguments = std::env::args_os();
    let program = PathBuf::from(arguments.next().unwrap_or_default());
    let arguments: Vec<_> = arguments.map(|word| word.to_string_lossy().into_owned()).collect();
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    let has = |flag| arguments.iter().any(|word| word == flag);

    let known = ["-h", "--help", "--trace", Recipe::FLAG];
    if let Some(word) = arguments.iter().find(|word| !known.contains(&word.as_str())) {
        say(format!("error: unknown argument {word:?}; the input goes to standard input"));
        say(format!("Usage: {name} [--trace | --help] < FILE"));
        exit(2);
    } else if has("-h") || has("--help") {
        Output::stdout().text(help(&name, format, example)).flush();
        exit(0);
    } else if has(Recipe::FLAG) {
        follow_recipe(generate);
        exit(0);
    }
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        say(format!("Type or paste the input. If no answer comes after its last line, press {keys}."));
    }
    has("--trace").then(Screen::new)
}

fn help(name: &str, format: &str, example: &str) -> String {
    let indent = |text: &str| text.lines().fold(String::new(), |all, line| all + "  " + line + "\n");
    let (format, example) = (indent(format), indent(example));
    format!(
        "Usage: {name} {USAGE}\n\nInput:\n{format}\nExample:\n{example}\nOptions:\n  \
         --trace     Draw each step on standard error\n  \
         -h, --help  Show this help\n"
    )
}

/// Reads a recipe, and prints the draws behind its input on one line, and then the input.
fn follow_recipe(generate: fn(&mut Random, &mut Output)) {
    let recipe = Input::stdin().value().unwrap_or_else(|error| fail(error));
    let (mut random, mut input) = (Random::following(recipe), Output::default());
    generate(&mut random, &mut input);
    Output::stdout().value(random.tape()).text("\n").text(input.into_bytes()).flush();
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
