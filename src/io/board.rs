//! Reading a grid that does not say its size.

use super::cells::Cells;
use super::list::{quote, List, Spelling};
use super::rows::Gap;
use super::text::{is_word_end, white_space, word};
use super::{Input, Legend, Piece, Result};
use crate::grid::Point;
#[cfg(feature = "local")]
use crate::local::explain;

impl Input {
    /// Like [`grid`](Self::grid), for a grid that does not say its size.
    ///
    /// That is an array of strings, or plain rows up to the end of the input. A line of single
    /// cells with spaces between is one row.
    ///
    /// ```
    /// use gridkit::{Grid, Input, Legend};
    ///
    /// let legend = Legend { terrain: b".#", pieces: [] };
    /// for text in ["['.#.', '##.']", ".#. ##.", ". # .\n# # ."] {
    ///     let (board, []): (Grid<u8>, _) = Input::new(text).board(&legend)?;
    ///     assert_eq!((board.height(), board.width()), (2, 3));
    /// }
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn board<G: Cells, const N: usize>(&mut self, legend: &Legend<N>) -> Result<(G, [Piece; N])> {
        let (mut cells, mut found) = (G::empty(), [None; N]);
        let (mut height, mut width) = (0, 0);
        #[cfg(feature = "local")]
        let pieces = explain::Pieces::ahead(self, legend);
        let mut list = List::open(self);
        while let Some(spelling) = list.next(self, legend.terrain)? {
            let is_whole = height > 0 && !found.contains(&None);
            if spelling == Spelling::Word && is_whole && is_unlike_a_row(self.rest(), legend, width) {
                while self.read_ahead(self.line) > 0 {}
                // With no row after it, it is a remark such as the answer, and no damaged row.
                if !has_later_row(self.rest(), legend, width) {
                    break;
                }
            }
            let symbols = self.board_row(legend, spelling, height, width, &mut found)?;
            cells.push_row(&symbols, legend.terrain);
            (height, width) = (height + 1, symbols.len());
            #[cfg(feature = "local")]
            while spelling == Spelling::Word && cells.read_in_bulk(self, width, legend.terrain).is_some() {
                height += 1;
            }
        }
        if height == 0 {
            return Err(self.error("the board is missing, expected its rows or an array of them"));
        }
        #[cfg(feature = "local")]
        pieces.check(&found)?;
        Ok((cells, self.all_pieces(found)?))
    }

    /// Reads a row, with any quotes around it. `width` is 0 for the first, which may have any length.
    fn board_row<const N: usize>(
        &mut self,
        legend: &Legend<N>,
        spelling: Spelling,
        row: usize,
        width: usize,
        found: &mut [Option<Piece>; N],
    ) -> Result<Vec<u8>> {
        let is_item = spelling == Spelling::Item;
        let opening = if is_item { quote(self.rest()) } else { 0 };
        self.position += opening;

        // In an array, a cell that is a backslash is written as two.
        let (has_escapes, mut is_escape) = (is_item && legend.terrain.contains(&b'\\'), false);
        let gap: Gap = match spelling {
            Spelling::Spaced => white_space,
            Spelling::Item if has_escapes => |text| usize::from(text[0] == b'\\'),
            Spelling::Item | Spelling::Word => |_| 0,
        };
        let symbols = self.row(if is_item { usize::MAX } else { width }, gap, |byte, column| {
            is_escape = has_escapes && byte == b'\\' && !is_escape;
            legend.take(byte, Point::new(row as i32, column as i32), found).filter(|_| !is_escape)
        });

        let width = if width == 0 { symbols.len() } else { width };
        let closing = if opening > 0 { quote(self.rest()) } else { 0 };
        let is_at_end = is_word_end(self.rest()) || is_item && matches!(self.rest(), [b',' | b']' | b'}', ..]);
        if opening > 0 && is_at_end {
            return Err(self.expected("a closing quote"));
        }
        #[cfg(feature = "local")]
        explain::check_row(self, legend, is_at_end || closing > 0, row, symbols.len(), width)?;
        if symbols.is_empty() || symbols.len() != width || !(is_at_end || closing > 0) {
            return Err(self.expected("a row of the board"));
        }
        self.position += closing;
        Ok(symbols)
    }
}

/// How many characters the word at the start of `text` has, and how many of them are cells.
fn measure<const N: usize>(text: &[u8], legend: &Legend<N>) -> (usize, usize) {
    let word = word(text, b"");
    let length = word.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
    (length, word.iter().filter(|&&byte| legend.symbol(byte).is_some()).count())
}

fn is_unlike_a_row<const N: usize>(text: &[u8], legend: &Legend<N>, width: usize) -> bool {
    if legend.terrain.contains(&text[0]) || text.starts_with("…".as_bytes()) {
        return false;
    }
    let (length, cells) = measure(text, legend);
    length != width && 2 * cells < length
}

/// Whether any word of `text` after its first is a row, whole or damaged.
fn has_later_row<const N: usize>(mut text: &[u8], legend: &Legend<N>, width: usize) -> bool {
    loop {
        text = &text[word(text, b"").len()..];
        if text.is_empty() {
            return false;
        }
        text = &text[white_space(text)..];
        let (length, cells) = measure(text, legend);
        let is_like_a_row = cells == length || length == width && 2 * cells > length;
        if length > 0 && (is_like_a_row || text[0] == legend.terrain[0]) {
            return true;
        }
    }
}
