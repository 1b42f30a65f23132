//! The case files that a command has read. One may change while it runs, and nothing shows who changed it.

use crate::base::encoding::decode;
use crate::base::reads::stamp;
use crate::base::text::without_crlf;
use crate::base::{cache, files, CacheKind, Failure, Result, Stamp};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The bytes that each file had when it was read, and for an expected output its stamp.
#[derive(Default)]
pub struct Snapshot(RefCell<BTreeMap<PathBuf, (Vec<u8>, Stamp)>>);

impl Snapshot {
    /// A file of a case, as a program gets it.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.keep(path, None)
    }

    /// A program that writes the same text here again would be judged by its own output. So any write counts.
    pub fn read_expected(&self, path: &Path) -> Result<Vec<u8>> {
        self.keep(path, stamp(path))
    }

    fn keep(&self, path: &Path, stamp: Stamp) -> Result<Vec<u8>> {
        let bytes = fs::read(path).map_err(|cause| Failure::in_file(path, cause))?;
        self.0.borrow_mut().insert(path.into(), (bytes.clone(), stamp));
        Ok(without_crlf(decode(bytes)))
    }

    /// Saves the earlier text of each file that was written, and says where. Gives how many there are.
    pub fn save_changed(self) -> Result<usize> {
        let mut changed = self.0.into_inner();
        changed.retain(|path, (bytes, old)| {
            fs::read(path).ok().as_ref() != Some(bytes) || old.is_some() && *old != stamp(path)
        });
        for (path, (earlier, _)) in &changed {
            let copy = cache::file(CacheKind::EarlierCases, &files::name(path), earlier)?;
            warn!("{} was written during this command. Its earlier text is in {}", path.display(), copy.display());
        }
        Ok(changed.len())
    }
}

/// Does `work`, which judges the cases that it reads. Its outcome holds only if they are still the same.
pub fn unless_changed<T>(work: impl FnOnce(&Snapshot) -> Result<T>) -> Result<T> {
    let snapshot = Snapshot::default();
    let outcome = work(&snapshot);
    if snapshot.save_changed()? == 0 {
        return outcome;
    }
    note!("error: a case was written, so this run does not count");
    Err(Failure::CaseWritten)
}
