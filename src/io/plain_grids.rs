//! Reading a grid that needs no legend.

use super::error::Fault;
use super::{text, Input, Integer, Result};
use crate::grid::Grid;

impl Input {
    /// A grid of whole numbers that fit `T`. O(cells), and never panics.
    ///
    /// ```
    /// let grid = gridkit::Input::new("1 -2 3\n4 5 6").number_grid::<i8>(2, 3)?;
    /// assert_eq!((grid[(0, 1)], grid[(1, 0)]), (-2, 4));
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn number_grid<T: Integer>(&mut self, height: usize, width: usize) -> Result<Grid<T>> {
        let cells = self.numbers(height.saturating_mul(width), "a cell of the grid")?;
        Ok(Grid { height, width, cells })
    }

    /// A grid of any ASCII symbols, as they are written. O(cells), and never panics.
    ///
    /// A row is a word, or single symbols with blanks between. A line of exactly `width` symbols may
    /// have spaces among them.
    ///
    /// ```
    /// let grid = gridkit::Input::new("aB#\n1 2 3\n * \n").symbol_grid(3, 3)?;
    /// assert_eq!(grid.text(), b"aB#\n123\n * \n");
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn symbol_grid(&mut self, height: usize, width: usize) -> Result<Grid<u8>> {
        let mut cells = Vec::new();
        for row in (1..=height).take_while(|_| width > 0) {
            let start = cells.len();
            self.move_to_written_row();
            if is_whole_line(self.rest(), width) {
                cells.extend_from_slice(&self.rest()[..width]);
                self.position += width;
                continue;
            }
            self.next_word();
            self.read_symbols(&mut cells)?;
            let is_spaced = cells.len() == start + 1 && width > 1;
            while is_spaced && text::blank(self.rest()) > 0 {
                self.position += text::blanks(self.rest());
                self.read_symbols(&mut cells)?;
            }
            let length = cells.len() - start;
            if length != width {
                return self.fail(Fault::Row { row, length, width });
            }
        }
        Ok(Grid { height, width, cells })
    }

    /// Adds the word that starts here to `cells`.
    fn read_symbols(&mut self, cells: &mut Vec<u8>) -> Result<()> {
        let length = self.rest().iter().take_while(|byte| byte.is_ascii_graphic()).count();
        cells.extend_from_slice(&self.rest()[..length]);
        self.position += length;
        match text::is_break(self.rest()) {
            true => Ok(()),
            false => self.fail(Fault::Expected("an ASCII symbol")),
        }
    }
}

/// Whether `text` starts with a line of exactly `width` symbols and spaces.
fn is_whole_line(text: &[u8], width: usize) -> bool {
    let ends_there = text.get(width).map_or(text.len() == width, |&next| text::is_line_end(next));
    ends_there && text[..width].iter().all(|byte| matches!(byte, b' '..=b'~'))
}
