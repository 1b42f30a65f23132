//! Reading a grid by its legend.

use super::cells::Cells;
use super::error::Fault;
use super::text::{self, Spelling};
use super::{Input, Legend, Piece, Result};
use crate::fast::lanes;
use crate::grid::Point;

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
        let mut reader = GridReader::<G, N>::new(height, width);
        while reader.row < height {
            if legend.has_blanks() {
                self.move_to_written_row();
            } else {
                self.next_word();
            }
            reader.note_line(self);
            let (lines, count) = lanes::plain_lines(self.rest(), legend.terrain, width, height - reader.row);
            if count > 0 {
                // Lines of nothing but terrain go in at once. As after any row, the last line end stays.
                reader.cells.put_lines(lines, count, width, legend.terrain);
                reader.row += count;
                self.position += lines.len() - 1;
                self.line += count - 1;
            } else {
                let is_spaced = width > 1 && self.rest().get(1) == Some(&b' ') && !legend.has_blanks();
                reader.read_row(self, legend, if is_spaced { Spelling::Spaced } else { Spelling::Word })?;
                reader.end_row(self, legend, text::is_break(self.rest()))?;
            }
        }
        reader.finish(self, legend)
    }

    /// Reads a word of exactly `count` of the ASCII `symbols`, such as a line of commands.
    pub fn symbols(&mut self, count: usize, symbols: &[u8], what: &str) -> Result<Vec<u8>> {
        let mut reader = GridReader::new(1, count);
        self.next_word();
        if count > 0 {
            reader.read_row(self, &Legend { terrain: symbols, pieces: [] }, Spelling::Word)?;
            if !text::is_break(self.rest()) {
                return self.fail(Fault::Symbol(symbols, &[]));
            }
        }
        match reader.column {
            length if length == count => Ok(reader.cells),
            length => self.fail(Fault::Symbols { what, length, count }),
        }
    }
}

/// A grid with `N` pieces, while it is being read.
pub struct GridReader<G, const N: usize> {
    cells: G,
    pub pieces: [Option<Piece>; N],
    /// 0 until the first row tells.
    pub width: usize,
    row: usize,
    column: usize,
    first_line: usize,
}

impl<G: Cells, const N: usize> GridReader<G, N> {
    pub fn new(height: usize, width: usize) -> Self {
        // A header's promise is worth little memory until the cells arrive.
        let cells = G::with_room(height.saturating_mul(width).saturating_add(height).min(1 << 16));
        Self { cells, pieces: [None; N], width, row: 0, column: 0, first_line: 1 }
    }

    /// Notes where the grid starts, if `input` is at its first row.
    pub fn note_line(&mut self, input: &Input) {
        if self.row == 0 {
            self.first_line = input.line;
        }
    }

    /// Adds cells to the open row for as long as they come.
    #[inline(always)]
    pub fn read_row(&mut self, input: &mut Input, legend: &Legend<N>, spelling: Spelling) -> Result<()> {
        let is_quoted = spelling == Spelling::Item;
        let has_escapes = is_quoted && lanes::is_among(b'\\', legend.terrain);
        while text::line_end(input.rest()) == 0 {
            let rest = input.rest();
            let plain = if has_escapes { 0 } else { lanes::leading(rest, legend.terrain) };
            if plain > 0 {
                self.put(&rest[..plain], legend);
                input.position += plain;
                continue;
            }
            let is_hidden = text::is_zero_width(rest) && (is_quoted || self.column != self.width);
            if is_hidden || spelling == Spelling::Spaced && text::blank(rest) > 0 {
                input.position += text::blank(rest);
                continue;
            }
            // What is left is a piece, a letter in the other case, or the row's end.
            let escape = usize::from(has_escapes && rest.starts_with(b"\\"));
            let Some((symbol, piece)) = rest.get(escape).and_then(|&byte| legend.find(byte)) else { break };
            if let Some(index) = piece {
                if self.pieces[index].is_some() {
                    return input.fail(Fault::SecondPiece(legend.pieces[index].0));
                }
                self.pieces[index] = Some(Piece { point: Point::new(self.row as i32, self.column as i32), symbol });
            }
            self.put(&[if piece.is_some() { legend.terrain[0] } else { symbol }], legend);
            input.position += escape + 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn put(&mut self, run: &[u8], legend: &Legend<N>) {
        self.cells.put(self.column, run, legend.terrain);
        self.column += run.len();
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
