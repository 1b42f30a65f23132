//! Writing to the user.

use gridkit::local::internal::shows_colour;
use std::io::{self, IsTerminal};

/// `println!` that survives a closed pipe.
macro_rules! say {
    ($($format:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($format)*);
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
    if shows_colour(&io::stdout()) {
        format!("\x1b[1;{}m{text}\x1b[0m", if is_good { 32 } else { 31 })
    } else {
        text.into()
    }
}
