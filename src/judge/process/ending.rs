//! How a run ended, and the last of what it said.

use super::runner::{Ending, Run, MOST_MEMORY};
use crate::base::text::{indent, printable_lines};
use crate::base::units::{milliseconds, seconds};

const STDERR_LINES: usize = 12;
const LINE_LENGTH: usize = 300;
const FRAMES_SHOWN: usize = 3;
const RUST_PANIC: i32 = 101;
pub const WINDOWS_STACK_OVERFLOW: u32 = 0xc000_00fd;

/// Windows gives only a number, where other systems name a signal.
const WINDOWS_CRASHES: [(u32, &str); 7] = [
    (0xc000_0005, "an access violation, as from a bad index or pointer"),
    (0xc000_001d, "an illegal instruction"),
    (0xc000_0094, "a division by zero"),
    (WINDOWS_STACK_OVERFLOW, "a stack overflow"),
    (0xc000_0135, "a missing DLL"),
    (0xc000_0374, "a corrupted heap"),
    (0xc000_0409, "an abort"),
];

pub fn describe(run: &Run) -> String {
    let cause = match run.ending {
        Ending::Exited(status) if run.code() == Some(RUST_PANIC) || run.has_said("panicked at ") => {
            format!("a panic ({status})")
        }
        Ending::Exited(status) => match WINDOWS_CRASHES.iter().find(|&&(code, _)| run.code() == Some(code as i32)) {
            Some((_, name)) => format!("{name} ({status})"),
            None => status.to_string(),
        },
        Ending::ReturnedNothing => "the function returned nothing: it ended the program instead".into(),
        Ending::TimedOut => {
            format!("stopped after {}, over the time limit of {}", milliseconds(run.time), seconds(run.limits.time))
        }
        Ending::OutOfMemory => match run.limits.memory {
            Some(limit) => format!("it used more than the memory limit of {limit}"),
            None => format!("stopped for using over {MOST_MEMORY} of memory; --memory-limit can allow more"),
        },
        Ending::TooMuchOutput => "stopped for too much output".into(),
    };
    let option = match run.ending {
        Ending::TimedOut if run.limits.is_time_default => Some("--time-limit"),
        Ending::OutOfMemory if run.limits.is_memory_default && run.limits.memory.is_some() => Some("--memory-limit"),
        _ => None,
    };
    let remark =
        option.map(|name| format!("that limit is only a default; give the problem's with {name}, or in the header"));
    [cause].into_iter().chain(remark).chain(standard_error(run)).collect::<Vec<_>>().join("\n")
}

pub fn standard_error(run: &Run) -> Option<String> {
    let text = printable_lines(&run.stderr);
    let lines = last_lines(&text);
    let is_whole = text.lines().filter(|line| !line.trim().is_empty()).eq(&lines);
    let remark = if is_whole { "" } else { ", cut short (`judge run` with --case shows all)" };
    (!lines.is_empty()).then(|| format!("standard error{remark}:{}", indent(&lines.join("\n"))))
}

/// The end of `text`, with each stack trace cut to its first frames so that its exception stays in view.
pub fn last_lines(text: &str) -> Vec<String> {
    let (mut lines, mut frames) = (Vec::new(), 0);
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        frames = if line.starts_with(' ') && line.trim_start().starts_with("at ") { frames + 1 } else { 0 };
        if frames <= FRAMES_SHOWN {
            lines.push(line);
        } else if frames == FRAMES_SHOWN + 1 {
            lines.push("    …");
        }
    }
    let shorten = |line: &&str| match line.char_indices().nth(LINE_LENGTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_string(),
    };
    lines[lines.len().saturating_sub(STDERR_LINES)..].iter().map(shorten).collect()
}
