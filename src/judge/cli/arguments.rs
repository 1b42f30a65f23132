//! One command's arguments. Asking for an option both reads it and adds it to the help, so the two cannot differ.

use std::path::PathBuf;

/// The error is to follow the option's name.
pub type Parsed<T> = Result<T, String>;

pub struct Arguments {
    /// None for a word that has been read.
    words: Vec<Option<String>>,
    /// The spelling and the help of each option that was asked for.
    options: Vec<(&'static str, String)>,
    operands: &'static str,
    /// The first one. Reading goes on after it, so that the usage is whole.
    pub error: Option<String>,
}

impl Arguments {
    pub fn new(words: Vec<String>) -> Self {
        Self { words: words.into_iter().map(Some).collect(), options: Vec::new(), operands: "", error: None }
    }

    /// The value of an option whose `spelling` is like `--seed N`.
    pub fn value<T>(&mut self, spelling: &'static str, help: &str, parse: impl Fn(&str) -> Parsed<T>) -> Option<T> {
        self.options.push((spelling, help.into()));
        let (name, wanted) = spelling.split_once(' ').unwrap_or((spelling, ""));
        let value = self.take(name, wanted)?.and_then(|text| parse(&text));
        let value = if self.take(name, wanted).is_some() { Err("is given twice".into()) } else { value };
        value.map_err(|cause| self.fail(format!("{name} {cause}"))).ok()
    }

    pub fn path(&mut self, spelling: &'static str, help: &str) -> Option<PathBuf> {
        self.value(spelling, help, |text| Ok(text.into()))
    }

    pub fn switch(&mut self, name: &'static str, help: &str) -> bool {
        self.value(name, help, |_| Ok(())).is_some()
    }

    /// The words that are left, once all options have been asked for.
    pub fn operands(&mut self, spelling: &'static str) -> Vec<String> {
        self.operands = spelling;
        let words: Vec<_> = self.words.drain(..).flatten().collect();
        if let Some(word) = words.iter().find(|word| word.starts_with('-')) {
            self.fail(format!("unknown option {:?}", word.split('=').next().unwrap_or(word)));
        }
        words
    }

    pub fn fail(&mut self, cause: impl Into<String>) {
        self.error.get_or_insert(cause.into());
    }

    pub fn usage(&self) -> String {
        self.options.iter().fold(self.operands.into(), |usage, (spelling, _)| format!("{usage} [{spelling}]"))
    }

    pub fn help(&self) -> String {
        self.options.iter().fold(String::new(), |all, (spelling, help)| format!("{all}\n  {spelling:22} {help}"))
    }

    /// Reads `name`, `name=value` or `name value`. For a switch, nothing is `wanted`.
    fn take(&mut self, name: &str, wanted: &str) -> Option<Parsed<String>> {
        let is_it = |word: &Option<String>| word.as_ref().is_some_and(|word| word.split('=').next() == Some(name));
        let at = self.words.iter().position(is_it)?;
        Some(match (wanted, self.words[at].take()?.split_once('=')) {
            ("", None) => Ok(String::new()),
            ("", Some(_)) => Err("takes no value".into()),
            (_, Some((_, value))) => Ok(value.into()),
            (_, None) => {
                let next = self.words.get_mut(at + 1).and_then(Option::take);
                next.filter(|word| !word.starts_with("--")).ok_or(format!("needs {wanted}"))
            }
        })
    }
}
