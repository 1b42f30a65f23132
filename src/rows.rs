//! Reading rows of cells.

use crate::{lanes, text, Error, Input, Legend, Piece, Point, Result};

impl Input {
    /// Reads a grid of a known size, and finds the pieces of `legend` on it.
    ///
    /// `G` is `Grid<u8>` or `Terrain` for the symbols, or `BitGrid` for the cells that are not ground.
    #[inline(always)]
    pub fn grid<G: Cells, const PIECES: usize>(
        &mut self,
        height: usize,
        width: usize,
        legend: &Legend<PIECES>,
    ) -> Result<(G, [Piece; PIECES])> {
        let mut rows = Rows::new(self, height.saturating_mul(width + 1));
        while rows.row < height {
            if self.next_word().is_empty() {
                let what = || format!("row {} of {height}", rows.row + 1);
                return Err(Error::new(|| self.missing(&what(), &cells(width))));
            }
            if rows.read_plain_lines(self, legend.terrain, height, width) {
                continue;
            }
            rows.read(self, legend, false)?;
            rows.end_row(self, legend, width, text::is_break(self.rest()))?;
        }
        rows.finish(legend)
    }

    /// Reads a word of exactly `count` of the ASCII `symbols`, such as a line of commands.
    #[inline(always)]
    pub fn symbols(&mut self, count: usize, symbols: &[u8], what: &str) -> Result<Vec<u8>> {
        let (legend, mut row) = (Legend { terrain: symbols, pieces: [] }, Rows::new(self, count));
        if count > 0 {
            if self.next_word().is_empty() {
                let expected = move || format!("{count} of {}", legend.choices());
                return Err(Error::new(|| self.missing(what, &expected())));
            }
            row.read(self, &legend, false)?;
            if !text::is_break(self.rest()) {
                return Err(self.unexpected(move || legend.choices()));
            }
        }
        let (line, length) = (self.line, row.column);
        let wrong = || format!("line {line}: {what} has length {length}, expected {count}");
        (length == count).then_some(row.cells).ok_or_else(|| Error::new(wrong))
    }
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

/// What rows can be read into.
pub trait Cells {
    fn with_room(bytes: usize) -> Self;
    /// Adds `run`, which is all `terrain`, to the open row at `column`.
    fn put(&mut self, column: usize, run: &[u8], terrain: &[u8]);
    fn end_row(&mut self, _width: usize) {}
    /// Adds whole rows, each with its LF.
    #[inline(always)]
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

    fn put(&mut self, _column: usize, run: &[u8], _terrain: &[u8]) {
        self.extend_from_slice(run);
    }
}

/// A grid while it is being read.
pub struct Rows<G, const PIECES: usize> {
    cells: G,
    pub pieces: [Option<Piece>; PIECES],
    pub row: usize,
    pub column: usize,
    first_line: usize,
}

impl<G: Cells, const PIECES: usize> Rows<G, PIECES> {
    pub fn new(input: &mut Input, promised: usize) -> Self {
        // A header's promise is worth little memory until the cells arrive.
        let cells = G::with_room(promised.min(1 << 16));
        input.next_word();
        Self { cells, pieces: [None; PIECES], row: 0, column: 0, first_line: input.line }
    }

    /// The quick way: takes the next lines that are nothing but a row of `terrain`, if any.
    #[inline(always)]
    fn read_plain_lines(&mut self, input: &mut Input, terrain: &[u8], height: usize, width: usize) -> bool {
        let (lines, count) = lanes::lines(input.rest(), terrain, width, height - self.row);
        if count > 0 {
            self.cells.put_lines(lines, count, width, terrain);
            self.row += count;
            // The last line end is left, as it is after any other row.
            input.position += lines.len() - 1;
            input.line += count - 1;
        }
        count > 0
    }

    /// Adds cells to the open row for as long as they come.
    #[inline(always)]
    pub fn read(&mut self, input: &mut Input, legend: &Legend<PIECES>, quoted: bool) -> Result<()> {
        let terrain = legend.terrain;
        let has_escapes = quoted && lanes::is_among(b'\\', terrain);
        loop {
            let rest = input.rest();
            let mut length = if has_escapes { 0 } else { lanes::leading(rest, terrain) };
            let (odd, mut run) = (&mut [0], &rest[..length]);
            if length == 0 {
                if text::is_zero_width(rest) && (quoted || !text::is_break(&rest[3..])) {
                    input.position += 3;
                    continue;
                }
                length = 1 + usize::from(has_escapes && rest.starts_with(b"\\"));
                let Some(symbol) = self.odd_cell(input, *legend, length - 1)? else {
                    return Ok(());
                };
                odd[0] = symbol;
                run = odd;
            }
            self.cells.put(self.column, run, terrain);
            self.column += run.len();
            input.position += length;
            if let [b'\n' | b'\r', ..] = input.rest() {
                return Ok(());
            }
        }
    }

    /// The terrain for a piece, or for a letter in the other case, `ahead` bytes on.
    fn odd_cell(&mut self, input: &Input, legend: Legend<PIECES>, ahead: usize) -> Result<Option<u8>> {
        match input.rest().get(ahead).and_then(|&byte| legend.find(byte)) {
            Some((symbol, Some(index))) => {
                let point = Point::new(self.row as i32, self.column as i32);
                let twice = || format!("found a second {}, expected one", legend.pieces[index].0);
                match self.pieces[index].replace(Piece { point, symbol }) {
                    None => Ok(Some(legend.terrain[0])),
                    Some(_) => Err(input.error_here(twice)),
                }
            }
            found => Ok(found.map(|(symbol, _)| symbol)),
        }
    }

    /// Closes the open row. Unless it `stopped_well`, it ran into an unknown character.
    #[inline(always)]
    pub fn end_row(&mut self, input: &Input, legend: &Legend<PIECES>, width: usize, stopped_well: bool) -> Result<()> {
        let (line, row, length) = (input.line, self.row + 1, self.column);
        if !stopped_well || length == 0 {
            return Err(input.unexpected(|| legend.choices()));
        }
        if length != width {
            let wrong = || format!("line {line}: row {row} has {}, expected {width}", cells(length));
            return Err(Error::new(wrong));
        }
        self.cells.end_row(width);
        (self.row, self.column) = (row, 0);
        Ok(())
    }

    pub fn finish(self, legend: &Legend<PIECES>) -> Result<(G, [Piece; PIECES])> {
        match self.pieces.iter().position(Option::is_none) {
            None => Ok((self.cells, self.pieces.map(Option::unwrap_or_default))),
            Some(index) => Err(Error::new(|| {
                let (line, (name, symbols)) = (self.first_line, legend.pieces[index]);
                let symbols = text::choices(symbols);
                format!("line {line}: the grid that starts here has no {name}, expected {symbols}")
            })),
        }
    }
}
