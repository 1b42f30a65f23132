//! The project's folders, and the problems in them.

use crate::failure::{Failure, Result};
use crate::files;
use crate::problem::Problem;
use std::path::PathBuf;

pub const LIBRARY: &str = env!("CARGO_PKG_NAME");

pub struct Project {
    pub root: PathBuf,
}

impl Project {
    /// The project that the current folder is in.
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir().unwrap_or_default();
        let marks = ["Cargo.toml", "src/lib.rs", "src/judge"];
        let root = here.ancestors().find(|folder| marks.iter().all(|mark| folder.join(mark).exists()));
        root.map(|root| Self { root: root.into() }).ok_or_else(|| {
            let here = here.display();
            Failure::Usage(format!("{here} is outside a {LIBRARY} project; change into yours first"))
        })
    }

    pub fn sources(&self) -> PathBuf {
        self.root.join("src")
    }

    pub fn inputs(&self) -> PathBuf {
        self.root.join("inputs")
    }

    /// Each problem's name and main file, found as Cargo finds binaries.
    fn binaries(&self) -> Vec<(String, PathBuf)> {
        let main_file = |path: PathBuf| {
            let name = files::stem(&path);
            let file = if files::has_extension(&path, "rs") { path } else { path.join("main.rs") };
            (file.is_file() && !name.starts_with('.')).then_some((name, file))
        };
        files::list(&self.sources().join("bin")).into_iter().filter_map(main_file).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.binaries().into_iter().map(|(name, _)| name).collect()
    }

    pub fn binary(&self, name: &str) -> Result<(String, PathBuf)> {
        let unknown = || Failure::Usage(format!("no problem {name:?}; the problems are: {}", self.names().join(", ")));
        self.binaries().into_iter().find(|found| found.0 == name).ok_or_else(unknown)
    }

    pub fn problem(&self, name: &str) -> Result<Problem> {
        self.binary(name).and_then(|(name, source)| Problem::load(name, source))
    }
}
