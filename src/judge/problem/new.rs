//! Writing a new problem's files. The solution comes last, so that a failed `new` can be run again.

use super::cases::pairs::{self, Pair};
use super::project::{Project, LIBRARY};
use crate::base::{files, Failure, Result};
use std::fs;
use std::path::Path;

/// Folders of Cargo's, Windows devices, names that Rust keeps, and the tool itself.
const RESERVED: &str = "build deps examples incremental con prn aux nul \
                        crate self super std core alloc test proc_macro main lib judge";

impl Project {
    pub fn check_new_name(&self, name: &str) -> Result<()> {
        let taken: Vec<_> = files::list(&self.sources().join("bin")).iter().map(|path| files::stem(path)).collect();
        name_fault(name, &taken).map_or(Ok(()), |cause| Err(Failure::Usage(format!("the name {name:?} {cause}"))))
    }
}

/// Writes `text` to `source`, and in the folder `cases` those `samples` that it lacks, under names that are still free.
pub fn write(source: &Path, text: &str, cases: &Path, samples: &[(String, String)]) -> Result<()> {
    let make = |folder: &Path| fs::create_dir_all(folder).map_err(|cause| Failure::in_file(folder, cause));
    make(cases)?;
    if let Err(failure) = make(&files::folder_of(source)) {
        // This takes only an empty folder.
        let _ = fs::remove_dir(cases);
        return Err(failure);
    }
    let texts = |pair: Pair| pair.halves().map(|path| fs::read_to_string(path).ok());
    let stored: Vec<_> = pairs::find(cases).into_iter().map(texts).collect();
    let is_stored = |(input, output): &(String, String)| stored.contains(&[input.clone(), output.clone()].map(Some));
    let pairs = (1..).map(|number| ["in", "out"].map(|half| cases.join(format!("sample{number}.{half}"))));
    let free = pairs.filter(|pair| pair.iter().all(|path| path.symlink_metadata().is_err()));
    for ((input, output), [input_path, output_path]) in samples.iter().filter(|sample| !is_stored(sample)).zip(free) {
        files::create(&input_path, input.as_bytes())?;
        files::create(&output_path, output.as_bytes())?;
    }
    files::create(source, text.as_bytes())
}

fn name_fault(name: &str, taken: &[String]) -> Option<&'static str> {
    // Cargo and some file systems do not tell these apart.
    let plain = |name: &str| name.to_ascii_lowercase().replace('-', "_");
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    let starts_well = name.starts_with(|first: char| first.is_ascii_lowercase());
    let is_port = matches!(name.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    if !starts_well || !name.split(['-', '_']).all(is_word) || name.len() > 64 {
        Some("is not plain: use up to 64 of a-z, 0-9, - and _, a letter first, as in boj1000")
    } else if is_port || RESERVED.split(' ').chain([LIBRARY]).any(|word| word == plain(name)) {
        Some("is reserved by Cargo, Rust, Windows or this project")
    } else {
        taken.iter().any(|other| plain(other) == plain(name)).then_some("is taken in src/bin")
    }
}
