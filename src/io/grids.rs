//! Reading a grid of a known size.

use super::cells::Cells;
use super::text::{is_word_end, white_space, word};
use super::{Input, Integer, Legend, Piece, Result};
use crate::grid::{Grid, Point};
#[cfg(feature = "local")]
use crate::local::explain;

impl Input {
    /// Reads a grid of a known size, and finds the pieces of `legend` on it.
    ///
    /// `G` is `Grid<u8>` or `Terrain` for the symbols, or `BitGrid` for the cells that are not ground.
    pub fn grid<G: Cells, const N: usize>(
        &mut self,
        height: usize,
        width: usize,
        legend: &Legend<N>,
    ) -> Result<(G, [Piece; N])> {
        let (mut cells, mut found) = (G::empty(), [None; N]);
        #[cfg(feature = "local")]
        let pieces = explain::Pieces::ahead(self, legend);
        for row in 0..height {
            #[cfg(feature = "local")]
            if cells.read_in_bulk(self, width, legend.terrain).is_some() {
                continue;
            }
            self.next_row(legend.terrain);
            let gap = if width > 1 && self.rest().get(1) == Some(&b' ') { white_space } else { |_: &[u8]| 0 };
            let cell = |byte, column| legend.take(byte, Point::new(row as i32, column as i32), &mut found);
            let symbols = self.row(width, gap, cell);
            #[cfg(feature = "local")]
            explain::check_row(self, legend, is_word_end(self.rest()), row, symbols.len(), width)?;
            if symbols.len() != width || !is_word_end(self.rest()) {
                return Err(self.expected("a row of the grid"));
            }
            cells.push_row(&symbols, legend.terrain);
        }
        #[cfg(feature = "local")]
        pieces.check(&found)?;
        Ok((cells, self.all_pieces(found)?))
    }

    pub(super) fn all_pieces<const N: usize>(&self, found: [Option<Piece>; N]) -> Result<[Piece; N]> {
        let pieces: Vec<Piece> = found.into_iter().flatten().collect();
        pieces.try_into().map_err(|_| self.expected("every piece on the grid"))
    }

    /// Reads a word of exactly `count` of the ASCII `symbols`, such as a line of commands.
    #[inline]
    pub fn symbols(&mut self, count: usize, symbols: &[u8], what: &str) -> Result<Vec<u8>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let legend = Legend { terrain: symbols, pieces: [] };
        self.next_word();
        let row = self.row(count, |_| 0, |byte, _| legend.symbol(byte));
        #[cfg(feature = "local")]
        explain::check_symbols(self, &legend, what, row.len(), count)?;
        if row.len() != count || !is_word_end(self.rest()) {
            return Err(self.expected(what));
        }
        Ok(row)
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
        while width > 0 && cells.len() / width < height {
            self.next_row(b" ");
            let symbols = if is_whole_line(self.rest(), width) {
                self.row(width, |_| 0, |byte, _| Some(byte))
            } else {
                let is_spaced = word(self.next_word(), b"").len() == 1 && width > 1;
                let gap = if is_spaced { white_space } else { |_: &[u8]| 0 };
                self.row(width, gap, |byte, _| byte.is_ascii_graphic().then_some(byte))
            };
            if !is_word_end(self.rest()) {
                return Err(self.expected("an ASCII symbol"));
            }
            #[cfg(feature = "local")]
            explain::check_length(self, cells.len() / width, symbols.len(), width)?;
            if symbols.len() != width {
                return Err(self.expected("a row of the grid"));
            }
            cells.extend(symbols);
        }
        Ok(Grid { height, width, cells })
    }

    /// A grid of rows like `0100`, as numbers from 0 to 9. O(cells), and never panics.
    ///
    /// ```
    /// let grid = gridkit::Input::new("0100\n0729").digit_grid(2, 4)?;
    /// assert_eq!((grid[(0, 1)], grid[(1, 3)]), (1, 9));
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn digit_grid(&mut self, height: usize, width: usize) -> Result<Grid<u8>> {
        let (digits, []): (Grid<u8>, _) = self.grid(height, width, &Legend { terrain: b"0123456789", pieces: [] })?;
        Ok(digits.map(|digit| digit - b'0'))
    }

    /// A grid of whole numbers that fit `T`, with white space between. O(cells), and never panics.
    ///
    /// ```
    /// let grid = gridkit::Input::new("1 -2 3\n4 5 6").number_grid::<i8>(2, 3)?;
    /// assert_eq!((grid[(0, 1)], grid[(1, 0)]), (-2, 4));
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn number_grid<T: Integer>(&mut self, height: usize, width: usize) -> Result<Grid<T>> {
        #[cfg(feature = "local")]
        let hint = if height > 0 && width > 1 { explain::digits_hint(self.next_word(), width) } else { "" };
        let cells = self.numbers(height.saturating_mul(width), "a cell of the grid");
        #[cfg(feature = "local")]
        let cells = cells.map_err(|error| super::Error(error.0 + hint));
        Ok(Grid { height, width, cells: cells? })
    }
}

/// Whether `text` starts with a line of exactly `width` symbols and spaces.
fn is_whole_line(text: &[u8], width: usize) -> bool {
    let ends_there = text.get(width).map_or(text.len() == width, |&next| next == b'\n');
    ends_there && text[..width].iter().all(|byte| matches!(byte, b' '..=b'~'))
}
