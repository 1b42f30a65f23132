//! A map to move about on.

use super::{bits, Walls};
use crate::grid::{Direction, Point};
use std::ops::Index;

/// Up to this side, walking to a wall costs less than building [`Walls`].
const SHORT: usize = 32;

/// A map of symbols for simulations: a step is one addition, and walls are found quickly.
///
/// ```
/// use gridkit::{Direction::Right, Input, Legend, Terrain, WallKinds};
///
/// const TREES: WallKinds = WallKinds::of(b"T");
///
/// let legend = Legend { terrain: b".T", pieces: [("axe", b"x")] };
/// let (forest, [axe]): (Terrain, _) = Input::new("x.T.").board(&legend)?;
/// let mut forest = forest.with_walls(&TREES);
/// let axe = forest.spot(axe.point);
///
/// forest.set(forest.first_blocked(axe, Right), b'.');
/// assert_eq!(forest[forest.first_blocked(axe, Right)], Terrain::EDGE);
/// # Ok::<(), gridkit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Terrain {
    // The map as it is printed, after one more line end. So the line ends are the side edges.
    text: Vec<u8>,
    height: usize,
    stride: usize,
    offsets: [usize; 4],
    kinds: &'static WallKinds,
    walls: Option<Box<Walls>>,
}

/// A cell of one [`Terrain`], or of the edge around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot(usize);

impl Spot {
    #[inline]
    fn point(self, stride: usize) -> Point {
        Point::new((self.0 / stride) as i32, (self.0 % stride) as i32 - 1)
    }
}

/// The symbols that are walls on a [`Terrain`].
#[derive(Debug)]
pub struct WallKinds {
    symbols: &'static [u8],
    stops: [bool; 256],
}

const NO_WALLS: WallKinds = WallKinds::of(&[]);

impl WallKinds {
    /// These ASCII symbols.
    pub const fn of(symbols: &'static [u8]) -> Self {
        let (mut stops, mut index) = ([false; 256], 0);
        while index < symbols.len() {
            stops[symbols[index] as usize] = true;
            index += 1;
        }
        stops[Terrain::EDGE as usize] = true;
        Self { symbols, stops }
    }

    #[inline]
    fn block(&self, symbol: u8) -> bool {
        self.stops[usize::from(symbol)]
    }
}

impl Terrain {
    /// What the cells around the map hold.
    pub const EDGE: u8 = b'\n';

    /// It has room for a small map, which then never moves as it grows.
    pub(super) fn without_rows() -> Self {
        let mut text = Vec::with_capacity(SHORT * SHORT);
        text.push(Self::EDGE);
        Self { text, height: 0, stride: 1, offsets: [0; 4], kinds: &NO_WALLS, walls: None }
    }

    #[inline]
    pub(super) fn append(&mut self, row: &[u8]) {
        self.text.extend_from_slice(row);
        self.text.push(Self::EDGE);
        self.height += 1;
        self.stride = row.len() + 1;
        self.offsets = [self.stride.wrapping_neg(), self.stride, usize::MAX, 1];
    }

    /// The same map, where `kinds` block the way.
    #[inline(always)]
    #[must_use]
    pub fn with_walls(mut self, kinds: &'static WallKinds) -> Self {
        self.kinds = kinds;
        self.walls = (self.height.max(self.stride) > SHORT).then(|| {
            let mut words = bits::zeros(self.text.len());
            bits::mark(&mut words, 0, &self.text, kinds.symbols);
            Box::new(Walls::from_words(self.height, self.stride - 1, words))
        });
        self
    }

    /// The spot at `point`. Panics off the map.
    #[track_caller]
    pub fn spot(&self, point: Point) -> Spot {
        Spot(point.offset(self.height, self.stride - 1) + point.row as usize + 1)
    }

    /// The neighbour in `direction` of a spot on the map.
    #[inline]
    pub fn step(&self, from: Spot, direction: Direction) -> Spot {
        Spot(from.0.wrapping_add(self.offsets[direction as usize]))
    }

    /// The first wall beyond a spot on the map in `direction`, or else the edge.
    #[inline(always)]
    pub fn first_blocked(&self, from: Spot, direction: Direction) -> Spot {
        if let Some(walls) = &self.walls {
            let Point { row, column } = walls.first_blocked(from.point(self.stride), direction);
            return Spot((row * self.stride as i32 + 1 + column) as usize);
        }
        let mut spot = self.step(from, direction);
        while self.text.get(spot.0).is_some_and(|&symbol| !self.kinds.block(symbol)) {
            spot = self.step(spot, direction);
        }
        spot
    }

    /// Puts `symbol` on a spot of the map, which takes away a wall there. It cannot add one.
    #[inline(always)]
    pub fn set(&mut self, spot: Spot, symbol: u8) {
        assert!(self[spot] != Self::EDGE, "the spot is off the map");
        assert!(!self.kinds.block(symbol), "a wall cannot be added");
        self.text[spot.0] = symbol;
        if let Some(walls) = &mut self.walls {
            walls.remove(spot.point(self.stride));
        }
    }

    /// The map as it is printed.
    pub fn text(&self) -> &[u8] {
        &self.text[1..]
    }
}

impl Index<Spot> for Terrain {
    type Output = u8;

    #[inline]
    fn index(&self, spot: Spot) -> &u8 {
        self.text.get(spot.0).unwrap_or_else(edge)
    }
}

/// Out of line, so that the common case is a plain load.
#[cold]
fn edge<'a>() -> &'a u8 {
    &Terrain::EDGE
}
