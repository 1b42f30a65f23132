//! The clipboard, through the system's own program.

use crate::base::failure::{Failure, Result};
use std::io::{self, Write};
use std::process::{Command, Stdio};

const PROGRAMS: &[&[&str]] = if cfg!(windows) {
    &[&["clip.exe"]]
} else if cfg!(target_os = "macos") {
    &[&["pbcopy"]]
} else {
    // The last is Windows' own, from inside WSL.
    &[&["wl-copy"], &["xclip", "-selection", "clipboard"], &["xsel", "--clipboard", "--input"], &["clip.exe"]]
};

pub fn copy(text: &str) -> Result<()> {
    for words in PROGRAMS {
        if let Ok(true) = feed(words, text) {
            return Ok(());
        }
    }
    let names = PROGRAMS.iter().map(|words| words[0]).collect::<Vec<_>>().join(", ");
    Err(Failure::Check(format!("no clipboard program worked (tried {names}); use -o FILE")))
}

fn feed(words: &[&str], text: &str) -> io::Result<bool> {
    // Without the mark of UTF-16, clip.exe reads the console's code page and spoils Hangul.
    let bytes = match words[0] == "clip.exe" && !text.is_ascii() {
        true => [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        false => text.as_bytes().to_vec(),
    };
    let mut command = Command::new(words[0]);
    if words[0] == "pbcopy" {
        command.env("LC_ALL", "en_US.UTF-8");
    }
    // Not `process::run`: on Linux a child stays behind to hold the text, and must live on.
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let written = child.stdin.take().expect("piped").write_all(&bytes);
    Ok(child.wait()?.success() && written.is_ok())
}
