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
        while white_space(self.rest()) > 0 && !(symbols.contains(&self.rest()[0]) && starts_line(self)) {
            self.pass_white_space();
        }
    }

    /// Reads cells for as long as `cell(byte, column)` takes them. The caller checks that there are `width`.
    #[inline]
    pub(super) fn row(&mut self, width: usize, gap: Gap, mut cell: impl FnMut(u8, usize) -> Option<u8>) -> Vec<u8> {
        let mut rest = self.rest();
        let mut row = Vec::with_capacity(width.min(rest.len()));
        while let Some(&byte) = rest.first().filter(|&&byte| byte != b'\n') {
            match cell(byte, row.len()) {
                Some(symbol) => {
                    row.push(symbol);
                    rest = &rest[1..];
                }
                #[cfg(feature = "local")]
                None if spelling::is_zero_width(rest) && row.len() != width => rest = &rest[3..],
                None if gap(rest) > 0 => rest = &rest[gap(rest)..],
                None => break,
            }
        }
        self.position = self.text.len() - rest.len();
        row
    }
}
