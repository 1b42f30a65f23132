//! What rows of symbols can be read into.

#[cfg(feature = "local")]
use super::Input;
use crate::grid::Grid;

/// A grid that grows as its rows arrive.
pub trait Cells {
    fn empty() -> Self;

    /// Adds a row whose symbols are all of `terrain`.
    fn push_row(&mut self, row: &[u8], terrain: &[u8]);

    /// Reads and adds the next row in a faster way, if the type has one that suits this row.
    #[cfg(feature = "local")]
    fn read_in_bulk(&mut self, _input: &mut Input, _width: usize, _terrain: &[u8]) -> Option<()> {
        None
    }
}

impl Cells for Grid<u8> {
    fn empty() -> Self {
        Self { height: 0, width: 0, cells: Vec::new() }
    }

    fn push_row(&mut self, row: &[u8], _terrain: &[u8]) {
        (self.height, self.width) = (self.height + 1, row.len());
        self.cells.extend_from_slice(row);
    }
}

impl Cells for Vec<u8> {
    fn empty() -> Self {
        Self::new()
    }

    fn push_row(&mut self, row: &[u8], _terrain: &[u8]) {
        self.extend_from_slice(row);
    }
}
