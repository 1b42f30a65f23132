//! Reading a grid that does not say its size.

use super::cells::Cells;
use super::error::Fault;
use super::grid_reader::GridReader;
use super::list::{quote, List};
use super::text::{self, Spelling};
use super::{Input, Legend, Piece, Result};
use crate::fast::lanes;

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
    #[inline]
    pub fn board<G: Cells, const N: usize>(&mut self, legend: &Legend<N>) -> Result<(G, [Piece; N])> {
        let mut reader = GridReader::new(0, 0);
        if legend.has_blanks() && !matches!(self.look_ahead(), Some(b'[' | b'{')) {
            self.read_written_rows(&mut reader, legend)?;
        } else {
            self.read_listed_rows(&mut reader, legend)?;
        }
        if reader.width == 0 {
            return Err(self.error("the board is missing, expected its rows or an array of them"));
        }
        reader.finish(self, legend)
    }

    /// Rows in which blanks are cells.
    fn read_written_rows<G: Cells, const N: usize>(
        &mut self,
        reader: &mut GridReader<G, N>,
        legend: &Legend<N>,
    ) -> Result<()> {
        self.move_to_written_row();
        reader.note_line(self);
        while !self.rest().is_empty() {
            reader.read_row(self, legend, Spelling::Word)?;
            reader.end_row(self, legend, text::is_break(self.rest()))?;
            self.move_to_written_row();
        }
        Ok(())
    }

    #[inline]
    fn read_listed_rows<G: Cells, const N: usize>(
        &mut self,
        reader: &mut GridReader<G, N>,
        legend: &Legend<N>,
    ) -> Result<()> {
        let mut list = List::open(self);
        reader.note_line(self);
        while let Some(spelling) = list.next(self)? {
            let is_whole = reader.width > 0 && reader.pieces.iter().all(Option::is_some);
            if spelling == Spelling::Word && is_whole && is_unlike_a_row(self.rest(), legend, reader.width) {
                while self.source.is_open {
                    self.source.extend(&mut self.batch, self.line);
                }
                // With no row after it, it is a remark such as the answer, and no damaged row.
                if !has_later_row(self.rest(), legend, reader.width) {
                    break;
                }
            }
            let opening = if list.is_array() { quote(self.rest()) } else { 0 };
            self.position += opening;
            reader.read_row(self, legend, spelling)?;
            let rest = self.rest();
            let closing = if opening > 0 { quote(rest) } else { 0 };
            let stops = list.is_array() && matches!(rest, [b',' | b']' | b'}', ..]) || text::is_break(rest);
            if opening > 0 && stops {
                return self.fail(Fault::Expected("a closing quote"));
            }
            reader.end_row(self, legend, stops || closing > 0)?;
            self.position += closing;
        }
        Ok(())
    }
}

/// How many characters the word at the start of `text` has, and how many of them are cells.
fn measure<const N: usize>(text: &[u8], legend: &Legend<N>) -> (usize, usize) {
    let word = text::word(text, b"");
    let length = word.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
    (length, word.iter().filter(|&&byte| legend.find(byte).is_some()).count())
}

fn is_unlike_a_row<const N: usize>(text: &[u8], legend: &Legend<N>, width: usize) -> bool {
    if lanes::is_among(text[0], legend.terrain) || text.starts_with("…".as_bytes()) {
        return false;
    }
    let (length, cells) = measure(text, legend);
    length != width && 2 * cells < length
}

/// Whether any word of `text` after its first is a row, whole or damaged.
fn has_later_row<const N: usize>(mut text: &[u8], legend: &Legend<N>, width: usize) -> bool {
    loop {
        text = &text[text::word(text, b"").len()..];
        if text.is_empty() {
            return false;
        }
        text = &text[text::blank(text).max(1)..];
        let (length, cells) = measure(text, legend);
        let is_like_a_row = cells == length || length == width && 2 * cells > length;
        if length > 0 && (is_like_a_row || text[0] == legend.terrain[0]) {
            return true;
        }
    }
}
