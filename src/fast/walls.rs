//! The first blocked cell in a direction.

use super::bits::{self, window};
use super::BitGrid;
use crate::grid::{Direction, Point};

/// Blocked cells, kept so that the nearest one in any direction is a few word operations away.
///
/// ```
/// use gridkit::{BitGrid, Direction, Point};
///
/// let (start, rock) = (Point::new(0, 0), Point::new(0, 900));
/// let mut rocks = BitGrid::new(1, 1000);
/// rocks.insert(rock);
///
/// let mut walls = rocks.into_walls();
/// assert_eq!(walls.first_blocked(start, Direction::Right), rock);
/// walls.remove(rock);
/// assert_eq!(walls.first_blocked(start, Direction::Right), Point::new(0, 1000));
/// ```
#[derive(Clone, Debug)]
pub struct Walls {
    height: usize,
    width: usize,
    // Laid out as in a `BitGrid`, with the gap bits set: they are the edges.
    by_row: BitTree,
    by_column: BitTree,
}

impl BitGrid {
    /// Walls on the set's cells. Takes linear time.
    pub fn into_walls(self) -> Walls {
        Walls::from_words(self.height, self.width, self.words)
    }
}

impl Walls {
    /// `words` are laid out as those of a `BitGrid`.
    pub(super) fn from_words(height: usize, width: usize, words: Vec<u64>) -> Self {
        let mut by_column = bits::zeros(width * (height + 1));
        for top in (0..height).step_by(64) {
            for left in (0..width).step_by(64) {
                let mut block = [0; 64];
                for (row, line) in (top..height).zip(&mut block) {
                    *line = bits::read(&words, row * (width + 1) + 1 + left);
                }
                bits::transpose(&mut block);
                for (column, line) in (left..width).zip(block) {
                    bits::add(&mut by_column, column * (height + 1) + 1 + top, line);
                }
            }
        }
        let with_edges = |mut words: Vec<u64>, lines: usize, length: usize| {
            (0..lines + 1).for_each(|line| bits::add(&mut words, line * (length + 1), 1));
            BitTree::new(words)
        };
        let by_row = with_edges(words, height, width);
        Self { height, width, by_row, by_column: with_edges(by_column, width, height) }
    }

    /// The first wall beyond `from` in `direction`, or else the first point off the grid.
    ///
    /// Takes O(log₆₄ cells). Panics if `from` is off the grid.
    #[inline(always)]
    pub fn first_blocked(&self, from: Point, direction: Direction) -> Point {
        let (in_row, in_column) = self.bits(from);
        let steps = match direction {
            Direction::Up => self.by_column.steps_back(in_column),
            Direction::Down => self.by_column.steps_on(in_column),
            Direction::Left => self.by_row.steps_back(in_row),
            Direction::Right => self.by_row.steps_on(in_row),
        };
        from.moved(direction, steps as i32)
    }

    /// Takes away the wall at `point`, if any. Panics off the grid.
    #[inline]
    pub fn remove(&mut self, point: Point) {
        let (in_row, in_column) = self.bits(point);
        self.by_row.remove(in_row);
        self.by_column.remove(in_column);
    }

    #[inline]
    fn bits(&self, point: Point) -> (usize, usize) {
        let (row, column) = (point.row as usize, point.column as usize);
        (point.offset(self.height, self.width) + row + 1, column * (self.height + 1) + 1 + row)
    }
}

/// Bits that can be searched both ways. The edges are set, so every search finds a set bit.
#[derive(Clone, Debug)]
struct BitTree {
    words: Vec<u64>,
    // Which words are not zero. A short row has no summary, and is scanned.
    summary: Option<Box<BitTree>>,
}

impl BitTree {
    fn new(words: Vec<u64>) -> Self {
        let occupied = |words: &[u64]| words.iter().rfold(0, |bits, &word| bits << 1 | u64::from(word != 0));
        let summarize = || Box::new(Self::new(words.chunks(64).map(occupied).collect()));
        Self { summary: (words.len() > 16).then(summarize), words }
    }

    #[inline]
    fn steps_on(&self, bit: usize) -> usize {
        match self.around(bit).1 & !1 {
            0 => self.after(bit) - bit,
            near => near.trailing_zeros() as usize,
        }
    }

    #[inline]
    fn steps_back(&self, bit: usize) -> usize {
        match self.around(bit).0 {
            0 => bit - self.before(bit),
            near => near.leading_zeros() as usize + 1,
        }
    }

    /// The 64 bits below `bit` and the 64 from it on. Nothing near either end.
    #[inline]
    fn around(&self, bit: usize) -> (u64, u64) {
        match self.words.get((bit / 64).wrapping_sub(1)..bit / 64 + 2) {
            Some(&[low, own, high]) => (window(low, own, bit % 64), window(own, high, bit % 64)),
            _ => (0, 0),
        }
    }

    #[cold]
    fn after(&self, bit: usize) -> usize {
        let (mut index, mut word) = (bit / 64, self.words[bit / 64] & (!1 << (bit % 64)));
        while word == 0 {
            index = self.summary.as_ref().map_or(index + 1, |summary| summary.after(index));
            word = self.words[index];
        }
        index * 64 + word.trailing_zeros() as usize
    }

    #[cold]
    fn before(&self, bit: usize) -> usize {
        let (mut index, mut word) = (bit / 64, self.words[bit / 64] & !(!0 << (bit % 64)));
        while word == 0 {
            index = self.summary.as_ref().map_or(index - 1, |summary| summary.before(index));
            word = self.words[index];
        }
        index * 64 + word.ilog2() as usize
    }

    #[inline]
    fn remove(&mut self, bit: usize) {
        self.words[bit / 64] &= !(1 << (bit % 64));
        if let (0, Some(summary)) = (self.words[bit / 64], &mut self.summary) {
            summary.remove(bit / 64);
        }
    }
}
