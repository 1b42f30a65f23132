//! What a grid's cells may be.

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
    /// The terrain that `byte` stands for at `point`, if it may stand there. A piece goes into `found`.
    #[inline]
    pub(crate) fn take(&self, byte: u8, point: Point, found: &mut [Option<Piece>; PIECES]) -> Option<u8> {
        if self.terrain.contains(&byte) {
            return Some(byte);
        }
        let symbol = self.symbol(byte)?;
        let Some(index) = self.pieces.iter().position(|own| own.1.contains(&symbol)) else { return Some(symbol) };
        found[index].replace(Piece { point, symbol }).is_none().then_some(self.terrain[0])
    }

    /// `byte`, or else the same letter in the other case, if the legend has it.
    #[inline]
    pub(crate) fn symbol(&self, byte: u8) -> Option<u8> {
        let has = |symbol: &u8| self.terrain.contains(symbol) || self.pieces.iter().any(|own| own.1.contains(symbol));
        [byte, byte.to_ascii_uppercase(), byte.to_ascii_lowercase()].into_iter().find(has)
    }
}
