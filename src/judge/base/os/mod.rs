//! What std lacks: noticing Ctrl-C, a process's stack and memory, ending it with all that it started,
//! CP949, and the clipboard.

#![allow(unsafe_code)]

mod interrupt;
mod peak;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg_attr(unix, path = "unix_text.rs")]
#[cfg_attr(windows, path = "windows_text.rs")]
mod text;

pub use interrupt::is_interrupted;
pub use peak::Peak;
pub use system::{is_stdin_a_file, largest_stack, prepare, usual_stack, wait, with_stack, Tree};
pub use text::{copy_to_clipboard, from_cp949};
