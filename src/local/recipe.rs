//! How the `judge` tool asks a generator for an input.

use crate::io::{Input, Output};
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
    /// The variable that names a file with a recipe.
    pub const VARIABLE: &'static str = "GRIDKIT_INTERNAL_RECIPE";
    /// The extension of the file beside that one, where the generator leaves its tape.
    pub const REPLY: &'static str = "tape";

    /// Reads a kind, and its numbers. The tool writes them.
    fn parse(text: Vec<u8>) -> Option<Self> {
        Some(match Input::new(text).value::<Vec<u64>>().ok()?[..] {
            [0, seed, percent] => Self::Fresh(seed, Size::UpTo(percent)),
            [1, seed] => Self::Fresh(seed, Size::Largest),
            [2, seed, side] => Self::Fresh(seed, Size::Side(side as usize)),
            [3, length, start, end, ref draws @ ..] => {
                Self::Replay(draws.to_vec(), Cut { length: length as usize, items: start as usize..end as usize })
            }
            _ => return None,
        })
    }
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
        let recipe = Recipe::parse(fs::read(&path).ok()?)?;
        Some((recipe, Self(path.with_extension(Recipe::REPLY))))
    }

    /// Without a tape the tool just cannot shrink, and says so.
    pub fn send(&self, tape: &Tape) {
        let mut text = Output::default();
        text.numbers(&tape.draws).numbers(tape.lengths.iter().flat_map(|&(place, count)| [place, count]));
        let _ = fs::write(&self.0, text.into_bytes());
    }
}
