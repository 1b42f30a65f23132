//! How a user's file is built and run in each language.

mod output;
mod redirects;
mod rules;
mod sources;
mod speedups;
mod stale;
mod versions;
#[cfg(windows)]
mod windows;
