//! What a solution gets as `std` when it is built for a C++ export.
//!
//! It is the real one, with the streams, the clock, threads and memory handed to the C++ side. What
//! cannot work there is missing, so that using it fails to compile. `refusal.rs` explains such errors.
//! The tool builds this crate by itself; it is no part of the package's own build.

#![allow(hidden_glob_reexports)]

extern crate std as real;

mod heap;
mod host;
pub mod io;
mod local_key;
mod math;
pub mod process;
pub mod thread;
pub mod time;

pub use real::*;

#[macro_export]
macro_rules! print {
    ($($format:tt)*) => { $crate::io::print($crate::format_args!($($format)*), "") };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($format:tt)*) => { $crate::io::print($crate::format_args!($($format)*), "\n") };
}

#[macro_export]
macro_rules! eprint {
    ($($format:tt)*) => { $crate::io::discard($crate::format_args!($($format)*)) };
}

#[macro_export]
macro_rules! eprintln {
    () => {{}};
    ($($format:tt)*) => { $crate::eprint!($($format)*) };
}

#[macro_export]
macro_rules! dbg {
    ($($value:expr),* $(,)?) => { ($($value),*) };
}

pub mod prelude {
    pub use self::{rust_2021 as rust_2024, rust_2021 as v1};

    pub mod rust_2021 {
        pub use crate::{dbg, eprint, eprintln, print, println, thread_local};
        pub use real::prelude::rust_2021::*;
    }
}

/// The types are there for templates that import them and never use them.
pub mod fs {
    pub struct File;
    pub struct OpenOptions;
}

pub mod path {
    pub struct Path;
    pub struct PathBuf;
}

pub mod env {
    pub use real::env::{args, args_os, consts, var, var_os, Args, VarError};
}

pub mod sync {
    pub use real::sync::*;

    mod mpsc {}
    #[allow(dead_code)]
    struct Barrier;
    #[allow(dead_code)]
    struct Condvar;
}

/// A panic ends the program here, so it cannot be caught.
pub mod panic {
    pub use real::panic::{set_hook, take_hook, Location};
}

mod net {}
mod os {}
