//! How the `judge` tool asks a generator for an input.

use crate::io::{Input, Output, Result, Value};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs};

/// How large an input is to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// From tiny at 1 to anything within the judge's limits at 100.
    UpTo(u64),
    /// At the judge's limits.
    Largest,
    /// Like `Largest`, with grids of this side.
    Side(usize),
}

/// The choices that made an input. The lower and the fewer they are, the simpler it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tape {
    /// Each choice, counted from its least value.
    pub draws: Vec<u64>,
    /// Which draws are the length of a list, or a side of a grid, and that length.
    pub lengths: Vec<(usize, usize)>,
}

/// Items, rows or columns to leave out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cut {
    /// The draw that says how many there are.
    pub length: usize,
    /// Which of them.
    pub items: Range<usize>,
}

/// How to make an input.
#[derive(Clone, Debug, PartialEq)]
pub enum Recipe {
    /// From a seed.
    Fresh(u64, Size),
    /// From these draws, which may have been edited.
    Replay(Vec<u64>, Cut),
}

impl Recipe {
    /// The argument that makes a problem's program read a recipe.
    pub const FLAG: &'static str = "--internal-generate";
    /// The variable that names a file with a recipe, for a generator with a `main` of its own.
    pub const VARIABLE: &'static str = "GRIDKIT_INTERNAL_RECIPE";
    /// The extension of the file beside that one, where the generator leaves its tape.
    pub const REPLY: &'static str = "tape";
}

/// The file where the tool expects the recorded draws.
pub struct Reply(PathBuf);

impl Reply {
    /// The tool's recipe. Only the first call gets it.
    pub fn requested() -> Option<(Recipe, Self)> {
        static IS_TAKEN: AtomicBool = AtomicBool::new(false);
        let path = PathBuf::from(env::var_os(Recipe::VARIABLE)?);
        let was_taken = IS_TAKEN.swap(true, Ordering::Relaxed);
        if was_taken {
            return None;
        }
        let recipe = Input::new(fs::read(&path).ok()?).value().ok()?;
        Some((recipe, Self(path.with_extension(Recipe::REPLY))))
    }

    /// Without a tape the tool just cannot shrink, and says so.
    pub fn send(&self, tape: &Tape) {
        let mut text = Output::default();
        text.value(tape);
        let _ = fs::write(&self.0, text.into_bytes());
    }
}

impl Value for Recipe {
    fn read(input: &mut Input) -> Result<Self> {
        Ok(match input.value::<Vec<u64>>()?[..] {
            [0, seed, percent] => Self::Fresh(seed, Size::UpTo(percent)),
            [1, seed] => Self::Fresh(seed, Size::Largest),
            [2, seed, side] => Self::Fresh(seed, Size::Side(side as usize)),
            [3, length, start, end, ref draws @ ..] => {
                let cut = Cut { length: length as usize, items: start as usize..end as usize };
                Self::Replay(draws.to_vec(), cut)
            }
            _ => return Err(input.error("expected a recipe")),
        })
    }

    fn write(&self, output: &mut Output) {
        output.value(&match *self {
            Self::Fresh(seed, Size::UpTo(percent)) => vec![0, seed, percent],
            Self::Fresh(seed, Size::Largest) => vec![1, seed],
            Self::Fresh(seed, Size::Side(side)) => vec![2, seed, side as u64],
            Self::Replay(ref draws, Cut { length, ref items }) => {
                [&[3, length as u64, items.start as u64, items.end as u64], &draws[..]].concat()
            }
        });
    }
}

impl Value for Tape {
    fn read(input: &mut Input) -> Result<Self> {
        let (draws, places) = (input.value()?, input.value::<Vec<_>>()?);
        Ok(Self { draws, lengths: places.into_iter().zip(input.value::<Vec<_>>()?).collect() })
    }

    fn write(&self, output: &mut Output) {
        let (places, lengths): (Vec<_>, Vec<_>) = self.lengths.iter().copied().unzip();
        output.value(&self.draws).value(&places).value(&lengths);
    }
}
