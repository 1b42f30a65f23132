//! `cargo judge`. What builds solutions or needs another language is ignored, and `.ci/run` runs it.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod export;
mod golden;
mod languages;
mod layers;
mod manual;
