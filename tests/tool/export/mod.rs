//! What is handed over to paste.

#[cfg(target_os = "linux")]
mod cpp;
mod edits;
mod other_problems;
mod rust;
