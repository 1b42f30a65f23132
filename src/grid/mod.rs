//! Grids, and the ways to move on them. Nothing here reads or writes.

mod direction;
#[allow(clippy::module_inception)]
mod grid;
mod heap;
mod moves;
mod point;
mod search;
mod seen;
mod states;

pub use direction::Direction;
pub use grid::Grid;
pub use point::Point;
pub use states::Route;
