//! Writing to the user.

use gridkit::local::internal::shows_colour;
use std::io::{self, IsTerminal};
use std::time::Duration;

/// `println!` that survives a closed pipe.
macro_rules! say {
    ($($format:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($format)*);
    }};
}

/// `eprintln!` that survives a closed pipe.
macro_rules! note {
    ($($format:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($format)*);
    }};
}

/// Replaces the progress line, if there is a terminal to show one. Empty `text` clears it.
pub fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = io::Write::write_all(&mut io::stderr(), format!("\r{text:60}\r").as_bytes());
    }
}

/// Green for good and red for bad, where standard output shows colour.
pub fn paint(text: &str, is_good: bool) -> String {
    match shows_colour(&io::stdout()) {
        true => format!("\x1b[1;{}m{text}\x1b[0m", if is_good { 32 } else { 31 }),
        false => text.into(),
    }
}

/// `bytes` with everything that a terminal would obey, or hide, spelled out.
pub fn printable(bytes: &[u8]) -> String {
    let spell = |character: char| match character {
        '\'' | '"' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    String::from_utf8_lossy(bytes).chars().map(spell).collect()
}

/// Like `printable`, but lines stay lines and tabs become spaces.
pub fn printable_lines(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace('\t', "    ");
    text.lines().map(|line| printable(line.as_bytes())).collect::<Vec<_>>().join("\n")
}

/// The columns that `character` takes: two for Hangul and the other East Asian scripts.
pub fn columns(character: char) -> usize {
    let code = character as u32;
    let is_east_asian = matches!(code, 0x1100..=0x115f | 0x2e80..=0xd7a3 | 0xff01..=0xff60);
    1 + usize::from(is_east_asian || code >= 0x1f300)
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
