//! The states that a search has been in.

use super::{Grid, Point};
use std::collections::btree_map::{BTreeMap, Entry};

/// The whole grids of bits take about 16 MB at most.
const MOST_WORDS: usize = 2 << 20;

/// A bit for each cell in each state. A state gets a whole grid of bits when it is first met, while there is room.
pub(super) struct Seen<S> {
    height: usize,
    width: usize,
    words: Vec<u64>,
    /// Where in `words` each state's grid starts.
    starts: BTreeMap<S, usize>,
    /// Most moves keep the state, so the last one's start is remembered.
    last: Option<(S, usize)>,
    /// A state that came too late for a grid has only the words that it needs.
    others: BTreeMap<(S, usize), u64>,
}

impl<S: Copy + Ord> Seen<S> {
    pub(super) fn new<T>(grid: &Grid<T>) -> Self {
        let (height, width) = (grid.height, grid.width);
        Self { height, width, words: Vec::new(), starts: BTreeMap::new(), last: None, others: BTreeMap::new() }
    }

    /// Adds a state, and says whether it is new.
    #[inline]
    #[track_caller]
    pub(super) fn insert(&mut self, point: Point, state: S) -> bool {
        let cell = point.offset(self.height, self.width);
        let word = match self.last {
            Some((last, start)) if last == state => &mut self.words[start + cell / 64],
            _ => self.switch_to(state, cell / 64),
        };
        let is_new = *word >> (cell % 64) & 1 == 0;
        *word |= 1 << (cell % 64);
        is_new
    }

    #[inline]
    #[track_caller]
    pub(super) fn contains(&self, point: Point, state: S) -> bool {
        let cell = point.offset(self.height, self.width);
        let remembered = self.last.filter(|&(last, _)| last == state).map(|(_, start)| start);
        let word = match remembered.or_else(|| self.starts.get(&state).copied()) {
            Some(start) => self.words[start + cell / 64],
            None => self.others.get(&(state, cell / 64)).copied().unwrap_or(0),
        };
        word >> (cell % 64) & 1 == 1
    }

    /// Finds or makes the grid of `state`, and gives its word at `index`.
    #[cold]
    fn switch_to(&mut self, state: S, index: usize) -> &mut u64 {
        let start = match self.starts.entry(state) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(_) if self.words.len() >= MOST_WORDS => {
                return self.others.entry((state, index)).or_default()
            }
            Entry::Vacant(new) => {
                let start = *new.insert(self.words.len());
                self.words.resize(start + self.height * self.width / 64 + 1, 0);
                start
            }
        };
        self.last = Some((state, start));
        &mut self.words[start + index]
    }
}
