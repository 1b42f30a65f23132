//! What a problem's page says. Its statement is never kept.
//!
//! `saved` reads a page with each judge's reader, and `companion` the browser extension's message. `header` writes it down.

mod boj;
mod companion;
mod examples;
pub mod header;
mod html;
mod programmers;
mod saved;
mod swea;

use super::judges::Judge;
use super::limit::Limit;
use super::signature::Signature;
use crate::base::Bytes;
use std::time::Duration;

pub const LARGEST: Bytes = Bytes::megabytes(20);

#[derive(Default)]
pub struct Page {
    pub judge: &'static Judge,
    pub title: Option<String>,
    pub number: Option<u64>,
    pub link: Option<String>,
    pub time_limit: Option<Limit<Duration>>,
    pub memory_limit: Option<Limit<Bytes>>,
    pub is_special: bool,
    /// Whether its judge wants named files in place of the standard streams.
    pub uses_files: bool,
    /// As the header is to spell it.
    pub tolerance: Option<String>,
    pub signature: Option<Signature>,
    /// Each input with its output.
    pub samples: Vec<(String, String)>,
    /// What the user must know, and what could not be read.
    pub notes: Vec<String>,
}

impl Page {
    /// What is known from the judge alone.
    pub fn blank(judge: &'static Judge) -> Self {
        Self { judge, ..Self::default() }
    }

    /// Takes a limit that was read, or notes that it was not.
    fn set_limits(&mut self, time: Option<Limit<Duration>>, memory: Option<Limit<Bytes>>) {
        for (name, is_read) in [("time", time.is_some()), ("memory", memory.is_some())] {
            self.notes
                .extend((!is_read).then(|| format!("The {name} limit could not be read, so the header has none.")));
        }
        (self.time_limit, self.memory_limit) = (time, memory);
    }
}
