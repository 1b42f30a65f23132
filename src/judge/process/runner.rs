//! The one way to run a program: on time, in bounded memory, and with nothing left behind.

use crate::base::encoding::decode;
use crate::base::text::without_crlf;
use crate::base::{files, os, reads, Bytes, Failure, Peak, Result, Tree};
use std::fs::File;
use std::io::{self, BufRead, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{channel, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// Enough to hold an exception's name above Java's longest stack trace.
const STDERR_KEPT: usize = 256 << 10;
const POLL: Duration = Duration::from_millis(15);
/// How long to wait for a pipe that is held by a process which could not be ended.
const PIPE_WAIT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output: usize,
    /// The judge's limit, if it has one.
    pub memory: Option<Bytes>,
    /// How many programs run side by side. Each gets that part of `output` and of `MOST_MEMORY`.
    pub workers: usize,
    /// The part of a runtime's own memory that a judge does not count.
    pub uncounted: Bytes,
    /// How far past `memory` a runtime may go, if it holds the program to that limit itself.
    pub margin: Bytes,
    pub stack: Bytes,
    /// Whether nothing gave that limit, so that the judge may have another.
    pub is_time_default: bool,
    pub is_memory_default: bool,
}

/// A program with no memory limit is stopped here.
pub const MOST_MEMORY: Bytes = Bytes::megabytes(2048);

/// For what is not being judged. It is enough for the largest input that a solver takes.
pub const HELPER_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    output: 300 << 20,
    memory: None,
    workers: 1,
    uncounted: Bytes(0),
    margin: Bytes(0),
    stack: Bytes::megabytes(256),
    is_time_default: false,
    is_memory_default: false,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    /// A function ended its process, with status 0.
    ReturnedNothing,
    TimedOut,
    OutOfMemory,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub limits: Limits,
    pub time: Duration,
    pub peak: Peak,
    /// Whether it has read any of its standard input.
    pub has_read: bool,
    pub stdout: Vec<u8>,
    /// Only its end.
    pub stderr: Vec<u8>,
}

impl Run {
    /// The exit status, if it came to one.
    pub fn code(&self) -> Option<i32> {
        match self.ending {
            Ending::Exited(status) => status.code(),
            _ => None,
        }
    }

    pub fn succeeded(&self) -> bool {
        self.code() == Some(0)
    }

    /// Whether the system ended it for a fault: with a signal, or on Windows with an exception's code.
    pub fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.code().map_or(true, |code| code as u32 >> 28 == 0xc))
    }

    pub fn has_said(&self, phrase: &str) -> bool {
        String::from_utf8_lossy(&self.stderr).contains(phrase)
    }
}

/// Where a program's standard streams lead.
#[derive(Clone, Copy)]
pub struct Streams<'a> {
    /// None for the tool's own standard input, line by line.
    pub input: Option<&'a Path>,
    /// A file, as on a judge: Node loses what it wrote to a pipe when it exits. None to print straight to the user.
    pub output: Option<&'a Path>,
}

