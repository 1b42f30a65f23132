//! Reading rows of cells.

use crate::error::Fault;
use crate::text::{self, Spelling};
use crate::{lanes, Input, Legend, Piece, Point, Result};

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
        let mut rows = Rows::<G, N>::new(self, height, width);
        while rows.row < height {
            let (lines, count) = lanes::plain_lines(self.next_word(), legend.terrain, width, height - rows.row);
            if count > 0 {
                // Lines of nothing but terrain go in at once. As after any row, the last line end stays.
                rows.cells.put_lines(lines, count, width, legend.terrain);
                rows.row += count;
                self.position += lines.len() - 1;
                self.line += count - 1;
            } else {
                let is_spaced = width > 1 && self.rest().get(1) == Some(&b' ');
                rows.read(self, legend, if is_spaced { Spelling::Spaced } else { Spelling::Word })?;
                rows.end_row(self, legend, text::is_break(self.rest()))?;
            }
        }
        rows.finish(self, legend)
    }

    /// Reads a word of exactly `count` of the ASCII `symbols`, such as a line of commands.
    pub fn symbols(&mut self, count: usize, symbols: &[u8], what: &str) -> Result<Vec<u8>> {
        let mut row = Rows::new(self, 1, count);
        if count > 0 {
            row.read(self, &Legend { terrain: symbols, pieces: [] }, Spelling::Word)?;
            if !text::is_break(self.rest()) {
                return self.fail(Fault::Symbol(symbols, &[]));
            }
        }
        match row.column {
            length if length == count => Ok(row.cells),
            length => self.fail(Fault::Symbols { what, length, count }),
        }
    }
}

/// What rows can be read into.
pub trait Cells {
    fn with_room(bytes: usize) -> Self;
    /// Adds `run`, which is all `terrain`, to the open row at `column`.
    fn put(&mut self, column: usize, run: &[u8], terrain: &[u8]);
    fn end_row(&mut self, _width: usize) {}
    /// Adds whole rows, each with its LF.
    fn put_lines(&mut self, lines: &[u8], _count: usize, width: usize, terrain: &[u8]) {
        for line in lines.chunks(width + 1) {
            self.put(0, &line[..width], terrain);
            self.end_row(width);
        }
    }
}

impl Cells for Vec<u8> {
    fn with_room(bytes: usize) -> Self {
        Self::with_capacity(bytes)
    }

    fn put(&mut self, _: usize, run: &[u8], _: &[u8]) {
        self.extend_from_slice(run);
    }
}

/// A grid with `N` pieces, while it is being read.
pub struct Rows<G, const N: usize> {
    cells: G,
    pub pieces: [Option<Piece>; N],
    /// 0 until the first row tells.
    pub width: usize,
    row: usize,
    column: usize,
    first_line: usize,
}

impl<G: Cells, const N: usize> Rows<G, N> {
    pub fn new(input: &mut Input, height: usize, width: usize) -> Self {
        input.next_word();
        // A header's promise is worth little memory until the cells arrive.
        let cells = G::with_room(height.saturating_mul(width).saturating_add(height).min(1 << 16));
        Self { cells, pieces: [None; N], width, row: 0, column: 0, first_line: input.line }
    }

    /// Adds cells to the open row for as long as they come.
    #[inline(always)]
    pub fn read(&mut self, input: &mut Input, legend: &Legend<N>, spelling: Spelling) -> Result<()> {
        let is_quoted = spelling == Spelling::Item;
        let has_escapes = is_quoted && lanes::is_among(b'\\', legend.terrain);
        loop {
            let rest = input.rest();
            let mut length = if has_escapes { 0 } else { lanes::leading(rest, legend.terrain) };
            let (odd, mut run) = (&mut [0], &rest[..length]);
            if length == 0 {
                let is_hidden = text::is_zero_width(rest) && (is_quoted || self.column != self.width);
                if is_hidden || spelling == Spelling::Spaced && text::blank(rest) > 0 {
                    input.position += text::blank(rest);
                    continue;
                }
                // A piece, a letter in the other case, or the row's end.
                length = 1 + usize::from(has_escapes && rest.starts_with(b"\\"));
                let Some((symbol, piece)) = rest.get(length - 1).and_then(|&byte| legend.find(byte)) else {
                    return Ok(());
                };
                odd[0] = symbol;
                if let Some(index) = piece {
                    let point = Point::new(self.row as i32, self.column as i32);
                    if self.pieces[index].replace(Piece { point, symbol }).is_some() {
                        return input.fail(Fault::SecondPiece(legend.pieces[index].0));
                    }
                    odd[0] = legend.terrain[0];
                }
                run = odd;
            }
            self.cells.put(self.column, run, legend.terrain);
            self.column += run.len();
            input.position += length;
            if let [b'\n' | b'\r', ..] = input.rest() {
                return Ok(());
            }
        }
    }

    /// Closes the open row. Unless it `ends_well`, it ran into an unknown character.
    pub fn end_row(&mut self, input: &Input, legend: &Legend<N>, ends_well: bool) -> Result<()> {
        let (row, length) = (self.row + 1, self.column);
        let width = if self.width == 0 { length } else { self.width };
        if !ends_well || length == 0 && !input.rest().is_empty() {
            return input.fail(Fault::Symbol(legend.terrain, &legend.pieces));
        } else if length != width {
            return input.fail(Fault::Row { row, length, width });
        }
        self.cells.end_row(width);
        (self.width, self.row, self.column) = (width, row, 0);
        Ok(())
    }

    pub fn finish(self, input: &Input, legend: &Legend<N>) -> Result<(G, [Piece; N])> {
        match self.pieces.iter().position(Option::is_none) {
            None => Ok((self.cells, self.pieces.map(Option::unwrap_or_default))),
            Some(index) => input.fail(Fault::NoPiece { line: self.first_line, piece: legend.pieces[index] }),
        }
    }
}
