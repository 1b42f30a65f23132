//! How a user's file is built and run in each language.

mod functions;
mod limits;
mod output;
mod redirects;
mod rules;
mod sources;
mod speedups;
mod stale;
mod table;
mod versions;
#[cfg(windows)]
mod windows;
