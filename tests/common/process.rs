//! Running a program to its end.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    /// The status in words, or the limit that stopped the program.
    pub ending: String,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// Asserts the exit status, and that each of `phrases` is on one of the two streams.
    #[track_caller]
    pub fn expect(self, status: i32, phrases: &[&str]) -> Self {
        let both = format!("stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{both}");
        phrases.iter().for_each(|phrase| assert!(both.contains(phrase), "no {phrase:?} in\n{both}"));
        self
    }

    /// Asserts that none of `phrases` is on either stream.
    #[track_caller]
    pub fn without(self, phrases: &[&str]) -> Self {
        let both = format!("stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        phrases.iter().for_each(|phrase| assert!(!both.contains(phrase), "{phrase:?} in\n{both}"));
        self
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    run_for(3600, command, input)
}

/// Stops the program after `seconds`, or when it has printed 256 MiB.
pub fn run_for(seconds: u64, command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));

    let streams: [Box<dyn Read + Send>; 2] =
        [Box::new(child.stdout.take().unwrap()), Box::new(child.stderr.take().unwrap())];
    let readers = streams.map(|stream| {
        std::thread::spawn(move || {
            let mut bytes = Vec::new();
            stream.take(256 << 20).read_to_end(&mut bytes).unwrap();
            text(&bytes)
        })
    });
    // A channel would do this too, but the samples would wait for its build.
    let (start, is_open) = (Instant::now(), || readers.iter().any(|reader| !reader.is_finished()));
    while is_open() && start.elapsed().as_secs() < seconds {
        std::thread::sleep(Duration::from_millis(1));
    }
    let is_late = is_open();
    if is_late {
        child.kill().unwrap();
    }
    let status = child.wait().unwrap();
    let ending = if is_late { format!("still running after {seconds} s") } else { status.to_string() };
    let mut texts = readers.into_iter().map(|reader| reader.join().unwrap());
    Outcome { status: status.code(), ending, stdout: texts.next().unwrap(), stderr: texts.next().unwrap() }
}

/// Bytes that are not UTF-8 are escaped, so that two such texts are equal only if their bytes are.
pub fn text(bytes: &[u8]) -> String {
    let escaped = |&byte: &u8| if byte.is_ascii() { char::from(byte).into() } else { format!("\\x{byte:02x}") };
    let line = |line: &[u8]| String::from_utf8(line.into()).unwrap_or_else(|_| line.iter().map(escaped).collect());
    String::from_utf8(bytes.into()).unwrap_or_else(|_| bytes.split_inclusive(|&byte| byte == b'\n').map(line).collect())
}
