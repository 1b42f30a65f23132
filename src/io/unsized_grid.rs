//! Reading a grid that does not say its size.

use crate::array::{quote, List};
use crate::error::Fault;
use crate::rows::{Cells, Rows};
use crate::text::{self, Spelling};
use crate::{lanes, Input, Legend, Piece, Result};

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
        let (mut list, mut rows) = (List::open(self), Rows::new(self, 0, 0));
        while let Some(spelling) = list.next(self)? {
            let is_item = spelling == Spelling::Item;
            let is_whole = rows.width > 0 && rows.pieces.iter().all(Option::is_some);
            if spelling == Spelling::Word && is_whole && is_remark(self.rest(), legend, rows.width) {
                break;
            }
            let opening = if is_item { quote(self.rest()) } else { 0 };
            self.position += opening;
            rows.read(self, legend, spelling)?;
            let rest = self.rest();
            let closing = if opening > 0 { quote(rest) } else { 0 };
            let ends_item = is_item && matches!(rest, [b',' | b']' | b'}', ..]);
            let stops = ends_item || text::is_break(rest);
            if opening > 0 && stops {
                return self.fail(Fault::Expected("a closing quote"));
            }
            rows.end_row(self, legend, stops || closing > 0)?;
            self.position += closing;
        }
        if rows.width == 0 {
            return Err(self.error("the board is missing, expected its rows or an array of them"));
        }
        rows.finish(self, legend)
    }
}

/// Whether `text` is something after the board, such as its answer, and not a damaged row.
fn is_remark<const N: usize>(text: &[u8], legend: &Legend<N>, width: usize) -> bool {
    !lanes::is_among(text[0], legend.terrain) && {
        let word = text::word(text, b"");
        let length = word.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        let cells = word.iter().filter(|&&byte| legend.find(byte).is_some()).count();
        let has_more_rows = || text.windows(2).any(|pair| pair[0] <= b' ' && pair[1] == legend.terrain[0]);
        length != width && 2 * cells < length && !word.starts_with("…".as_bytes()) && !has_more_rows()
    }
}
