//! The one way to run a program: on time, in bounded memory, and with nothing left behind.

use crate::failure::{Failure, Result};
use crate::os::{self, Tree};
use std::io::{ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{channel, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

const STDERR_KEPT: usize = 8 << 10;
const POLL: Duration = Duration::from_millis(20);
/// How long to wait for a pipe that something out of reach still holds.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    /// Only its end.
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

pub fn run(command: &mut Command, input: Vec<u8>, limits: Limits) -> Result<Run> {
    Failure::unless_interrupted()?;
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let (mut child, tree) = Tree::spawn(command).map_err(|cause| {
        let name = command.get_program().to_string_lossy();
        let is_here = cause.kind() == ErrorKind::NotFound && Path::new(&*name).is_file();
        let hint = if is_here { format!("; try ./{name}") } else { String::new() };
        Failure::Usage(format!("cannot start '{name}': {cause}{hint}"))
    })?;

    // A thread for each pipe, so that none can block another, or the clock.
    let mut stdin = child.stdin.take().expect("piped");
    thread::spawn(move || stdin.write_all(&input));
    let (reading, all_read) = channel();
    let stdout =
        collect(child.stdout.take().expect("piped"), reading.clone(), move |bytes| bytes.len() <= limits.output);
    let stderr = collect(child.stderr.take().expect("piped"), reading, |bytes| {
        bytes.drain(..bytes.len().saturating_sub(STDERR_KEPT));
        true
    });
    let (exiting, exit) = channel();
    thread::spawn(move || exiting.send((child.wait(), start.elapsed())));

    let is_flooded = || stdout.lock().expect("no reader panics").len() > limits.output;
    let exited = loop {
        let left = limits.time.saturating_sub(start.elapsed());
        let exited = exit.recv_timeout(left.min(POLL)).ok();
        if exited.is_some() || left.is_zero() || is_flooded() || os::is_interrupted() {
            break exited;
        }
    };
    let time = exited.as_ref().map_or(start.elapsed(), |&(_, time)| time);
    tree.kill();
    let _ = exit.recv_timeout(GRACE);
    tree.sweep();
    let _ = all_read.recv_timeout(GRACE);
    Failure::unless_interrupted()?;

    let ending = match exited {
        _ if is_flooded() => Ending::Flooded,
        Some((Ok(status), time)) if time <= limits.time => Ending::Exited(status),
        _ => Ending::TimedOut,
    };
    let take = |bytes: &Mutex<Vec<u8>>| mem::take(&mut *bytes.lock().expect("no reader panics"));
    Ok(Run { ending, time, stdout: take(&stdout), stderr: take(&stderr) })
}

/// Reads `pipe` in the background while `wants_more` says so, and then lets go of `reading`.
fn collect(
    mut pipe: impl Read + Send + 'static,
    reading: Sender<()>,
    wants_more: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
) -> Arc<Mutex<Vec<u8>>> {
    let collected = Arc::new(Mutex::new(Vec::new()));
    let shared = Arc::clone(&collected);
    thread::spawn(move || {
        let mut chunk = vec![0; 64 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            let mut bytes = shared.lock().expect("no reader panics");
            bytes.extend_from_slice(&chunk[..length]);
            if !wants_more(&mut bytes) {
                break;
            }
        }
        drop(reading);
    });
    collected
}
