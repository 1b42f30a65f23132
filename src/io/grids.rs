//! Reading a grid whose size is known.

use super::source::is_blank;
use super::{Input, Result};
use crate::grid::Grid;
use std::fmt::Display;
use std::str::FromStr;

/// For each byte, the symbol that it stands for, or 0. A letter in the other case counts, if none matches exactly.
pub(super) fn spellings(symbols: &[u8]) -> [u8; 256] {
    let mut table = [0; 256];
    for respell in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
        symbols.iter().filter(|byte| byte.is_ascii()).for_each(|byte| table[usize::from(respell(byte))] = *byte);
    }
    table
}

/// Adds the symbols that `text` starts with, and gives the rest. It passes blanks in its line until there are `enough` cells.
pub(super) fn push_symbols<'a>(mut text: &'a str, table: &[u8; 256], cells: &mut Vec<u8>, enough: usize) -> &'a str {
    loop {
        let count = text.bytes().take_while(|&byte| table[usize::from(byte)] != 0).count();
        cells.extend(text.as_bytes()[..count].iter().map(|&byte| table[usize::from(byte)]));
        match text[count..].strip_prefix(|letter| letter != '\n' && is_blank(letter)) {
            Some(after_blank) if cells.len() < enough => text = after_blank,
            _ => return &text[count..],
        }
    }
}

impl Input {
    /// A grid whose cells are all among the ASCII `symbols`. Blanks may stand between the cells of a row.
    ///
    /// If a space is a symbol, each row is a line as it is written.
    ///
    /// ```
    /// let maze = gridkit::Input::new(".#\n s .").grid(2, 2, b".#S")?;
    /// assert_eq!(maze.text(), b".#\nS.\n");
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn grid(&mut self, height: usize, width: usize, symbols: &[u8]) -> Result<Grid<u8>> {
        let (table, mut cells) = (spellings(symbols), Vec::new());
        for row in (1..=height).take_while(|_| width > 0) {
            self.read_row(width, &table, &mut cells, format_args!("row {row}"))?;
        }
        Ok(Grid { height, width, cells })
    }

    /// One row as for [`grid`](Self::grid), such as a line of commands.
    pub fn symbols(&mut self, count: usize, symbols: &[u8], what: &str) -> Result<Vec<u8>> {
        let mut row = Vec::new();
        if count > 0 {
            self.read_row(count, &spellings(symbols), &mut row, what)?;
        }
        Ok(row)
    }

    /// A grid of any ASCII symbols. A line of exactly `width` symbols may have spaces among them.
    ///
    /// ```
    /// let grid = gridkit::Input::new("aB#\n1 2 3\n * \n").symbol_grid(3, 3)?;
    /// assert_eq!(grid.text(), b"aB#\n123\n * \n");
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn symbol_grid(&mut self, height: usize, width: usize) -> Result<Grid<u8>> {
        let from = |first: usize| std::array::from_fn(|byte| if (first..127).contains(&byte) { byte as u8 } else { 0 });
        let [with_space, visible] = [b' ', b'!'].map(|first| from(first.into()));
        let mut cells = Vec::new();
        for row in (1..=height).take_while(|_| width > 0) {
            let rest = self.next_row(true).as_bytes();
            let is_whole =
                rest.get(width) == Some(&b'\n') && rest[..width].iter().all(|byte| matches!(byte, b' '..=b'~'));
            self.read_row(width, if is_whole { &with_space } else { &visible }, &mut cells, format_args!("row {row}"))?;
        }
        Ok(Grid { height, width, cells })
    }

    /// A grid of rows like `0100`, as numbers from 0 to 9.
    pub fn digit_grid(&mut self, height: usize, width: usize) -> Result<Grid<u8>> {
        let mut grid = self.grid(height, width, b"0123456789")?;
        grid.cells.iter_mut().for_each(|digit| *digit -= b'0');
        Ok(grid)
    }

    /// A grid of numbers that fit `T`, with blanks between.
    pub fn number_grid<T: FromStr>(&mut self, height: usize, width: usize) -> Result<Grid<T>> {
        let count = height.saturating_mul(width);
        #[cfg(feature = "local")]
        let advice = self.advice_on_digits(count, width);
        let cells = self.numbers(count, "a cell of the grid");
        #[cfg(feature = "local")]
        let cells = cells.map_err(|error| super::Error(error.0 + advice));
        Ok(Grid { height, width, cells: cells? })
    }

    fn read_row(&mut self, width: usize, table: &[u8; 256], cells: &mut Vec<u8>, what: impl Display) -> Result<()> {
        self.next_row(table[usize::from(b' ')] != 0);
        // Single cells with spaces between are one row, up to the end of their line.
        let is_spaced = width > 1 && self.rest().as_bytes().get(1) == Some(&b' ');
        let start = cells.len();
        let enough = if is_spaced { usize::MAX } else { start.saturating_add(width) };
        self.position = self.text.len() - push_symbols(self.rest(), table, cells, enough).len();
        if cells.len() - start != width || self.rest().starts_with(|letter| !is_blank(letter)) {
            return Err(self.wrong_row(what, cells.len() - start, width, table));
        }
        Ok(())
    }
}
