//! A problem's cases: the `places` where they are, the files there that make `pairs`, and how they `load`.

pub mod load;
pub mod pairs;
pub mod places;

pub use load::{
    files_in, halves, halves_in, has_outputs, how_to_add, input_path, load, load_inputs, sample, show_places, text,
};
