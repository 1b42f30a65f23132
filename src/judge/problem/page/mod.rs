//! A problem's page, as the user saved it from the browser. Its statement is never kept.

mod boj;
mod companion;
mod examples;
mod html;
mod programmers;
mod swea;

use super::judges::Judge;
use super::limit::Limit;
use super::signature::Signature;
use super::{judges, Problem};
use crate::base::encoding::decode;
use crate::base::text::alternatives;
use crate::base::{files, Bytes, Failure, Result};
use html::Markup;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

pub const LARGEST: Bytes = Bytes::megabytes(20);

/// Gives nothing for another judge's page, and the cause for one that it cannot use.
type Reader = fn(Markup) -> Option<std::result::Result<Page, String>>;

const READERS: [(&Judge, Reader); 3] =
    [(&judges::BOJ, boj::read), (&judges::SWEA, swea::read), (&judges::PROGRAMMERS, programmers::read)];

pub struct Page {
    pub judge: &'static Judge,
    pub title: Option<String>,
    pub number: Option<u64>,
    pub link: Option<String>,
    pub time_limit: Limit<Duration>,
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
        Self {
            judge,
            title: None,
            number: None,
            link: None,
            time_limit: Problem { judge, ..Problem::named("") }.time(),
            memory_limit: None,
            is_special: false,
            uses_files: false,
            tolerance: None,
            signature: None,
            samples: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn read(path: &Path) -> Result<Self> {
        let refused = |cause: &str| Failure::in_file(path, cause);
        let mut bytes = Vec::new();
        let read = std::fs::File::open(path).and_then(|file| file.take(LARGEST.0 + 1).read_to_end(&mut bytes));
        read.map_err(|cause| Failure::Usage(format!("cannot read the page {}: {cause}", path.display())))?;
        if bytes.len() as u64 > LARGEST.0 {
            return Err(refused(&format!("it is over {LARGEST}, far more than a problem's page")));
        }
        let bytes = decode(bytes);
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]);
        if ["mhtml", "mht"].iter().any(|kind| files::has_extension(path, kind)) || start.contains("multipart/related") {
            return Err(refused("it is a single-file page (.mhtml); save it again as \"HTML only\" or \"complete\""));
        }
        let text = String::from_utf8(bytes).map_err(|_| refused("it is not UTF-8; save it again from the browser"))?;
        let tokens = html::parse(&text);
        let markup = Markup(&tokens);
        match READERS.iter().find_map(|(_, read)| read(markup)) {
            Some(page) => page.map_err(|cause| refused(&cause)),
            None if markup.elements().any(|element| element.attribute("type") == Some("password")) => {
                Err(refused("it is a login page; log in, open the problem, and save that page"))
            }
            None => {
                let titles = alternatives(&READERS.map(|(judge, _)| judge.title));
                Err(refused(&format!("it is no problem's page of {titles}; if one needs a login, log in first")))
            }
        }
    }

    /// Takes a limit that was read, or notes that it was not.
    fn set_limits(&mut self, time: Option<Limit<Duration>>, memory: Option<Limit<Bytes>>) {
        if time.is_none() {
            self.notes.push("The time limit could not be read, so the header says 1 s.".into());
        }
        if memory.is_none() {
            self.notes.push("The memory limit could not be read, so the header has none.".into());
        }
        self.time_limit = time.unwrap_or(self.time_limit.clone());
        self.memory_limit = memory;
    }
}
