//! Builds that are kept between runs, in the user's cache folder.

use super::failure::{Failure, Result};
use super::files::{self, Scratch};
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Rewritten at each use, so that its age tells which builds can go.
const MARK: &str = ".used";
const BUILDS_KEPT: usize = 200;

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// How long a build stays.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    /// While it is among the last ones used.
    Builds,
    /// For good, since it is slow to make.
    Toolchains,
}

/// The folder that `build` fills. It is made once for each `key`, and appears only when it is whole.
pub fn folder(shelf: Shelf, key: impl Hash, build: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let home = home(if shelf == Shelf::Builds { "builds" } else { "toolchains" })?;
    let kept = home.join(format!("{:016x}", fingerprint(key)));
    if !kept.is_dir() {
        if shelf == Shelf::Builds {
            remove_unused(&home);
        }
        let draft = Scratch::within(&home)?;
        build(draft.path())?;
        // Another run may have been quicker, and then its build serves.
        if let (Err(cause), false) = (fs::rename(draft.path(), &kept), kept.is_dir()) {
            return Err(Failure::in_file(&kept, cause));
        }
    }
    let _ = fs::write(kept.join(MARK), "used");
    Ok(kept)
}

fn home(shelf: &str) -> Result<PathBuf> {
    let variable = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let in_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let usual = if cfg!(windows) { variable("LOCALAPPDATA") } else { variable("HOME").map(|home| home.join(in_home)) };
    let Some(caches) = variable("XDG_CACHE_HOME").or(usual) else {
        return Err(Failure::Check("there is no cache folder for builds; set XDG_CACHE_HOME to one".into()));
    };
    let home = caches.join(env!("CARGO_PKG_NAME")).join(shelf);
    let advice = |cause| Failure::in_file(&home, format!("{cause}; XDG_CACHE_HOME can name another cache folder"));
    fs::create_dir_all(&home).map_err(advice)?;
    Ok(home)
}

fn remove_unused(home: &Path) {
    let last_use = |build: &PathBuf| build.join(MARK).metadata().or_else(|_| build.metadata()).ok()?.modified().ok();
    let mut builds = files::list(home);
    builds.sort_by_cached_key(last_use);
    for build in builds.iter().rev().skip(BUILDS_KEPT) {
        let _ = fs::remove_dir_all(build);
    }
}
