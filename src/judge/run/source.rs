//! A source file as the user keeps it. Only a copy of its text is ever changed.

use super::tools;
use crate::base::failure::{Failure, Result};
use crate::base::files::{self, Scratch};
use crate::base::reads;
use std::path::{Path, PathBuf};
use std::process::Command;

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
        let text = String::from_utf8(files::read(path)?).or_else(|error| {
            Ok(from_cp949(error.as_bytes())?.unwrap_or_else(|| {
                warn!("{} cannot be read as UTF-8 or as CP949, so what is not ASCII in it is lost", path.display());
                String::from_utf8_lossy(error.as_bytes()).into_owned()
            }))
        })?;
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

/// The system has the table, which is far larger than this tool.
fn from_cp949(bytes: &[u8]) -> Result<Option<String>> {
    const POWERSHELL: &str = "$text = [Text.Encoding]::GetEncoding(949).GetString([IO.File]::ReadAllBytes('text')); \
                              $bytes = [Text.Encoding]::UTF8.GetBytes($text); \
                              [Console]::OpenStandardOutput().Write($bytes, 0, $bytes.Length)";
    let words: &[&str] = match cfg!(windows) {
        true => &["powershell", "-NoProfile", "-Command", POWERSHELL],
        false => &["iconv", "-f", "CP949", "-t", "UTF-8", "text"],
    };
    let folder = Scratch::new()?;
    files::write(&folder.path().join("text"), bytes)?;
    let output = tools::output(Command::new(words[0]).args(&words[1..]).current_dir(folder.path())).ok();
    Ok(output.filter(|output| output.status.success()).and_then(|output| String::from_utf8(output.stdout).ok()))
}
