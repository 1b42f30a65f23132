//! A problem, as its header comment describes it.

use crate::failure::{Failure, Result};
use crate::signature::Signature;
use crate::{arguments, files};
use std::path::PathBuf;
use std::time::Duration;

/// Where code is to be pasted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judge {
    Boj,
    Swea,
    Programmers,
    /// Any other judge, by way of C++.
    Other,
}

impl Judge {
    pub fn named(name: &str) -> Option<Self> {
        match &name.to_ascii_lowercase()[..] {
            "boj" | "baekjoon" | "백준" => Some(Self::Boj),
            "swea" => Some(Self::Swea),
            "programmers" | "프로그래머스" => Some(Self::Programmers),
            "cpp" => Some(Self::Other),
            _ => None,
        }
    }
}

pub struct Problem {
    pub name: String,
    pub source: PathBuf,
    pub judge: Judge,
    pub time_limit: Duration,
    pub signature: Option<Signature>,
}

impl Problem {
    pub fn load(name: String, source: PathBuf) -> Result<Self> {
        let text = files::read_source(&source)?;
        let wrong = |line, cause: &str| Failure::in_file(&source, format!("line {line}: {cause}"));
        let Some((_, judge)) = field(&text, "judge") else {
            return Err(wrong(1, "the header names no judge, expected `//! - Judge: BOJ 1000`"));
        };
        let judge =
            judge.split(|letter: char| !letter.is_alphabetic()).next().and_then(Judge::named).unwrap_or(Judge::Other);
        let time_limit = match field(&text, "time limit") {
            Some((line, limit)) => arguments::seconds(limit.trim_end_matches('s').trim_end())
                .ok_or_else(|| wrong(line, &format!("found {limit:?}, expected a time like `2 s`")))?,
            None => Duration::from_secs(1),
        };
        let signature = field(&text, "signature").map(|(line, signature)| {
            Signature::parse(signature.trim_matches('`')).map_err(|cause| wrong(line, &cause))
        });
        Ok(Self { signature: signature.transpose()?, name, source, judge, time_limit })
    }

    pub fn lacks_signature(&self, option: &str) -> Failure {
        let line = "//! - Signature: `int solution(int n)`";
        Failure::Usage(format!("{option} needs a line in {}'s header like\n    {line}", self.name))
    }
}

/// The line number and the value of `//! - Key: value` in the comments that open a file.
fn field<'a>(source: &'a str, key: &str) -> Option<(usize, &'a str)> {
    let is_header = |line: &&str| line.is_empty() || line.starts_with("//") || line.starts_with("#!");
    (1..).zip(source.lines().map(str::trim).take_while(is_header)).find_map(|(number, line)| {
        let (name, value) = line.strip_prefix("//!")?.split_once(':')?;
        let name = name.trim_start_matches([' ', '-']).trim_end();
        name.eq_ignore_ascii_case(key).then_some((number, value.trim()))
    })
}
