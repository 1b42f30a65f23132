//! The generator and the brute force that lie beside a solution.

use super::definition::Problem;
use crate::base::{files, Failure, Result};
use std::path::PathBuf;

#[derive(Clone, Copy)]
pub enum Helper {
    Generator,
    Brute,
}

impl Problem {
    /// Where its `helper` belongs, with this extension. A lone file shares its folder, so its own name comes first.
    pub fn helper_path(&self, helper: Helper, extension: &str) -> PathBuf {
        let has_folder = self.project.is_some() && files::name(&self.source) == "main.rs";
        let owner = if has_folder { String::new() } else { files::stem(&self.source) + "." };
        let role = match helper {
            Helper::Generator => "gen",
            Helper::Brute => "brute",
        };
        self.source.with_file_name(format!("{owner}{role}.{extension}"))
    }

    /// Its `helper`, if there is one with any of these `extensions`.
    pub fn helper(&self, helper: Helper, extensions: &[&str]) -> Result<Option<PathBuf>> {
        let paths = extensions.iter().map(|extension| self.helper_path(helper, extension));
        match &Vec::from_iter(paths.filter(|path| path.is_file()))[..] {
            [one, other, ..] => {
                Err(Failure::Usage(format!("there are both {} and {}; keep one", one.display(), other.display())))
            }
            found => Ok(found.first().cloned()),
        }
    }
}
