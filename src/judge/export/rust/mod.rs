//! A solution and the items of the library that it uses, as one Rust file.

mod fit;
mod items;
mod load;
mod parts;
mod prune;
pub mod tokens;

pub use load::load;

use crate::base::failure::Result;
use crate::problem::project::LIBRARY;
use parts::Library;
use std::path::Path;
use tokens::{print, words};

pub fn bundle(solution: &Path, library: &Path) -> Result<String> {
    let (mut solution, mut library) = (load(solution)?, load(library)?);
    let macros = fit::exported_macros(&library);
    fit::replace_extern_crate(&mut solution, &macros);
    if !words(&solution).contains(LIBRARY) {
        return Ok(format!("{}\n", print(&solution).trim()));
    }
    fit::solution(&mut solution);
    fit::library(&mut library, &words(&solution));
    prune::prune(&solution, &Library::new(&library, macros))
}
