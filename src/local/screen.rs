//! Where `--trace` draws.

use std::env;
use std::io::{self, IsTerminal, Write};

/// Standard error, for pictures with captions.
pub struct Screen {
    has_colour: bool,
    is_open: bool,
}

impl Screen {
    pub(super) fn new() -> Self {
        Self { has_colour: shows_colour(&io::stderr()), is_open: true }
    }

    /// Whether standard error can still be written. If not, a long trace can stop.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Draws `picture` under `caption`. On a terminal, its `accents` are in colour.
    pub fn frame(&mut self, caption: &str, picture: &[u8], accents: &[u8]) {
        let mut frame = format!("{caption}\n").into_bytes();
        for &symbol in picture {
            if self.has_colour && accents.contains(&symbol) {
                frame.extend([b"\x1b[1;33m", &[symbol][..], b"\x1b[0m"].concat());
            } else {
                frame.push(symbol);
            }
        }
        frame.push(b'\n');
        self.is_open = self.is_open && io::stderr().write_all(&frame).is_ok();
    }
}

/// Whether `stream` is a terminal that shows colour, to a user who wants it.
pub fn shows_colour(stream: &impl IsTerminal) -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    // The old Windows console would print the codes themselves.
    let knows_codes = !cfg!(windows) || ["WT_SESSION", "TERM", "TERM_PROGRAM"].into_iter().any(is_set);
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    stream.is_terminal() && knows_codes && !is_dumb && !is_set("NO_COLOR")
}
