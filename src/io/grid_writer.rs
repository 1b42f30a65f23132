//! Writing grids.

use super::{Integer, Output};
use crate::fast::{bits, lanes, BitGrid};
use crate::grid::{Grid, Point};

impl Output {
    /// Writes a line of numbers for each row. O(cells), and never panics.
    ///
    /// ```
    /// let mut output = gridkit::Output::default();
    /// output.number_grid(&gridkit::Grid::from_rows([[1, -2], [30, 4]]));
    /// assert_eq!(output.into_bytes(), b"1 -2\n30 4\n");
    /// ```
    pub fn number_grid<T: Integer>(&mut self, grid: &Grid<T>) -> &mut Self {
        for row in grid.rows() {
            self.numbers(row.iter().copied());
        }
        self
    }

    /// Writes `set`, a row a line: the first of `symbols` outside it, and the second inside.
    pub fn bit_grid(&mut self, set: &BitGrid, symbols: [u8; 2]) {
        let eights: [_; 256] = std::array::from_fn(|bits| lanes::unpack(bits as u8, symbols));
        let mut cells = [0; 1024];
        for row in 0..set.height {
            for column in (0..set.width).step_by(cells.len()) {
                let first = set.bit(Point::new(row as i32, column as i32));
                let length = cells.len().min(set.width - column);
                for (offset, cells) in (0..length).step_by(64).zip(cells.chunks_exact_mut(64)) {
                    let bytes = bits::read(&set.words, first + offset).to_le_bytes();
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
