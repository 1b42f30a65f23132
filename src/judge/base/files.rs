//! Reading and writing files, with errors that name them.

use super::encoding::decode;
use super::failure::{Failure, Result};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// A text file's bytes, as UTF-8 where it is in any encoding that is known here.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map(decode).map_err(|cause| Failure::in_file(path, cause))
}

pub fn read_source(path: &Path) -> Result<String> {
    let text = String::from_utf8(read(path)?).map_err(|_| Failure::in_file(path, "not UTF-8"))?;
    Ok(text.replace("\r\n", "\n"))
}

/// What a folder holds, sorted. A missing folder holds nothing.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The files in a folder and in its folders, sorted, without hidden ones. A file stands for itself.
pub fn walk(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.into()];
    }
    // A link to a folder could lead in a circle.
    let is_followed = |path: &PathBuf| !name(path).starts_with('.') && (path.is_file() || !path.is_symlink());
    list(path).into_iter().filter(is_followed).flat_map(|path| walk(&path)).collect()
}

/// `path` as seen from any folder. Unlike `canonicalize`, it gives a form that Windows programs take.
pub fn absolute(path: &Path) -> PathBuf {
    std::env::current_dir().unwrap_or_default().join(path)
}

/// What is the same for all the paths to one file, whether that exists or not.
pub fn identity(path: &Path) -> PathBuf {
    let in_folder = || Some(identity(absolute(path).parent()?).join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or(path.into())
}

/// The folder that `path` is in. It is never the empty path, which cannot be listed.
pub fn folder_of(path: &Path) -> PathBuf {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref()).into()
}

/// `path` from the current folder, if it is in there.
pub fn shortened(path: &Path) -> PathBuf {
    let (whole, here) = (identity(path), identity(".".as_ref()));
    let forms = [whole.strip_prefix(here), path.strip_prefix(".")];
    forms.iter().flatten().copied().find(|form| form.file_name().is_some()).unwrap_or(path).into()
}

pub fn home() -> Option<PathBuf> {
    std::env::var_os(if cfg!(windows) { "USERPROFILE" } else { "HOME" }).map(PathBuf::from)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

/// Refuses a `path` to write to that could only fail, before any long work.
pub fn check_destination(path: &Path) -> Result<()> {
    if path.is_dir() || path.file_name().is_none() {
        Err(Failure::Usage(format!("'{}' is not the name of a file", path.display())))
    } else if !folder_of(path).is_dir() {
        Err(Failure::Usage(format!("there is no folder {}", folder_of(path).display())))
    } else {
        Ok(())
    }
}

/// Writes a file that does not exist yet, whole or not at all.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    let file = File::options().write(true).create_new(true).open(path);
    let written = file.map_err(|cause| Failure::in_file(path, cause))?.write_all(bytes);
    written.map_err(|cause| {
        let _ = fs::remove_file(path);
        Failure::in_file(path, cause)
    })
}

/// Writes a file of the tool's own.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, bytes).map_err(|cause| Failure::in_file(path, cause))
}

/// A new, empty file of the tool's own. Some file systems write one that is cut and refilled straight to the disk.
pub fn recreate(path: &Path) -> Result<File> {
    let _ = fs::remove_file(path);
    File::create(path).map_err(|cause| Failure::in_file(path, cause))
}

/// Writes a file so that it is either whole or as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let failed = |cause| Failure::in_file(path, cause);
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes).map_err(failed);
    }
    if path.metadata().is_ok_and(|data| data.permissions().readonly()) {
        return Err(Failure::in_file(path, "the file is read-only"));
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let draft = target.with_file_name(format!(".judge-{}.tmp", std::process::id()));
    // The permissions come first, so that a private file is never readable by others.
    let written = File::create(&draft).and_then(|mut file| {
        target.metadata().map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.write_all(bytes)
    });
    let written = written.and_then(|()| fs::rename(&draft, &target));
    let _ = fs::remove_file(&draft);
    written.map_err(failed)
}

/// Writes a command's product to standard output. A closed pipe is no failure.
pub fn emit(bytes: &[u8]) -> Result<()> {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Check(format!("cannot write the output: {cause}")))
        }
        _ => Ok(()),
    }
}

/// A temporary folder that goes away with this value.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        Self::within(&absolute(&std::env::temp_dir()))
    }

    pub fn within(folder: &Path) -> Result<Self> {
        let mut number = 0;
        loop {
            let path = folder.join(format!("judge-{}-{number}", std::process::id()));
            match fs::create_dir(&path) {
                Ok(()) => return Ok(Self(path)),
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(cause) => return Err(Failure::in_file(&path, cause)),
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
