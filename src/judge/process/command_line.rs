//! A command that the user gives as one string.

use crate::base::{Failure, Result};
use std::ffi::OsString;

/// The words of a command. Quotes group, and a backslash is plain, as Windows paths need.
pub fn split(line: &str) -> Result<Vec<OsString>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for character in line.chars() {
        match (quote, character) {
            (None, '"' | '\'') => {
                quote = Some(character);
                // Even empty quotes are a word.
                word.get_or_insert_with(String::new);
            }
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
