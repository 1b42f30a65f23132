//! A problem, from the header of its solution. Users keep these files, so a line must never change its meaning.

use super::definition::Problem;
use super::fields::{Field, Header, CHECKER, JUDGE, MEMORY_LIMIT, SIGNATURE, SPECIAL_JUDGE, TIME_LIMIT, TOLERANCE};
use super::judges;
use super::limit::Limit;
use super::project::Project;
use super::signature::Signature;
use crate::base::{files, reads, Code, Failure, Result};
use std::path::Path;

impl Problem {
    /// The binary `name` in `src/bin`. Its header must name a judge.
    pub fn of_binary(project: Project, name: &str) -> Result<Self> {
        let (name, source) = project.binary(name)?;
        let text = files::read_source(&source)?;
        let header = Header::in_crate_doc(&text);
        if header.get(&JUDGE).is_none() {
            let cause = "line 1: the header names no judge, expected `//! - Judge: BOJ 1000`";
            return Err(Failure::in_file(&source, cause));
        }
        Self { source, project: Some(project), ..Self::named(&name) }.with_header(&header)
    }

    /// The lone file at `path`. `code` is its text, which need not have a header.
    pub fn of_file(path: &Path, code: &Code) -> Result<Self> {
        Self { source: path.into(), ..Self::named(&files::stem(path)) }.with_header(&Header::in_first_comment(code))
    }

    /// If it names a judge, a time limit or a signature that cannot be read is an error.
    fn with_header(self, header: &Header) -> Result<Self> {
        let source = &self.source;
        let wrong = |field: &Field, cause: String| Failure::Check(format!("{}: {cause}", field.place(source)));
        let judge =
            header.get(&JUDGE).and_then(|judge| judge.value.split(|letter: char| !letter.is_alphabetic()).next());
        header.warn_of_misspellings(source);

        let wanted = "a time like `2 s`, `2 s, no extra time` or `5 s, Java 5 s, Python 30 s`";
        let time_limit = match header.get(&TIME_LIMIT) {
            Some(field) if judge.is_some() && field.is_exactly(&TIME_LIMIT) => Some(
                Limit::parse(field.value)
                    .ok_or_else(|| wrong(field, format!("found {:?}, expected {wanted}", field.value)))?,
            ),
            _ => header.optional(&TIME_LIMIT, source, wanted, Limit::parse),
        };
        let signature = match header.get(&SIGNATURE) {
            Some(field) if judge.is_some() && field.is_exactly(&SIGNATURE) => {
                Some(Signature::parse(field.value).map_err(|cause| wrong(field, cause))?)
            }
            _ => header.optional(&SIGNATURE, source, "a signature in C++ or Java", |text| Signature::parse(text).ok()),
        };
        let beside = |name: &str| Some(source.with_file_name(name)).filter(|path| path.is_file());
        let checker = header.optional(&CHECKER, source, "the name of a file beside this one", beside);
        // It is the user's even where an option takes its place, so no export may replace it.
        reads::remember(&Vec::from_iter(checker.clone()));
        let place = header.get(&SIGNATURE).map(|field| field.place(source));
        Ok(Self {
            judge: judge.map_or(&judges::UNKNOWN, |name| judges::named(name).unwrap_or(&judges::OTHER)),
            time_limit,
            memory_limit: header.optional(&MEMORY_LIMIT, source, "a size like `256 MB`", Limit::parse),
            tolerance: header.optional(&TOLERANCE, source, "a number like `1e-9`", parse_tolerance),
            checker,
            is_special: header.optional(&SPECIAL_JUDGE, source, "`yes` or `no`", parse_yes_or_no).unwrap_or(false),
            signature: signature.map(|signature| Signature { place, ..signature }),
            ..self.clone()
        })
    }
}

fn parse_yes_or_no(text: &str) -> Option<bool> {
    ["no", "yes"].iter().position(|word| word.eq_ignore_ascii_case(text)).map(|index| index == 1)
}

pub fn parse_tolerance(text: &str) -> Option<f64> {
    text.parse().ok().filter(|tolerance| (0.0..f64::INFINITY).contains(tolerance))
}
