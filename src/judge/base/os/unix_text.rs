//! CP949 and the clipboard on Linux and macOS, through the system's own programs.

use std::io::{self, Write};
use std::process::{Command, Output, Stdio};
use std::thread;

const CLIPBOARDS: &[&[&str]] = if cfg!(target_os = "macos") {
    &[&["pbcopy"]]
} else {
    // The last is Windows' own, from inside WSL.
    &[&["wl-copy"], &["xclip", "-selection", "clipboard"], &["xsel", "--clipboard", "--input"], &["clip.exe"]]
};

pub fn from_cp949(bytes: &[u8]) -> Option<String> {
    let output = feed(Command::new("iconv").args(["-f", "CP949", "-t", "UTF-8"]).stdout(Stdio::piped()), bytes);
    String::from_utf8(output.ok().filter(|output| output.status.success())?.stdout).ok()
}

pub fn copy_to_clipboard(text: &str) -> Result<(), String> {
    for words in CLIPBOARDS {
        // clip.exe takes UTF-8 for the console's code page, and would keep a byte-order mark in the text.
        let is_wide = words[0] == "clip.exe" && !text.is_ascii();
        let bytes = if is_wide { text.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { Vec::from(text) };
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).envs(cfg!(target_os = "macos").then_some(("LC_ALL", "en_US.UTF-8")));
        // On Linux a child stays behind to hold the text, so its output must not be waited for.
        if feed(command.stdout(Stdio::null()), &bytes).is_ok_and(|output| output.status.success()) {
            return Ok(());
        }
    }
    let names: Vec<_> = CLIPBOARDS.iter().map(|words| words[0]).collect();
    Err(format!("no clipboard program worked (tried {})", names.join(", ")))
}

fn feed(command: &mut Command, bytes: &[u8]) -> io::Result<Output> {
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut stdin = child.stdin.take().expect("piped");
    thread::scope(|scope| {
        let writer = scope.spawn(move || stdin.write_all(bytes));
        let output = child.wait_with_output();
        writer.join().expect("writing does not panic").and(output)
    })
}
