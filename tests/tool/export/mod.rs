//! What is handed over to paste.

#[cfg(target_os = "linux")]
mod cpp;
mod edits;
#[cfg(target_os = "linux")]
mod function;
mod other_problems;
mod rust;
