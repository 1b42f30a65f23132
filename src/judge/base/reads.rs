//! The files that a build has read. Their contents tell whether it is still current, since their times may go back.

use super::failure::Result;
use super::files;
use super::hash::fingerprint;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

/// A file's size and time, or none if it is missing.
pub type Stamp = Option<(u64, SystemTime)>;

static ALL: Mutex<BTreeMap<PathBuf, Stamp>> = Mutex::new(BTreeMap::new());

pub fn stamp(path: &Path) -> Stamp {
    let data = path.metadata().ok()?;
    Some((data.len(), data.modified().ok()?))
}

/// Adds to `all`.
pub fn remember(paths: &[PathBuf]) {
    ALL.lock().expect("no holder panics").extend(paths.iter().map(|path| (path.clone(), stamp(path))));
}

/// Every file that a program of this command was made from so far, as it was when it was last read.
pub fn all() -> BTreeMap<PathBuf, Stamp> {
    ALL.lock().expect("no holder panics").clone()
}

/// The files that a compiler lists in `depfile`, as a rule for Make. Relative names start from `folder`.
pub fn listed_in(depfile: &Path, folder: &Path) -> Vec<PathBuf> {
    // On Windows, GCC writes the names in the system's code page.
    let text = files::read(depfile).unwrap_or_default();
    names_in(&String::from_utf8_lossy(&text)).iter().map(|name| folder.join(name)).collect()
}

fn names_in(rules: &str) -> Vec<String> {
    let rules =
        rules.replace("\r\n", "\n").replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let names = rules.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default().1;
    names.split(' ').filter(|name| !name.is_empty()).map(|name| name.replace('\0', " ")).collect()
}

/// What some files held.
#[derive(Default)]
pub struct Contents(BTreeMap<PathBuf, u64>);

impl Contents {
    pub fn load(record: &Path) -> Self {
        let entry = |line: &str| line.split_once(' ').and_then(|(hash, path)| Some((path.into(), hash.parse().ok()?)));
        Self(fs::read_to_string(record).unwrap_or_default().lines().filter_map(entry).collect())
    }

    pub fn save(&self, record: &Path) -> Result<()> {
        let lines: Vec<_> = self.0.iter().map(|(path, hash)| format!("{hash} {}\n", path.display())).collect();
        files::replace(record, lines.concat().as_bytes())
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.0.keys().cloned().collect()
    }

    pub fn add(&mut self, path: &Path) {
        self.0.insert(path.into(), fingerprint(fs::read(path).ok()));
    }

    /// Adds a file that will count as changed, whatever it holds.
    pub fn add_unknown(&mut self, path: &Path) {
        self.0.insert(path.into(), 0);
    }

    /// A file that cannot be read, or was never added, counts as changed.
    pub fn is_unchanged(&self, path: &Path) -> bool {
        fs::read(path).is_ok_and(|bytes| self.0.get(path) == Some(&fingerprint(Some(bytes))))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_are_read_as_make_reads_them() {
        let rules = "C:\\my\\ work\\a.o: a.c C:\\my\\ work\\a.h \\\n /b\\#$$.h\n\na.h:\n";
        assert_eq!(super::names_in(rules), ["a.c", "C:\\my work\\a.h", "/b#$.h"]);
    }
}
