//! The one reader of rows.

use super::text::white_space;
use super::Input;
#[cfg(feature = "local")]
use crate::local::spelling;

/// How many bytes at the start of a text stand between two cells.
pub type Gap = fn(&[u8]) -> usize;

impl Input {
    /// Passes white space, but stops where a line starts with one of `symbols`, which may be a blank.
    #[inline]
    pub(super) fn next_row(&mut self, symbols: &[u8]) {
        let starts_line = |input: &Self| input.position == 0 || input.text[input.position - 1] == b'\n';
        while white_space(self.rest()) > 0 && !(starts_line(self) && symbols.contains(&self.rest()[0])) {
            self.pass_white_space();
        }
    }

    /// Reads cells for as long as `cell(byte, column)` takes them. The caller checks that there are `width`.
    #[inline]
    pub(super) fn row(&mut self, width: usize, gap: Gap, mut cell: impl FnMut(u8, usize) -> Option<u8>) -> Vec<u8> {
        let mut row = Vec::with_capacity(width.min(self.rest().len()));
        while let Some(&byte) = self.rest().first().filter(|&&byte| byte != b'\n') {
            match cell(byte, row.len()) {
                Some(symbol) => {
                    row.push(symbol);
                    self.position += 1;
                }
                #[cfg(feature = "local")]
                None if spelling::is_zero_width(self.rest()) && row.len() != width => self.position += 3,
                None if gap(self.rest()) > 0 => self.position += gap(self.rest()),
                None => break,
            }
        }
        row
    }
}
