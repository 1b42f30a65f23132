//! Text after a complete input. It often means that a size is wrong, or that the answer was pasted too.

use super::say;
use super::stdin::read_lines;
use crate::io::Input;
use std::sync::mpsc;
use std::time::Duration;
use std::{iter, thread};

/// An interactive judge keeps the input open until it has the answer, so the wait for more must end.
const WAIT: Duration = Duration::from_millis(250);

/// The line where such text starts. It is read to its end, so that an endless input is refused.
pub fn find(mut input: Input) -> Option<usize> {
    let (sender, receiver) = mpsc::channel();
    let reader = thread::Builder::new().spawn(move || {
        let mut has_more = !input.next_word().is_empty();
        while has_more && sender.send(input.line).is_ok() {
            has_more = !read_lines(input.line).is_empty();
        }
    });
    if let Err(cause) = reader {
        say(format_args!("warning: cannot look for text after the input: {cause}"));
    }
    iter::from_fn(|| receiver.recv_timeout(WAIT).ok()).last()
}

pub fn warn(line: Option<usize>) {
    if let Some(line) = line {
        say(format_args!("warning: line {line}: ignored the text after the complete input"));
    }
}
