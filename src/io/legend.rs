//! What a grid's cells may be.

use crate::fast::lanes;
use crate::grid::Point;

/// What a grid's cells may be. All symbols are ASCII, and letters are read in either case.
///
/// With a space among the terrain, each row is a line as it is written.
///
/// ```
/// use gridkit::{Grid, Input, Legend, Point};
///
/// const MAZE: Legend<1> = Legend { terrain: b".#", pieces: [("start", b"S")] };
///
/// let (maze, [start]): (Grid<u8>, _) = Input::new(".# s.").grid(2, 2, &MAZE)?;
/// assert_eq!(start.point, Point::new(1, 0));
/// assert_eq!(maze[start.point], b'.');
/// # Ok::<(), gridkit::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Legend<'a, const PIECES: usize> {
    /// The symbols that may appear any number of times. The first is the ground.
    pub terrain: &'a [u8],
    /// The name and the symbols of each thing that appears exactly once, standing on ground.
    pub pieces: [(&'a str, &'a [u8]); PIECES],
}

/// One of a [`Legend`]'s pieces, as found on the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Piece {
    /// Where it stands.
    pub point: Point,
    /// Which of its symbols it shows.
    pub symbol: u8,
}

impl<const PIECES: usize> Legend<'_, PIECES> {
    /// Whether a blank is a cell here, and so cannot be skipped.
    #[inline(always)]
    pub(crate) fn has_blanks(&self) -> bool {
        lanes::is_among(b' ', self.terrain) || lanes::is_among(b'\t', self.terrain)
    }

    /// The symbol that `byte` stands for, and which piece that is, if any.
    pub(crate) fn find(&self, byte: u8) -> Option<(u8, Option<usize>)> {
        let other_case = if byte.is_ascii_alphabetic() { byte ^ 0x20 } else { byte };
        [byte, other_case].into_iter().find_map(|symbol| {
            let piece = self.pieces.iter().position(|piece| lanes::is_among(symbol, piece.1));
            (piece.is_some() || lanes::is_among(symbol, self.terrain)).then_some((symbol, piece))
        })
    }
}
