//! A page that the user has saved from the browser, and which judge's reader takes it.

use super::html::Markup;
use super::{boj, html, programmers, swea, Page, LARGEST};
use crate::base::encoding::decode;
use crate::base::text::alternatives;
use crate::base::{files, Failure, Result};
use crate::problem::judges::{self, Judge};
use std::io::Read;
use std::path::Path;

/// Gives nothing for another judge's page, and the cause for one that it cannot use.
type Reader = fn(Markup) -> Option<std::result::Result<Page, String>>;

const READERS: [(&Judge, Reader); 3] =
    [(&judges::BOJ, boj::read), (&judges::SWEA, swea::read), (&judges::PROGRAMMERS, programmers::read)];

impl Page {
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
}
