//! A problem's cases: the `places` where they are, the files there that make `pairs`, and how they `load`.
//!
//! `names` and `redirected` tie a case to a solution, and `snapshot` notices one that changes.

pub mod load;
pub mod names;
pub mod pairs;
pub mod places;
pub mod redirected;
pub mod snapshot;

pub use load::{count_left_out, has_outputs, how_to_add, input_path, load, load_inputs, sample, show_places};
pub use snapshot::{unless_changed, Snapshot};
