//! Reading grids, and rows of symbols.

use super::input::{is_blank, LONGEST};
use super::value::quote_kind;
use super::{Error, Input, Result};
use crate::grid::Grid;
use std::fmt::Display;
use std::str::FromStr;

/// For each byte, the symbol that it stands for, or 0. A letter in the other case counts, if none matches exactly.
fn spellings(symbols: &[u8]) -> [u8; 256] {
    let mut table = [0; 256];
    for respell in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
        symbols.iter().filter(|byte| byte.is_ascii()).for_each(|byte| table[usize::from(respell(byte))] = *byte);
    }
    table
}

/// The symbols that `text` starts with.
fn leading<'a>(text: &'a str, table: &'a [u8; 256]) -> impl ExactSizeIterator<Item = u8> + 'a {
    let symbols = text.bytes().map(|byte| table[usize::from(byte)]);
    symbols.clone().take(symbols.take_while(|&symbol| symbol != 0).count())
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

    fn read_row(&mut self, width: usize, table: &[u8; 256], cells: &mut Vec<u8>, what: impl Display) -> Result<()> {
        self.next_row(table[usize::from(b' ')] != 0);
        // Single cells with spaces between are one row, up to the end of their line.
        let (start, is_spaced) = (cells.len(), width > 1 && self.rest().as_bytes().get(1) == Some(&b' '));
        loop {
            let before = cells.len();
            cells.extend(leading(self.rest(), table));
            self.position += cells.len() - before;
            match (self.rest().chars().next(), cells.len() - start) {
                (Some(letter), _) if !is_blank(letter) => return Err(self.wrong_symbol(letter, table)),
                (Some(blank), length) if (length < width || is_spaced) && !"\n\r".contains(blank) => self.pass_blank(),
                (_, length) if length == width => return Ok(()),
                (None, 0) => return Err(self.expected(what)),
                (_, length) => return Err(self.error(&format!("{what} has length {length}, expected {width}"))),
            }
        }
    }

    /// Passes blanks, but not a space that starts a line if spaces are cells.
    fn next_row(&mut self, has_spaces: bool) {
        let starts_line = |input: &Self| !input.text[..input.position].ends_with(|last| !"\n\r\u{feff}".contains(last));
        while self.rest().starts_with(is_blank) && !(has_spaces && self.rest().starts_with(' ') && starts_line(self)) {
            self.pass_blank();
        }
    }

    /// Its code tells `letter` from a symbol that looks the same.
    fn wrong_symbol(&self, letter: char, table: &[u8; 256]) -> Error {
        let symbols = String::from_iter((1..128).filter(|&byte| table[usize::from(byte)] == byte).map(char::from));
        self.found(format!("'{letter}' (U+{:04X}), expected one of {symbols}", u32::from(letter)))
    }

    /// A grid of any ASCII symbols. A line of exactly `width` symbols may have spaces among them.
    ///
    /// ```
    /// let grid = gridkit::Input::new("aB#\n1 2 3\n * \n").symbol_grid(3, 3)?;
    /// assert_eq!(grid.text(), b"aB#\n123\n * \n");
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn symbol_grid(&mut self, height: usize, width: usize) -> Result<Grid<u8>> {
        let [with_space, visible] = [b' ', b'!'].map(|first| spellings(&Vec::from_iter(first..=b'~')));
        let mut cells = Vec::new();
        for row in (1..=height).take_while(|_| width > 0) {
            self.next_row(true);
            let (line, after) = (self.rest().as_bytes().get(..width), self.rest().as_bytes().get(width));
            let is_printable = line.is_some_and(|line| line.iter().all(|byte| matches!(byte, b' '..=b'~')));
            let is_whole = is_printable && matches!(after, None | Some(b'\n' | b'\r' | 0x1a));
            self.read_row(width, if is_whole { &with_space } else { &visible }, &mut cells, format_args!("row {row}"))?;
        }
        Ok(Grid { height, width, cells })
    }

    /// A grid of rows like `0100`, as numbers from 0 to 9.
    pub fn digit_grid(&mut self, height: usize, width: usize) -> Result<Grid<u8>> {
        Ok(self.grid(height, width, b"0123456789")?.map(|digit| digit - b'0'))
    }

    /// A grid of numbers that fit `T`, with blanks between.
    pub fn number_grid<T: FromStr>(&mut self, height: usize, width: usize) -> Result<Grid<T>> {
        let first =
            if height > 0 && width > 1 { self.next_word().split(is_blank).next().unwrap_or_default() } else { "" };
        let is_digits = first.len() == width && first.bytes().all(|byte| byte.is_ascii_digit());
        let hint = if is_digits { "; if each digit is a cell, read the grid with `digit_grid`" } else { "" };
        let cells = self.numbers(height.saturating_mul(width), "a cell of the grid");
        Ok(Grid { height, width, cells: cells.map_err(|error| Error(error.0 + hint))? })
    }

    /// A function's only `vector<string>`: an array, or plain rows up to the end of the input.
    ///
    /// A line of single symbols with blanks between is one row.
    pub fn rows(&mut self) -> Result<Vec<String>> {
        let mut rows = Vec::new();
        self.each_row(
            |_| false,
            |_, _, row| {
                rows.push(row);
                Ok(())
            },
        )?;
        Ok(rows)
    }

    /// Like [`rows`](Self::rows), as a grid whose cells are all among `symbols`.
    ///
    /// ```
    /// for text in ["['.#.', '##.']", ".#. ##.", ". # .\n# # ."] {
    ///     assert_eq!(gridkit::Input::new(text).grid_of_rows(b".#")?.text(), b".#.\n##.\n");
    /// }
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn grid_of_rows(&mut self, symbols: &[u8]) -> Result<Grid<u8>> {
        let (table, mut grid) = (spellings(symbols), Grid::new(0, 0, 0));
        let is_quote = |mark| quote_kind(mark).is_some() && !symbols.iter().any(|&symbol| char::from(symbol) == mark);
        self.each_row(is_quote, |input, start, mut row| {
            if !row.is_ascii() {
                row.retain(|letter| letter == ' ' || !is_blank(letter));
            }
            let symbols = leading(&row, &table);
            let length = symbols.len();
            if let Some(wrong) = row[length..].chars().next() {
                input.position = start + input.text[start..].find(wrong).unwrap_or(0);
                return Err(input.wrong_symbol(wrong, &table));
            }
            grid.cells.extend(symbols);
            (grid.height, grid.width) = (grid.height + 1, if grid.height == 0 { length } else { grid.width });
            if length != grid.width {
                return Err(input.error(&format!("row {} has length {length}, expected {}", grid.height, grid.width)));
            }
            Ok(())
        })?;
        Ok(grid)
    }

    /// Gives `take` each row, and the position of its start. `also_closes` is as for `string`.
    fn each_row(
        &mut self,
        also_closes: impl Fn(char) -> bool,
        mut take: impl FnMut(&mut Self, usize, String) -> Result<()>,
    ) -> Result<()> {
        if self.next_word().starts_with(['[', '{']) {
            return self.array(|input| {
                let (start, is_quoted) = (input.position, input.rest().starts_with(|mark| quote_kind(mark).is_some()));
                let row =
                    if is_quoted { Some(input.string(&also_closes)?) } else { input.parse(&[',', ']', '}'], |_| true) };
                take(input, start, row.ok_or_else(|| input.expected("a row"))?)
            });
        }
        let mut total = 0;
        while total < LONGEST && !self.next_word().is_empty() {
            let line = self.rest_of_line().to_owned();
            // A blank with no width may stand inside a row, so only white space ends one.
            let is_one_row = line.bytes().all(|byte| byte.is_ascii_graphic())
                || line.split_whitespace().all(|word| word.trim_matches(is_blank).len() <= 1);
            let texts = if is_one_row { vec![&line[..]] } else { line.split_inclusive(char::is_whitespace).collect() };
            for text in texts {
                let (start, row) = (self.position, String::from_iter(text.split(is_blank)));
                (self.position, total) = (start + text.len(), total + text.len());
                if !row.is_empty() {
                    take(self, start, row)?;
                }
            }
        }
        if total == 0 || !self.is_finished() {
            return Err(self.expected(if total < LONGEST { "a row" } else { "at most 256 MiB of rows" }));
        }
        Ok(())
    }
}
