//! Grids for inputs far beyond a judge's limits. The three plain solutions use nothing here.

mod bit_grid;
mod bits;
mod io;
mod lanes;
mod terrain;
mod walls;

pub use bit_grid::BitGrid;
pub use terrain::{Spot, Terrain, WallKinds};
pub use walls::Walls;
