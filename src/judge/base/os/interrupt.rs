//! Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether the user has asked to stop. Code that waits must check this, and clean up.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

pub fn interrupt() {
    INTERRUPTED.store(true, Relaxed);
}
