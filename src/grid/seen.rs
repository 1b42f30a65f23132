//! The states that a search has been in.

use super::{Grid, Point};
use std::collections::BTreeMap;

/// The whole grids of bits take about 16 MB at most.
const MOST_WORDS: usize = 2 << 20;

/// A point with a state, in 8 bytes however large the state is.
#[derive(Clone, Copy)]
pub(super) struct Key {
    /// Its offset in the grid.
    pub(super) cell: u32,
    /// The states are numbered as they are met.
    state: u32,
}

/// A bit for each cell in each state. A state gets a whole grid of bits when it is first met, while there is room.
pub(super) struct Seen<S> {
    height: usize,
    width: usize,
    states: Vec<S>,
    numbers: BTreeMap<S, u32>,
    /// Most moves keep the state, so the last one's number is remembered.
    last: Option<(S, u32)>,
    words_in_grid: usize,
    words: Vec<u64>,
    /// A state that came too late for a grid has only the words that it needs.
    others: BTreeMap<usize, u64>,
}

impl<S: Copy + Ord> Seen<S> {
    pub(super) fn new<T>(&Grid { height, width, .. }: &Grid<T>) -> Self {
        let (numbers, others, words_in_grid) = (BTreeMap::new(), BTreeMap::new(), height * width / 64 + 1);
        Self { height, width, states: Vec::new(), numbers, last: None, words_in_grid, words: Vec::new(), others }
    }

    #[inline]
    #[track_caller]
    pub(super) fn key(&mut self, point: Point, state: S) -> Key {
        let state = match self.last {
            Some((last, number)) if last == state => number,
            _ => self.number(state),
        };
        Key { cell: point.offset(self.height, self.width) as u32, state }
    }

    pub(super) fn state_of(&self, key: Key) -> (Point, S) {
        let width = self.width as u32;
        (Point::new((key.cell / width) as i32, (key.cell % width) as i32), self.states[key.state as usize])
    }

    /// Adds it, and says whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, key: Key) -> bool {
        let (index, bit) = self.place(key);
        let word = match self.words.get_mut(index) {
            Some(word) => word,
            None => other_word(&mut self.others, index),
        };
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    #[inline]
    pub(super) fn contains(&self, key: Key) -> bool {
        let (index, bit) = self.place(key);
        self.words.get(index).or_else(|| self.others.get(&index)).is_some_and(|word| word & bit != 0)
    }

    #[inline]
    fn place(&self, key: Key) -> (usize, u64) {
        (key.state as usize * self.words_in_grid + key.cell as usize / 64, 1 << (key.cell % 64))
    }

    #[cold]
    fn number(&mut self, state: S) -> u32 {
        let number = *self.numbers.entry(state).or_insert_with(|| {
            if self.words.len() < MOST_WORDS {
                self.words.resize(self.words.len() + self.words_in_grid, 0);
            }
            self.states.push(state);
            self.states.len() as u32 - 1
        });
        self.last = Some((state, number));
        number
    }
}

#[cold]
fn other_word(others: &mut BTreeMap<usize, u64>, index: usize) -> &mut u64 {
    others.entry(index).or_default()
}
