//! The project's folders, and the problems in them.

use super::fields::Header;
use crate::base::{files, Failure, Result};
use std::path::{Path, PathBuf};

pub const LIBRARY: &str = env!("CARGO_PKG_NAME");

#[derive(Clone)]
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
            let advice =
                "Give only a FILE with its extension, such as 1000.java, or change into the project for a NAME";
            Failure::Usage(format!("{} is outside a {LIBRARY} project. {advice}", here.display()))
        })
    }

    /// The project whose library a Rust file uses: this one, or else the one that this tool was built from.
    pub fn of_library() -> Self {
        Self::find().unwrap_or(Self { root: env!("CARGO_MANIFEST_DIR").into() })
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

    /// The name and main file of the problem with this name, or with this number on its judge.
    pub fn binary(&self, name: &str) -> Result<(String, PathBuf)> {
        let mut binaries = self.binaries();
        if let Some(at) = binaries.iter().position(|(own, _)| own == name) {
            return Ok(binaries.swap_remove(at));
        }
        binaries.retain(|(_, source)| {
            files::read_source(source).is_ok_and(|text| Header::in_crate_doc(&text).number() == Some(name))
        });
        let names: Vec<_> = binaries.iter().map(|(own, _)| &own[..]).collect();
        match names.len() {
            0 => Err(Failure::Usage(format!("no problem {name:?}; the problems are: {}", self.names().join(", ")))),
            1 => Ok(binaries.remove(0)),
            _ => Err(Failure::Usage(format!("{name} is the number of {}; name one", names.join(" and ")))),
        }
    }

    /// The name of the problem whose main file is `path`.
    pub fn name_of(&self, path: &Path) -> Option<String> {
        let path = path.canonicalize().ok()?;
        self.binaries()
            .into_iter()
            .find(|(_, main)| main.canonicalize().is_ok_and(|main| main == path))
            .map(|(name, _)| name)
    }
}
