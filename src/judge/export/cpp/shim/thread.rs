//! A thread that is spawned for its stack and joined at once. It simply runs when it is spawned.

use crate::host::{swap_stack_floor, swap_stack_top};

pub use crate::local_key::LocalKey;
pub use real::thread::Result;

/// A function that calls no other may use a little below the stack pointer unchecked.
const MARGIN: usize = 1024;

#[derive(Default)]
pub struct Builder {
    stack_size: Option<usize>,
}

pub struct JoinHandle<T>(T);

impl Builder {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn name(self, _name: String) -> Self {
        self
    }

    pub fn stack_size(self, size: usize) -> Self {
        Self { stack_size: Some(size) }
    }

    pub fn spawn<F: FnOnce() -> T, T>(self, work: F) -> real::io::Result<JoinHandle<T>> {
        let Some(size) = self.stack_size else { return Ok(spawn(work)) };
        // This stack holds arrays and borrowed variables. Calls themselves are kept by the C++.
        let mut stack = Vec::<u8>::with_capacity(size + 2 * MARGIN);
        // SAFETY: both pointers are inside `stack`, which outlives the call, and the old ones are put back.
        unsafe {
            let floor = stack.as_mut_ptr().add(MARGIN);
            let (old_floor, old_top) = (swap_stack_floor(floor), swap_stack_top(floor.add((size + 15) & !15)));
            let handle = spawn(work);
            swap_stack_top(old_top);
            swap_stack_floor(old_floor);
            Ok(handle)
        }
    }
}

/// Out of line, so that `work`'s variables are not in its caller's frame.
#[inline(never)]
pub fn spawn<F: FnOnce() -> T, T>(work: F) -> JoinHandle<T> {
    JoinHandle(crate::local_key::as_spawned(work))
}

impl<T> JoinHandle<T> {
    pub fn join(self) -> Result<T> {
        Ok(self.0)
    }
}
