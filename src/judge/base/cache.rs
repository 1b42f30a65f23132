//! Builds that are kept between runs, in the user's cache folder.

use super::failure::{Failure, Result};
use super::files::Scratch;
use super::hash::fingerprint;
use super::reads::Contents;
use super::{files, reads};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

/// Rewritten at each use, so that its age tells which builds can go.
const LAST_USE: &str = ".used";
const READ: &str = ".read";
/// A folder that is newer than this is kept, since another process may still be filling it or reading it.
const IN_USE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
pub enum CacheKind {
    Builds,
    /// Each takes about 100 MB.
    PrecompiledHeaders,
    /// There are few, and they are slow to make.
    Toolchains,
    /// What a case held before it changed. That may be the only copy.
    EarlierCases,
}

impl CacheKind {
    /// The name of its folder, and how many of the last ones used are kept there.
    fn place(self) -> (&'static str, usize) {
        match self {
            Self::Builds => ("builds", 200),
            Self::PrecompiledHeaders => ("headers", 3),
            Self::Toolchains => ("toolchains", usize::MAX),
            Self::EarlierCases => ("earlier-cases", usize::MAX),
        }
    }
}

/// A build's folder, and the files outside it that were read to fill it.
pub struct Entry {
    pub folder: PathBuf,
    pub read: Vec<PathBuf>,
}

/// What `build` makes. It is made again only for a new `key`, or when a file that it read has changed.
pub fn entry(kind: CacheKind, key: impl Hash, build: impl FnOnce(&mut Entry) -> Result<()>) -> Result<Entry> {
    let (name, most) = kind.place();
    let home = home(name)?;
    let folder = home.join(format!("{:016x}", fingerprint(key)));
    let contents = Contents::load(&folder.join(READ));
    let mut read = contents.paths();
    if !read.iter().all(|path| contents.is_unchanged(path)) {
        // It is moved before it is deleted, so that no half-deleted build is ever used.
        let trash = Scratch::within(&home)?;
        fs::rename(&folder, trash.path().join("old")).map_err(|cause| Failure::in_file(&folder, cause))?;
    }
    if !folder.is_dir() {
        keep_last_used(&home, most - 1);
        let draft = Scratch::within(&home)?;
        read = fill(draft.path(), build)?;
        // If another process has made the same build meanwhile, that one is used.
        let moved = fs::rename(draft.path(), &folder);
        if !folder.is_dir() {
            moved.map_err(|cause| Failure::in_file(&folder, cause))?;
        }
    }
    reads::remember(&read);
    let _ = fs::write(folder.join(LAST_USE), "used");
    Ok(Entry { folder, read })
}

/// Saves `bytes` for the user to look at, outside the user's own folders.
pub fn file(kind: CacheKind, name: &str, bytes: &[u8]) -> Result<PathBuf> {
    let path = entry(kind, (name, bytes), |_| Ok(()))?.folder.join(name);
    files::replace(&path, bytes).map(|()| path)
}

/// Has `build` fill `folder`, and records there what it read.
fn fill(folder: &Path, build: impl FnOnce(&mut Entry) -> Result<()>) -> Result<Vec<PathBuf>> {
    let (mut draft, start) = (Entry { folder: folder.into(), read: Vec::new() }, SystemTime::now());
    let outcome = build(&mut draft);
    draft.read.retain(|path| !path.starts_with(folder));
    reads::remember(&draft.read);
    outcome?;
    let (mut contents, while_building) = (Contents::default(), start..SystemTime::now());
    for path in &draft.read {
        // The compiler may have read such a file before it was saved, or after.
        if path.metadata().and_then(|data| data.modified()).is_ok_and(|time| while_building.contains(&time)) {
            contents.add_unknown(path);
        } else {
            contents.add(path);
        }
    }
    contents.save(&folder.join(READ))?;
    Ok(draft.read)
}

fn home(name: &str) -> Result<PathBuf> {
    let variable = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let in_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let usual = if cfg!(windows) { variable("LOCALAPPDATA") } else { variable("HOME").map(|home| home.join(in_home)) };
    let Some(caches) = variable("XDG_CACHE_HOME").or(usual) else {
        return Err(Failure::Check("there is no cache folder for builds; set XDG_CACHE_HOME to one".into()));
    };
    let home = caches.join(env!("CARGO_PKG_NAME")).join(name);
    let advice = |cause| Failure::in_file(&home, format!("{cause}; XDG_CACHE_HOME can name another cache folder"));
    fs::create_dir_all(&home).map_err(advice)?;
    Ok(home)
}

fn keep_last_used(home: &Path, count: usize) {
    let last_use =
        |build: &PathBuf| build.join(LAST_USE).metadata().or_else(|_| build.metadata()).ok()?.modified().ok();
    let is_recent = |time: SystemTime| time.elapsed().is_ok_and(|age| age < IN_USE);
    let mut builds = files::list(home);
    builds.sort_by_cached_key(last_use);
    for build in builds.iter().rev().skip(count).filter(|build| !last_use(build).is_some_and(is_recent)) {
        let _ = fs::remove_dir_all(build);
    }
}
