//! The standard streams and the exit status.

use std::fmt::Display;
use std::io::{self, ErrorKind, Read, Write};
use std::process::exit;

/// Adds `most` bytes of standard input to `bytes`, or fewer where it ends, and counts them.
pub fn read(bytes: &mut Vec<u8>, most: usize) -> io::Result<usize> {
    bytes.reserve(most);
    io::stdin().take(most as u64).read_to_end(bytes)
}

pub fn write(bytes: &[u8]) {
    let mut stdout = io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(cause) => fail(format_args!("cannot write the output: {cause}")),
    }
}

/// Unlike `eprintln!`, this survives a closed standard error.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn fail(cause: impl Display) -> ! {
    say(format_args!("error: {cause}"));
    exit(1)
}
