//! A problem, from the header of its solution. Users keep these files, so a line must never change its meaning.

use super::cases::places::CasePlaces;
use super::definition::Problem;
use super::fields::{Field, Header, CHECKER, JUDGE, MEMORY_LIMIT, SIGNATURE, SPECIAL_JUDGE, TIME_LIMIT, TOLERANCE};
use super::limit::Limit;
use super::project::Project;
use super::signature::Signature;
use super::{judge_hints, judges};
use crate::base::{files, Code, Failure, Result};
use std::path::Path;

impl Problem {
    /// The binary `name` in `src/bin`. Its header must name a judge.
    pub fn of_binary(project: Project, name: &str) -> Result<Self> {
        let (name, source) = project.binary(name)?;
        let (text, cases) = (files::read_source(&source)?, CasePlaces::in_folder(project.inputs().join(&name)));
        let header = Header::in_crate_doc(&text);
        if header.get(&JUDGE).is_none() {
            let cause = "line 1: the header names no judge, expected `//! - Judge: BOJ 1000`";
            return Err(Failure::in_file(&source, cause));
        }
        Self { source, cases, project: Some(project), ..Self::named(&name) }.with_header(&header, true)
    }

    /// The lone file at `path`. `code` is its text, which need not have a header.
    pub fn of_file(path: &Path, code: &Code, cases: CasePlaces) -> Result<Self> {
        let (header, blank) = (Header::in_first_comment(code), Self::named(&files::stem(path)));
        let has_judge = header.get(&JUDGE).is_some();
        let problem = Self { source: path.into(), cases, ..blank }.with_header(&header, has_judge)?;
        Ok(match (!has_judge).then(|| judge_hints::by_link(code)).flatten() {
            Some(judge) => Self { judge, judge_origin: Some("a link in a comment".into()), ..problem },
            None => problem,
        })
    }

    /// With `is_strict`, a time limit or a signature that cannot be read is an error.
    fn with_header(self, header: &Header, is_strict: bool) -> Result<Self> {
        let source = &self.source;
        let wrong = |field: &Field, cause: String| Failure::Check(format!("{}: {cause}", field.place(source)));
        let judge =
            header.get(&JUDGE).and_then(|judge| judge.value.split(|letter: char| !letter.is_alphabetic()).next());
        header.warn_of_misspellings(source);

        let wanted = "a time like `2 s`, `2 s, no extra time` or `5 s, Java 5 s, Python 30 s`";
        let time_limit = match header.get(&TIME_LIMIT) {
            Some(field) if is_strict && field.is_exactly(&TIME_LIMIT) => Some(
                Limit::parse(field.value)
                    .ok_or_else(|| wrong(field, format!("found {:?}, expected {wanted}", field.value)))?,
            ),
            _ => header.optional(&TIME_LIMIT, source, wanted, Limit::parse),
        };
        let signature = match header.get(&SIGNATURE) {
            Some(field) if is_strict && field.is_exactly(&SIGNATURE) => {
                Some(Signature::parse(field.value).map_err(|cause| wrong(field, cause))?)
            }
            _ => header.optional(&SIGNATURE, source, "a signature in C++ or Java", |text| Signature::parse(text).ok()),
        };
        let beside = |name: &str| Some(source.with_file_name(name)).filter(|path| path.is_file());
        Ok(Self {
            judge: judge.and_then(judges::named).unwrap_or(&judges::OTHER),
            judge_origin: judge.map(|_| "the header".into()),
            time_limit,
            memory_limit: header.optional(&MEMORY_LIMIT, source, "a size like `256 MB`", Limit::parse),
            tolerance: header.optional(&TOLERANCE, source, "a number like `1e-9`", parse_tolerance),
            checker: header.optional(&CHECKER, source, "the name of a file beside this one", beside),
            is_special: header.optional(&SPECIAL_JUDGE, source, "`yes` or `no`", parse_yes_or_no).unwrap_or(false),
            signature_place: signature.as_ref().and(header.get(&SIGNATURE)).map(|field| field.place(source)),
            signature,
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
