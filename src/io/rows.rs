//! Reading a function's only `vector<string>`: an array, or plain rows up to the end of the input.

use super::grids::{push_symbols, spellings};
use super::source::{is_blank, LONGEST};
use super::value::quote_kind;
use super::{Input, Result};
use crate::grid::Grid;

/// Whether `line` is single symbols with blanks between.
fn is_spaced(line: &str) -> bool {
    line.split_whitespace().all(|word| word.trim_matches(is_blank).len() <= 1)
}

impl Input {
    /// An array of strings, or plain rows: one a line, with the spaces inside it.
    pub fn rows(&mut self) -> Result<Vec<String>> {
        self.strings(false)
    }

    /// The plain rows of a grid may also stand on one line, or have blanks between all their cells.
    #[doc(hidden)]
    pub fn strings(&mut self, is_grid: bool) -> Result<Vec<String>> {
        let (is_array, mut rows) = (self.next_word().starts_with(['[', '{']), Vec::new());
        self.each_row(&[], is_grid, |_, _, row| {
            rows.push(row);
            Ok(())
        })?;
        if !is_array {
            let are_all_spaced = is_grid && rows.iter().all(|row| is_spaced(row));
            let has_no_width = |letter: char| is_blank(letter) && !letter.is_whitespace();
            for row in &mut rows {
                row.truncate(row.trim_end_matches(is_blank).len());
                if are_all_spaced || !row.is_ascii() {
                    row.retain(|letter| if are_all_spaced { !is_blank(letter) } else { !has_no_width(letter) });
                }
            }
        }
        Ok(rows)
    }

    /// Like [`rows`](Self::rows), as a grid whose cells are all among `symbols`. Blanks may stand between its cells or rows.
    ///
    /// ```
    /// for text in ["['.#.', '##.']", ".#. ##.", ". # .\n# # ."] {
    ///     assert_eq!(gridkit::Input::new(text).grid_of_rows(b".#")?.text(), b".#.\n##.\n");
    /// }
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn grid_of_rows(&mut self, symbols: &[u8]) -> Result<Grid<u8>> {
        let (table, mut grid) = (spellings(symbols), Grid::new(0, 0, 0));
        self.each_row(symbols, true, |input, start, row| {
            let wrong = push_symbols(&row, &table, &mut grid.cells, usize::MAX).chars().next();
            let length = grid.cells.len() - grid.height * grid.width;
            grid.height += 1;
            if grid.height == 1 {
                grid.width = length;
            }
            if wrong.is_some() || length != grid.width {
                // The error is to point at the wrong symbol, if there is one.
                let place = input.text[start..].find(|letter| Some(letter) == wrong || letter == '\n');
                input.position = start + place.unwrap_or(0);
                return Err(input.wrong_row(format_args!("row {}", grid.height), length, grid.width, &table));
            }
            Ok(())
        })?;
        Ok(grid)
    }

    /// Gives `take` each row, and a place in the line at or before its start. `symbols` is empty if any will do.
    fn each_row(
        &mut self,
        symbols: &[u8],
        is_grid: bool,
        mut take: impl FnMut(&mut Self, usize, String) -> Result<()>,
    ) -> Result<()> {
        let has_spaces = symbols.contains(&b' ');
        if self.next_row(has_spaces).trim_start_matches([' ', '\t']).starts_with(['[', '{']) {
            return self.array(|input| {
                let start = input.position;
                let row = input.row_in_array(symbols)?;
                take(input, start, row)
            });
        }
        let mut total = 0;
        while total < LONGEST && !self.next_row(has_spaces).is_empty() {
            let line = self.take_rest_of_line();
            let (is_only_line, start) = (is_grid && total == 0 && self.is_finished(), self.position - line.len());
            total += line.len();
            if is_only_line && !has_spaces && !is_spaced(&line) {
                let mut words = line.split_whitespace().filter(|word| !word.chars().all(is_blank));
                words.try_for_each(|word| take(self, start, word.into()))?;
            } else {
                take(self, start, line)?;
            }
        }
        if total == 0 || !self.is_finished() {
            self.next_word();
            return Err(self.expected(if total < LONGEST { "a row" } else { "at most 256 MiB of rows" }));
        }
        Ok(())
    }

    /// It needs no quotes. Where its `symbols` are known, any quote that is not one of them closes it.
    fn row_in_array(&mut self, symbols: &[u8]) -> Result<String> {
        let is_quote = |mark| quote_kind(mark).is_some();
        if self.rest().starts_with(is_quote) {
            self.string(|mark| {
                is_quote(mark) && !symbols.is_empty() && symbols.iter().all(|&it| char::from(it) != mark)
            })
        } else {
            self.parse(true, |_| true).ok_or_else(|| self.expected("a row"))
        }
    }
}
