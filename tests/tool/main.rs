//! `cargo judge`. What builds solutions or needs another language is ignored, and `.ci/run` runs it.

#[path = "../common/mod.rs"]
mod common;
mod cut;
mod dressed;
mod edits;
#[cfg(target_os = "linux")]
mod export_cpp;
mod export_rust;
mod files;
mod finding;
mod golden;
mod judges_way;
mod kept;
mod listen;
mod new;
mod other_problems;
mod output;
mod own_folder;
mod pages;
mod speedups;
mod stale;
mod stress;
mod test;
mod verdicts;
mod versions;
#[cfg(windows)]
mod windows;
