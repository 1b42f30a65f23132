//! The standard streams and the exit status.

use crate::{Error, Result};
use std::io::{self, ErrorKind, Read, Write};
use std::process::exit;

/// Adds `most` bytes of standard input to `bytes`, or fewer where it ends, and counts them.
pub fn read(bytes: &mut Vec<u8>, most: usize) -> Result<usize> {
    bytes.reserve(most);
    let count = io::stdin().take(most as u64).read_to_end(bytes);
    count.map_err(|cause| Error::new(|| format!("cannot read the input: {cause}")))
}

pub fn write(bytes: &[u8]) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(cause) => fail(Error::new(|| format!("cannot write the output: {cause}"))),
    }
}

/// Unlike `eprintln!`, this survives a closed standard error.
pub fn say(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn warn(warning: Error) {
    say(&format!("warning: {warning}"));
}

pub fn fail(error: Error) -> ! {
    say(&format!("error: {error}"));
    exit(1)
}
