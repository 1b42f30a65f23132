//! What std lacks: noticing Ctrl-C, a process's stack and memory, and ending it with all that it started.

#![allow(unsafe_code)]

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub use system::{largest_stack, take_charge, usual_stack, wait, Tree};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether the user has asked to stop. Whatever waits must look, and clean up on its way out.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}
