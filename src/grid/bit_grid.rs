//! A set of cells, one bit each.

use crate::bits::{self, window};
use crate::rows::Cells;
use crate::{lanes, Output, Point};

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
    height: usize,
    width: usize,
    // The rows end to end, with a clear gap bit before each and after the last. Thin grids
    // waste no room that way, and a shift by one cannot reach the next row.
    words: Vec<u64>,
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
    pub fn contains(&self, point: Point) -> bool {
        point.is_within(self.height, self.width) && {
            let bit = self.bit(point);
            self.words[bit / 64] >> (bit % 64) & 1 == 1
        }
    }

    /// Adds `point`, and tells whether it is new. Panics off the grid.
    pub fn insert(&mut self, point: Point) -> bool {
        assert!(point.is_within(self.height, self.width), "the point is off the grid");
        let bit = self.bit(point);
        let word = &mut self.words[bit / 64];
        let before = *word;
        *word |= 1 << (bit % 64);
        *word != before
    }

    /// One round of a breadth-first search: adds the `moves` from each point of `frontier`, and
    /// leaves those that are new in their place. Panics on a move off the grid.
    #[inline(never)]
    pub fn explore<const MOVES: usize>(&mut self, frontier: &mut Vec<Point>, moves: impl Fn(Point) -> [Point; MOVES]) {
        assert!((1..=64).contains(&MOVES), "a point has 1 to 64 moves");
        let (old, mut done) = (frontier.len(), 0);
        // No branch within a batch waits for memory, so its cache misses overlap.
        while done < old {
            let (batch, mut ends) = (&frontier[done..old.min(done + 64 / MOVES)], [Point::default(); 64]);
            for (slots, &from) in ends.chunks_exact_mut(MOVES).zip(batch) {
                slots.copy_from_slice(&moves(from));
            }
            let filled = ends[..batch.len() * MOVES].iter();
            let mut new = filled.rfold(0, |new, &end| new << 1 | u64::from(self.insert(end)));
            done += batch.len();
            while new != 0 {
                frontier.push(ends[new.trailing_zeros() as usize]);
                new &= new - 1;
            }
        }
        frontier.drain(..old);
    }

    /// The set with the four neighbours of each of its cells added.
    #[must_use]
    pub fn spread(mut self) -> Self {
        let (stride, length) = (self.width + 1, self.words.len());
        // A block at a time from a copy with margins, which spares a second grid.
        let margin = stride / 64 + 1;
        let (origin, block) = (64 * margin, margin.max(512));
        let mut old = vec![0; margin];
        for start in (0..length).step_by(block) {
            old.truncate(margin);
            old.extend_from_slice(&self.words[start..length.min(start + block + margin)]);
            old.resize(block + 2 * margin, 0);
            let new = &mut self.words[start..length.min(start + block)];
            for bit in [origin - stride, origin - 1, origin + 1, origin + stride] {
                let pairs = old[bit / 64..].windows(2);
                new.iter_mut().zip(pairs).for_each(|(word, pair)| *word |= window(pair[0], pair[1], bit % 64));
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

    /// Walls on the set's cells. Takes linear time.
    pub fn into_walls(self) -> crate::Walls {
        // Not imported, so that an export without this function leaves `Walls` out too.
        crate::Walls::from_words(self.height, self.width, self.words)
    }

    fn bit(&self, point: Point) -> usize {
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

impl Cells for BitGrid {
    fn with_room(_bytes: usize) -> Self {
        Self::new(0, 0)
    }

    fn put(&mut self, column: usize, run: &[u8], terrain: &[u8]) {
        let start = self.bit(Point::new(self.height as i32, column as i32));
        self.words.resize((start + run.len()) / 64 + 2, 0);
        bits::mark(&mut self.words, start, run, &terrain[1..]);
    }

    fn end_row(&mut self, width: usize) {
        self.height += 1;
        self.width = width;
    }
}

impl Output {
    /// Writes `set`, a row a line: the first of `symbols` outside it, and the second inside.
    pub fn bit_grid(&mut self, set: &BitGrid, symbols: [u8; 2]) {
        let eights: [_; 256] = std::array::from_fn(|bits| lanes::unpack(bits as u8, symbols));
        let mut cells = [0; 1024];
        for row in 0..set.height {
            for column in (0..set.width).step_by(cells.len()) {
                let (bit, length) =
                    (set.bit(Point::new(row as i32, column as i32)), cells.len().min(set.width - column));
                let pairs = set.words[bit / 64..].windows(2).take((length + 63) / 64);
                for (pair, cells) in pairs.zip(cells.chunks_exact_mut(64)) {
                    let bytes = window(pair[0], pair[1], bit % 64).to_le_bytes();
                    for (cells, bits) in cells.chunks_exact_mut(8).zip(bytes) {
                        cells.copy_from_slice(&eights[usize::from(bits)]);
                    }
                }
                self.text(&cells[..length]);
            }
            self.text("\n");
        }
    }
}
