//! The case files that a command has read. One may change while it runs, and nothing shows who changed it.

use crate::base::encoding::decode;
use crate::base::text::without_crlf;
use crate::base::{cache, files, CacheKind, Failure, Result};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The bytes that each file had when it was read.
#[derive(Default)]
pub struct Snapshot(RefCell<BTreeMap<PathBuf, Vec<u8>>>);

impl Snapshot {
    /// A file of a case, as a program gets it.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let bytes = fs::read(path).map_err(|cause| Failure::in_file(path, cause))?;
        self.0.borrow_mut().insert(path.into(), bytes.clone());
        Ok(without_crlf(decode(bytes)))
    }

    /// Saves the earlier text of each file that has changed, and says where. Gives how many there are.
    pub fn save_changed(self) -> Result<usize> {
        let mut changed = self.0.into_inner();
        changed.retain(|path, earlier| fs::read(path).ok().as_ref() != Some(earlier));
        for (path, earlier) in &changed {
            let copy = cache::file(CacheKind::EarlierCases, &files::name(path), earlier)?;
            warn!("{} changed during this command. Its earlier text is in {}", path.display(), copy.display());
        }
        Ok(changed.len())
    }
}

/// Does `work`, which judges the cases that it reads. Its outcome holds only if they are still the same.
pub fn unless_changed<T>(work: impl FnOnce(&Snapshot) -> Result<T>) -> Result<T> {
    let snapshot = Snapshot::default();
    let outcome = work(&snapshot);
    match snapshot.save_changed()? {
        0 => outcome,
        _ => Err(Failure::Check("the cases have changed, so this run does not count".into())),
    }
}
