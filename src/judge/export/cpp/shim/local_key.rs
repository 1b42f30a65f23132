//! `thread_local!`. The real one never drops its values here, so a `BufWriter` in one would lose its output.

use real::cell::{Cell, OnceCell, RefCell, UnsafeCell};
use real::ptr::addr_of_mut;

/// Whether the spawned thread is running.
static mut IS_SPAWNED: bool = false;
static mut IN_USE: Vec<&'static dyn Key> = Vec::new();

trait Key {
    fn drop_value(&self);
}

pub struct LocalKey<T: 'static> {
    /// The main thread's value, and the spawned thread's.
    values: [UnsafeCell<OnceCell<T>>; 2],
    make: fn() -> T,
}

// SAFETY: there is really one thread.
unsafe impl<T> Sync for LocalKey<T> {}

impl<T> Key for LocalKey<T> {
    fn drop_value(&self) {
        // SAFETY: its thread has ended, so nothing uses the value any more.
        drop(unsafe { (*self.slot()).take() });
    }
}

impl<T> LocalKey<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self { values: [UnsafeCell::new(OnceCell::new()), UnsafeCell::new(OnceCell::new())], make }
    }

    fn slot(&self) -> *mut OnceCell<T> {
        // SAFETY: there is really one thread.
        self.values[usize::from(unsafe { IS_SPAWNED })].get()
    }

    pub fn with<R>(&'static self, work: impl FnOnce(&T) -> R) -> R {
        // SAFETY: the slot is changed only when its thread ends.
        work(unsafe { &*self.slot() }.get_or_init(|| {
            let value = (self.make)();
            // SAFETY: no other borrow of the list lasts beyond its own statement.
            unsafe { (*addr_of_mut!(IN_USE)).push(self) };
            value
        }))
    }
}

impl<T> LocalKey<Cell<T>> {
    pub fn get(&'static self) -> T
    where
        T: Copy,
    {
        self.with(Cell::get)
    }

    pub fn set(&'static self, value: T) {
        self.with(|cell| cell.set(value));
    }

    pub fn replace(&'static self, value: T) -> T {
        self.with(|cell| cell.replace(value))
    }

    pub fn take(&'static self) -> T
    where
        T: Default,
    {
        self.with(Cell::take)
    }
}

impl<T> LocalKey<RefCell<T>> {
    pub fn with_borrow<R>(&'static self, work: impl FnOnce(&T) -> R) -> R {
        self.with(|cell| work(&cell.borrow()))
    }

    pub fn with_borrow_mut<R>(&'static self, work: impl FnOnce(&mut T) -> R) -> R {
        self.with(|cell| work(&mut cell.borrow_mut()))
    }

    pub fn set(&'static self, value: T) {
        self.replace(value);
    }

    pub fn replace(&'static self, value: T) -> T {
        self.with(|cell| cell.replace(value))
    }

    pub fn take(&'static self) -> T
    where
        T: Default,
    {
        self.with(RefCell::take)
    }
}

/// Runs `work` with values of its own, and drops them after it.
pub fn as_spawned<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: there is really one thread, and no borrow of these lasts.
    unsafe {
        let was_spawned = addr_of_mut!(IS_SPAWNED).replace(true);
        let outer = addr_of_mut!(IN_USE).replace(Vec::new());
        let result = work();
        drop_values();
        IN_USE = outer;
        IS_SPAWNED = was_spawned;
        result
    }
}

/// Ends the running thread's values, the newest first.
pub fn drop_values() {
    // SAFETY: the borrow ends before the value is dropped.
    while let Some(key) = unsafe { (*addr_of_mut!(IN_USE)).pop() } {
        key.drop_value();
    }
}

#[macro_export]
macro_rules! thread_local {
    () => {};
    ($(#[$meta:meta])* $vis:vis static $name:ident: $type:ty = const $value:block $(; $($rest:tt)*)?) => {
        $crate::thread_local!($(#[$meta])* $vis static $name: $type = $value $(; $($rest)*)?);
    };
    ($(#[$meta:meta])* $vis:vis static $name:ident: $type:ty = $value:expr $(; $($rest:tt)*)?) => {
        $(#[$meta])* $vis static $name: $crate::thread::LocalKey<$type> = $crate::thread::LocalKey::new(|| $value);
        $($crate::thread_local!($($rest)*);)?
    };
}
