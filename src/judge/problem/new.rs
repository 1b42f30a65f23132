//! Writing a new problem's files: all of them, or none.

use super::cases;
use super::project::{Project, LIBRARY};
use crate::base::{files, Failure, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// Folders of Cargo's, Windows devices, names that Rust keeps, and the tool itself.
const RESERVED: &str = "build deps examples incremental con prn aux nul \
                        crate self super std core alloc test proc_macro main lib judge";

/// What has been made so far. It goes away with this value, unless it is kept.
#[derive(Default)]
struct Draft(Vec<PathBuf>);

impl Draft {
    fn folder(&mut self, path: &Path) -> Result<()> {
        if !path.is_dir() {
            path.parent().map_or(Ok(()), |parent| self.folder(parent))?;
            fs::create_dir(path).map_err(|cause| Failure::in_file(path, cause))?;
            self.0.push(path.into());
        }
        Ok(())
    }

    fn file(&mut self, path: PathBuf, text: &str) -> Result<()> {
        let is_new = path.symlink_metadata().is_err();
        let created = files::create(&path, text.as_bytes());
        self.0.extend(is_new.then_some(path));
        created
    }

    fn keep(mut self) {
        self.0.clear();
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        for path in self.0.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}

impl Project {
    pub fn check_new_name(&self, name: &str) -> Result<()> {
        let taken: Vec<_> = files::list(&self.sources().join("bin")).iter().map(|path| files::stem(path)).collect();
        name_fault(name, &taken).map_or(Ok(()), |cause| Err(Failure::Usage(format!("the name {name:?} {cause}"))))
    }
}

/// Writes `text` to `source`, and in the folder `cases` those `samples` that it lacks, under names that are still free.
pub fn write(source: &Path, text: &str, cases: &Path, samples: &[(String, String)]) -> Result<()> {
    let mut draft = Draft::default();
    draft.folder(&files::absolute(source).with_file_name(""))?;
    draft.file(source.into(), text)?;
    draft.folder(&files::absolute(cases))?;
    let stored: Vec<_> = cases::files_in(cases).iter().map(|path| fs::read_to_string(path).ok()).collect();
    let is_stored = |(input, output): &(String, String)| {
        stored.chunks(2).any(|pair| [input, output].map(Some) == [pair[0].as_ref(), pair[1].as_ref()])
    };
    let pairs = (1..).map(|number| ["in", "out"].map(|half| cases.join(format!("sample{number}.{half}"))));
    let free = pairs.filter(|pair| pair.iter().all(|path| path.symlink_metadata().is_err()));
    for ((input, output), [input_path, output_path]) in samples.iter().filter(|sample| !is_stored(sample)).zip(free) {
        draft.file(input_path, input)?;
        draft.file(output_path, output)?;
    }
    draft.keep();
    Ok(())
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
