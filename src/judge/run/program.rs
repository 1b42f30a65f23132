//! A program that answers a problem: the Rust solution, an export, or the user's own.

use crate::failure::{Failure, Result};
use crate::files::Scratch;
use crate::problem::Problem;
use crate::process::{self, Limits, Run};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// How a program takes a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// The library's, which takes it as it stands.
    Library,
    /// The user's own. It gets a board as plain rows, however the case spells it.
    Foreign,
    /// The harness around a Programmers function.
    Harness,
}

pub struct Program {
    pub words: Vec<OsString>,
    pub reader: Reader,
    /// Where it was built, if that is to go away with it.
    pub _home: Option<Scratch>,
}

impl Program {
    pub fn at(path: PathBuf, home: Option<Scratch>) -> Self {
        Self { words: vec![path.into()], reader: Reader::Library, _home: home }
    }

    pub fn from_command_line(line: &str) -> Result<Self> {
        Ok(Self { words: split(line)?, reader: Reader::Foreign, _home: None })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    pub fn run(&self, problem: &Problem, case: &[u8], limits: Limits) -> Result<Run> {
        let input = match (&problem.signature, self.reader) {
            (Some(signature), Reader::Harness) => signature
                .arguments(case)
                .map_err(|cause| Failure::Check(format!("the input does not fit the signature: {cause}")))?,
            (Some(signature), Reader::Foreign) => signature.plain_rows(case).unwrap_or(case.into()),
            _ => case.into(),
        };
        let mut run = process::run(&mut self.command(), input, limits)?;
        if self.reader == Reader::Harness {
            // As on the judge, what the function prints does not count. The result comes last.
            let printed = run.stdout.iter().rposition(|&byte| byte == b'\n');
            run.stdout.drain(..printed.map_or(0, |end| end + 1));
        }
        Ok(run)
    }
}

/// The words of a command. Quotes group, and a backslash is plain, as Windows paths need.
pub fn split(line: &str) -> Result<Vec<OsString>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for character in line.chars() {
        match (quote, character) {
            (None, '"' | '\'') => (quote, _) = (Some(character), word.get_or_insert(String::new())),
            (None, _) if character.is_whitespace() => words.extend(word.take()),
            _ if quote == Some(character) => quote = None,
            _ => word.get_or_insert(String::new()).push(character),
        }
    }
    words.extend(word);
    match quote {
        Some(quote) => Err(Failure::Usage(format!("a {quote} is not closed in the command: {line}"))),
        None if words.is_empty() => Err(Failure::Usage("the command is empty".into())),
        None => Ok(words.into_iter().map(OsString::from).collect()),
    }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn quotes_group_and_nothing_else_is_special() {
        let words = split(r#" "C:\Program Files\j.exe" -cp'a b'c "" it"'"s $HOME;>x "#).unwrap();
        assert_eq!(words, [r"C:\Program Files\j.exe", "-cpa bc", "", "it's", "$HOME;>x"]);
        assert!(split("a 'b").is_err());
        assert!(split("  ").is_err());
    }
}
