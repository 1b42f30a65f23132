//! Reading and writing the fast grids, many cells at a time.

use super::{bits, lanes, BitGrid, Terrain};
use crate::grid::Point;
use crate::io::cells::Cells;
#[cfg(feature = "local")]
use crate::io::Input;
use crate::io::Output;

impl Cells for BitGrid {
    fn empty() -> Self {
        Self::new(0, 0)
    }

    #[inline]
    fn push_row(&mut self, row: &[u8], terrain: &[u8]) {
        self.width = row.len();
        let start = self.bit(Point::new(self.height as i32, 0));
        self.words.resize((start + row.len()) / 64 + 2, 0);
        bits::mark(&mut self.words, start, row, &terrain[1..]);
        self.height += 1;
    }

    #[cfg(feature = "local")]
    #[inline]
    fn read_in_bulk(&mut self, input: &mut Input, width: usize, terrain: &[u8]) -> Option<()> {
        plain_row(input, width, terrain).map(|row| self.push_row(row, terrain))
    }
}

impl Cells for Terrain {
    fn empty() -> Self {
        Self::without_rows()
    }

    #[inline]
    fn push_row(&mut self, row: &[u8], _terrain: &[u8]) {
        self.append(row);
    }

    #[cfg(feature = "local")]
    #[inline]
    fn read_in_bulk(&mut self, input: &mut Input, width: usize, terrain: &[u8]) -> Option<()> {
        plain_row(input, width, terrain).map(|row| self.append(row))
    }
}

/// Passes the next line, if it has arrived and is `width` symbols of `terrain` and nothing else.
#[cfg(feature = "local")]
#[inline(always)]
fn plain_row<'a>(input: &'a mut Input, width: usize, terrain: &[u8]) -> Option<&'a [u8]> {
    let next = input.text[input.position..].strip_prefix(b"\n")?;
    if width == 0 || next.get(width) != Some(&b'\n') || !lanes::are_among(&next[..width], terrain) {
        return None;
    }
    input.position += 1 + width;
    input.line += 1;
    Some(&next[..width])
}

impl Output {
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
