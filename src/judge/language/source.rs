//! A source file as the user keeps it. Only a copy of its text is ever changed.

use crate::base::{files, reads, Failure, Result};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    /// With LF for its line ends.
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        if !path.is_file() {
            return Err(Failure::Usage(format!("there is no file {}", path.display())));
        }
        reads::remember(&[path.into()]);
        let text = String::from_utf8(files::read(path)?).unwrap_or_else(|error| {
            warn!("{} cannot be read as UTF-8 or as CP949, so what is not ASCII in it is lost", path.display());
            String::from_utf8_lossy(error.as_bytes()).into_owned()
        });
        Ok(Self { path: path.into(), text: text.replace("\r\n", "\n") })
    }

    pub fn with_text(&self, text: String) -> Self {
        Self { path: self.path.clone(), text }
    }

    /// Its file's name, in letters that can stand in a string of any language.
    pub fn name(&self) -> String {
        files::name(&self.path).replace(|letter: char| letter.is_control() || "\\\"?".contains(letter), "_")
    }

    pub fn folder(&self) -> PathBuf {
        files::absolute(&self.path).with_file_name("")
    }
}