/// The system gives it this `stack`, of which a runtime may keep a part for itself.
pub fn run(command: Command, streams: Streams, limits: Limits, stack: Bytes) -> Result<Run> {
    Failure::unless_interrupted()?;
    // The two handles share one position in the file.
    let open = |path| {
        File::open(path).and_then(|file| Ok((file.try_clone()?, file))).map_err(|cause| Failure::in_file(path, cause))
    };
    let (stdin, input) = streams.input.map(open).transpose()?.unzip();
    let stdout = streams.output.map(|path| files::recreate(path).map(Stdio::from)).transpose()?;
    let mut command = os::with_stack(command, stack);
    command.stdin(stdin.map_or_else(Stdio::piped, Stdio::from));
    command.stderr(if stdout.is_some() { Stdio::piped() } else { Stdio::inherit() });
    command.stdout(stdout.unwrap_or_else(Stdio::inherit));
    let start = Instant::now();
    let (mut child, tree) = Tree::spawn(&mut command, stack).map_err(|cause| {
        let name = command.get_program().to_string_lossy();
        let is_here = cause.kind() == ErrorKind::NotFound && Path::new(&*name).is_file();
        let hint = if is_here { format!("; try ./{name}") } else { String::new() };
        Failure::Usage(format!("cannot start '{name}': {cause}{hint}"))
    })?;

    // A thread for each pipe, so that none can block another, or the clock.
    let (reading, all_read) = channel();
    let stderr = collect_end(child.stderr.take(), reading);
    if let Some(mut pipe) = child.stdin.take() {
        thread::spawn(move || match forward_stdin(&mut pipe) {
            // A program need not read all of it.
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => warn!("cannot read the input: {cause}"),
            _ => {}
        });
    }
    let (exiting, exit) = channel();
    thread::spawn(move || exiting.send((os::wait(child), start.elapsed())));

    let has_too_much_output = || {
        streams.output.and_then(reads::stamp).is_some_and(|(size, _)| size > (limits.output / limits.workers) as u64)
    };
    let own_most = limits.memory.map_or(MOST_MEMORY, |limit| Bytes(limit.0 + limits.uncounted.0 + limits.margin.0));
    let share = Bytes(MOST_MEMORY.0 / limits.workers as u64);
    let most_memory = if limits.workers > 1 { own_most.min(share) } else { own_most };
    let is_too_large = |peak: Peak| peak.at_least() > most_memory;
    let mut peak = Peak::UNKNOWN;
    let exited = loop {
        let left = limits.time.saturating_sub(start.elapsed());
        if let Ok(exited) = exit.recv_timeout(left.min(POLL)) {
            break Some(exited);
        }
        // A process that has just ended shows 0 bytes, which must not count.
        if let held @ Bytes(1..) = tree.memory() {
            peak = peak.max(Peak::Measured(held));
        }
        if left.is_zero() || is_too_large(peak) || has_too_much_output() || os::is_interrupted() {
            break None;
        }
    };
    let time = exited.as_ref().map_or(start.elapsed(), |&(_, time)| time);
    tree.kill();
    let _ = exit.recv_timeout(PIPE_WAIT);
    tree.end_orphans();
    let _ = all_read.recv_timeout(PIPE_WAIT);
    Failure::unless_interrupted()?;

    let exited = exited.and_then(|(waited, _)| waited.ok());
    let peak = peak.max(exited.map_or(Peak::UNKNOWN, |(_, peak)| peak));
    let ending = match exited {
        _ if has_too_much_output() => Ending::TooMuchOutput,
        _ if is_too_large(peak) => Ending::OutOfMemory,
        Some((status, _)) if time <= limits.time => Ending::Exited(status),
        _ => Ending::TimedOut,
    };
    let mut stdout = Vec::new();
    if let Some(path) = streams.output {
        let read = File::open(path).and_then(|file| file.take(limits.output as u64).read_to_end(&mut stdout));
        read.map_err(|cause| Failure::in_file(path, cause))?;
    }
    let stderr = mem::take(&mut *stderr.lock().expect("no reader panics"));
    let peak = match (peak.less(limits.uncounted), limits.memory, ending) {
        // Only a runtime that holds a program to the limit by itself can end well above it, with its garbage.
        (Peak::Measured(held), Some(limit), Ending::Exited(status)) if held > limit && status.success() => {
            Peak::Under(limit)
        }
        (peak, ..) => peak,
    };
    let has_read = input.is_some_and(|mut file| file.stream_position().is_ok_and(|position| position > 0));
    Ok(Run { ending, limits, time, peak, has_read, stdout, stderr })
}

/// Passes on each line as a case would have it. A program has a process group of its own, so it cannot read the terminal.
fn forward_stdin(pipe: &mut ChildStdin) -> io::Result<()> {
    let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
    while stdin.read_until(b'\n', &mut line)? > 0 {
        // UTF-16 cannot be split at a byte, and nobody types it.
        if line.contains(&0) {
            stdin.read_to_end(&mut line)?;
        }
        pipe.write_all(&without_crlf(decode(mem::take(&mut line))))?;
    }
    Ok(())
}

/// Keeps the end of `pipe`. It is read on a thread, which then drops `reading`.
fn collect_end(pipe: Option<ChildStderr>, reading: Sender<()>) -> Arc<Mutex<Vec<u8>>> {
    let collected = Arc::new(Mutex::new(Vec::new()));
    let Some(mut pipe) = pipe else { return collected };
    let shared = Arc::clone(&collected);
    thread::spawn(move || {
        let mut chunk = vec![0; 64 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            let mut bytes = shared.lock().expect("no reader panics");
            bytes.extend_from_slice(&chunk[..length]);
            if bytes.len() > 2 * STDERR_KEPT {
                bytes.drain(..STDERR_KEPT);
            }
        }
        drop(reading);
    });
    collected
}
