//! What rows of cells can be read into.

use crate::fast::{bits, BitGrid, Terrain};
use crate::grid::{Grid, Point};

/// A grid that grows as its rows arrive.
pub trait Cells {
    fn with_room(bytes: usize) -> Self;
    /// Adds `run`, which is all `terrain`, to the open row at `column`.
    fn put(&mut self, column: usize, run: &[u8], terrain: &[u8]);
    fn end_row(&mut self, _width: usize) {}
    /// Adds whole rows, each with its LF.
    fn put_lines(&mut self, lines: &[u8], _count: usize, width: usize, terrain: &[u8]) {
        for line in lines.chunks(width + 1) {
            self.put(0, &line[..width], terrain);
            self.end_row(width);
        }
    }
}

impl Cells for Vec<u8> {
    fn with_room(bytes: usize) -> Self {
        Self::with_capacity(bytes)
    }

    #[inline]
    fn put(&mut self, _column: usize, run: &[u8], _terrain: &[u8]) {
        self.extend_from_slice(run);
    }
}

impl Cells for Grid<u8> {
    fn with_room(bytes: usize) -> Self {
        Self { height: 0, width: 0, cells: Vec::with_capacity(bytes) }
    }

    #[inline]
    fn put(&mut self, _column: usize, run: &[u8], _terrain: &[u8]) {
        self.cells.extend_from_slice(run);
    }

    fn end_row(&mut self, width: usize) {
        self.height += 1;
        self.width = width;
    }
}

impl Cells for BitGrid {
    fn with_room(_bytes: usize) -> Self {
        Self::new(0, 0)
    }

    #[inline]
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

impl Cells for Terrain {
    fn with_room(bytes: usize) -> Self {
        Self::with_room(bytes)
    }

    #[inline]
    fn put(&mut self, _column: usize, run: &[u8], _terrain: &[u8]) {
        self.append(run, 0, 0);
    }

    fn end_row(&mut self, width: usize) {
        self.append(&[Self::EDGE], 1, width);
    }

    fn put_lines(&mut self, lines: &[u8], count: usize, width: usize, _terrain: &[u8]) {
        self.append(lines, count, width);
    }
}
