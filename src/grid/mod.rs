//! Grids, and the ways to move on them. Nothing here reads or writes.

mod bit_grid;
pub mod bits;
mod direction;
#[allow(clippy::module_inception)]
mod grid;
pub mod lanes;
mod point;
mod search;
mod terrain;
mod walls;

pub use bit_grid::BitGrid;
pub use direction::Direction;
pub use grid::Grid;
pub use point::Point;
pub use terrain::{Spot, Terrain, WallKinds};
pub use walls::Walls;
