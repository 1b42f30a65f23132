//! A set of cells, one bit each.

use super::bits::{self, window};
use crate::grid::Point;

/// A set of a grid's cells. Operations on the whole set take 64 cells a step.
///
/// ```
/// use gridkit::{BitGrid, Point};
///
/// let mut fire = BitGrid::new(3, 3);
/// fire.insert(Point::new(0, 0));
/// let safe = fire.spread().complement();
/// assert!(safe.contains(Point::new(1, 1)));
/// assert!(!safe.contains(Point::new(1, 0)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitGrid {
    pub(crate) height: usize,
    pub(crate) width: usize,
    // The rows end to end, with a clear gap bit before each and after the last. Thin grids
    // waste no room that way, and a shift by one cannot reach the next row.
    pub(crate) words: Vec<u64>,
}

impl BitGrid {
    /// The empty set on a grid of this size.
    pub fn new(height: usize, width: usize) -> Self {
        Self { height, width, words: bits::zeros(height * (width + 1)) }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether `point` is in the set. A point off the grid is not.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        if !point.is_within(self.height, self.width) {
            return false;
        }
        let bit = self.bit(point);
        self.words[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Adds `point`, and tells whether it is new. Panics off the grid.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, point: Point) -> bool {
        let bit = point.offset(self.height, self.width) + point.row as usize + 1;
        let word = &mut self.words[bit / 64];
        let before = *word;
        *word |= 1 << (bit % 64);
        *word != before
    }

    /// The set with the four neighbours of each of its cells added.
    #[must_use]
    pub fn spread(mut self) -> Self {
        let (stride, length) = (self.width + 1, self.words.len());
        // A block at a time from a copy with margins, so that no second grid is needed.
        let margin = stride / 64 + 1;
        let (origin, block) = (64 * margin, margin.max(512));
        let mut old = vec![0; margin];
        for start in (0..length).step_by(block) {
            old.truncate(margin);
            old.extend_from_slice(&self.words[start..length.min(start + block + margin)]);
            old.resize(block + 2 * margin, 0);
            let new = &mut self.words[start..length.min(start + block)];
            for bit in [origin - stride, origin - 1, origin + 1, origin + stride] {
                for (word, pair) in new.iter_mut().zip(old[bit / 64..].windows(2)) {
                    *word |= window(pair[0], pair[1], bit % 64);
                }
            }
            old.copy_within(block..block + margin, 0);
        }
        self.trimmed()
    }

    /// The cells that are not in the set.
    #[must_use]
    pub fn complement(mut self) -> Self {
        self.words.iter_mut().for_each(|word| *word = !*word);
        self.trimmed()
    }

    /// One round of a breadth-first search: adds the `moves` from each point of `frontier`, and
    /// leaves those that are new in their place. A step off the grid is no move.
    pub fn explore<const MOVES: usize>(&mut self, frontier: &mut Vec<Point>, moves: impl Fn(Point) -> [Point; MOVES]) {
        let old = frontier.len();
        for index in 0..old {
            for end in moves(frontier[index]) {
                if end.is_within(self.height, self.width) && !self.contains(end) {
                    self.insert(end);
                    frontier.push(end);
                }
            }
        }
        frontier.drain(..old);
    }

    #[inline]
    pub(crate) fn bit(&self, point: Point) -> usize {
        point.row as usize * (self.width + 1) + 1 + point.column as usize
    }

    /// Clears the bits that stand for no cell.
    fn trimmed(mut self) -> Self {
        let end = self.height * (self.width + 1);
        for gap in (0..end).step_by(self.width + 1) {
            self.words[gap / 64] &= !(1 << (gap % 64));
        }
        self.words[end / 64] &= (1 << (end % 64)) - 1;
        self.words[end / 64 + 1] = 0;
        self
    }
}
