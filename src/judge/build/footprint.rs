//! The memory that a runtime takes on this machine, before a solution has done anything.

use super::builder::Builder;
use super::program::{Origin, Program};
use crate::base::{cache, files, Bytes, CacheKind, Failure, Result};
use crate::language::{rules, Language, Purpose, Source};
use crate::process::runner::HELPER_LIMITS;
use crate::process::Tool;

pub fn of(program: &Program) -> Bytes {
    let Some(language) = program.language else { return Bytes(0) };
    let tool = Some(&program.tool).filter(|_| !matches!(program.origin, Origin::Command));
    *program.footprint.get_or_init(|| {
        measure(language, tool).unwrap_or_else(|_| {
            note!("The memory of {} itself could not be measured, so it is counted too", language.name);
            Bytes(0)
        })
    })
}

/// That of `language` when `tool` runs it, or else the usual tool. It is measured once, and kept.
fn measure(language: &'static Language, tool: Option<&Tool>) -> Result<Bytes> {
    let Some(text) = language.empty_program else { return Ok(Bytes(0)) };
    let rules = *rules::newest(language);
    let tool = tool.cloned().map_or_else(|| rules.tool("".as_ref()), Ok)?;
    let entry = cache::entry(CacheKind::Builds, (&tool, text), |draft| {
        let source =
            Source { path: draft.folder.join("Main").with_extension(language.extensions[0]), text: text.into() };
        let builder =
            Builder { rules, tool: tool.clone(), function: None, purpose: Purpose::Helper, folder: source.folder() };
        let run = builder.build(&source)?.program.start(b"", HELPER_LIMITS, |_| {})?;
        match run.peak.at_least() {
            Bytes(bytes @ 1..) if run.succeeded() => files::write(&draft.folder.join("bytes"), bytes.to_string()),
            _ => Err(Failure::Check("an empty program does not run".into())),
        }
    })?;
    Ok(Bytes(files::read_source(&entry.folder.join("bytes"))?.parse().unwrap_or_default()))
}
