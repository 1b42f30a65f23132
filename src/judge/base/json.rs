//! The tool's one reader of JSON: for a function's cases, Cargo's messages and the browser extension.
//!
//! People copy cases from pages and programs, so other quotes, braces for brackets and a trailing comma do too.
//! The golden test includes this file.

use gridkit::local::internal::{is_blank, quote_kind};
use std::ffi::OsStr;

/// Values are read by recursion, so their depth needs a bound.
const DEEPEST: usize = 100;

/// An error has its line and column.
pub type Result<T> = std::result::Result<T, String>;

pub struct Json<'a> {
    pub kind: Kind<'a>,
    /// Where it starts.
    pub place: Reader<'a>,
}

pub enum Kind<'a> {
    /// A number, `true`, or anything else without quotes, as it is written.
    Word(&'a str),
    String(String),
    Array(Vec<Json<'a>>),
    Object(Vec<(Json<'a>, Json<'a>)>),
}

impl<'a> Json<'a> {
    /// The one value in `text`.
    pub fn parse(text: &'a str) -> Result<Self> {
        let mut reader = Reader::new(text);
        let value = reader.value()?;
        reader.finish("one value").map(|()| value)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Kind::Object(fields) = &self.kind else { return None };
        fields.iter().find(|(name, _)| name.string() == Some(key)).map(|(_, value)| value)
    }

    pub fn string(&self) -> Option<&str> {
        let Kind::String(text) = &self.kind else { return None };
        Some(text)
    }

    pub fn word(&self) -> Option<&str> {
        let Kind::Word(word) = self.kind else { return None };
        Some(word)
    }

    pub fn items(&self) -> Option<&[Self]> {
        let Kind::Array(items) = &self.kind else { return None };
        Some(items)
    }

    /// The spelling that equal values share, where no type is known. So `1.0` is `1`.
    pub fn spelled(&self) -> Result<String> {
        let spelled = match &self.kind {
            Kind::String(text) => Some(quoted(text)),
            Kind::Array(items) => Some(array(items.iter().map(Self::spelled))?),
            Kind::Word("true" | "True") => Some("true".into()),
            Kind::Word("false" | "False") => Some("false".into()),
            Kind::Word(word) if !word.starts_with(|first: char| first == '-' || first.is_ascii_digit()) => None,
            Kind::Word(word) if word.contains(['.', 'e', 'E']) => {
                finite(word)
                    .map(|number| if number.fract() == 0.0 { format!("{number}") } else { format!("{number:?}") })
            }
            Kind::Word(word) => word.parse::<i64>().ok().map(|whole| whole.to_string()),
            Kind::Object(_) => None,
        };
        spelled.ok_or_else(|| self.place.expected("a number, true, false, a string in quotes or an array"))
    }
}

/// Adding zero turns -0.0 into 0.0, which it equals.
pub fn finite(word: &str) -> Option<f64> {
    word.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number + 0.0)
}

pub fn array(items: impl Iterator<Item = Result<String>>) -> Result<String> {
    Ok(format!("[{}]", items.collect::<Result<Vec<_>>>()?.join(",")))
}

/// `text` as a string of JSON, which Python and JavaScript read too.
pub fn quoted(text: impl AsRef<OsStr>) -> String {
    let mut output = gridkit::Output::default();
    output.value(&text.as_ref().to_string_lossy().into_owned());
    String::from_utf8_lossy(&output.into_bytes()).into_owned()
}

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    text: &'a str,
    position: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0 }
    }

    /// The text from the next word on.
    pub fn upcoming(&self) -> &'a str {
        self.text[self.position..].trim_start_matches(is_blank)
    }

    pub fn value(&mut self) -> Result<Json<'a>> {
        self.value_within(DEEPEST)
    }

    /// Fails if there is more than what was `expected`.
    pub fn finish(&self, expected: &str) -> Result<()> {
        self.upcoming().is_empty().then_some(()).ok_or_else(|| self.expected(&format!("only {expected}")))
    }

    /// The error for the next word.
    pub fn expected(&self, what: &str) -> String {
        let before = self.text[..self.text.len() - self.upcoming().len()].replace("\r\n", "\n");
        let lines: Vec<_> = before.split(['\r', '\n']).collect();
        let (line, column) = (lines.len(), lines[lines.len() - 1].chars().count() + 1);
        let word: String = self.upcoming().chars().take_while(|&letter| !is_blank(letter)).take(40).collect();
        let found = if word.is_empty() { "the end".into() } else { format!("'{word}'") };
        format!("line {line}, column {column}: found {found}, expected {what}")
    }

    /// Passes `mark`, if it is next.
    fn take(&mut self, mark: char) -> Option<()> {
        self.position = self.text.len() - self.upcoming().strip_prefix(mark)?.len();
        Some(())
    }

    fn value_within(&mut self, depth: usize) -> Result<Json<'a>> {
        let (place, text) = (*self, self.upcoming());
        self.position = self.text.len() - text.len();
        let kind = match text.chars().next() {
            Some('[' | '{') if depth == 0 => return Err(self.expected("arrays that are nested less deeply")),
            Some('[') => self.list(']', depth - 1)?,
            Some('{') => self.list('}', depth - 1)?,
            Some(opening) if quote_kind(opening).is_some() => Kind::String(self.string(opening)?),
            None | Some(',' | ']' | '}') => return Err(self.expected("a value")),
            Some(_) => {
                let length = text.find(|letter| is_blank(letter) || ",]}".contains(letter)).unwrap_or(text.len());
                self.position += length;
                Kind::Word(&text[..length])
            }
        };
        Ok(Json { kind, place })
    }

    /// An array, or an object if its items have keys.
    fn list(&mut self, close: char, depth: usize) -> Result<Kind<'a>> {
        let (mut items, mut fields) = (Vec::new(), Vec::new());
        self.position += 1;
        while self.take(close).is_none() {
            let item = self.value_within(depth)?;
            match self.take(':') {
                Some(()) => fields.push((item, self.value_within(depth)?)),
                None => items.push(item),
            }
            if self.take(',').is_none() && !self.upcoming().starts_with(close) {
                return Err(self.expected(&format!("',' or '{close}'")));
            }
        }
        // It may be copied from C++ or Java.
        self.take(';');
        Ok(if fields.is_empty() { Kind::Array(items) } else { Kind::Object(fields) })
    }

    /// An escape is a unit of UTF-16, so the string is gathered as that.
    fn string(&mut self, opening: char) -> Result<String> {
        let wrong = |reader: &Self| reader.expected("a string with valid escapes and a closing quote on its line");
        let (mut letters, mut units) = (self.text[self.position + opening.len_utf8()..].chars(), Vec::new());
        loop {
            match letters.next() {
                None | Some('\r' | '\n') => return Err(wrong(self)),
                Some('\\') => units.push(escape(&mut letters).ok_or_else(|| wrong(self))?),
                Some(letter) if quote_kind(letter) == quote_kind(opening) => break,
                Some(letter) => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
            }
        }
        let string = String::from_utf16(&units).map_err(|_| wrong(self))?;
        self.position = self.text.len() - letters.as_str().len();
        Ok(string)
    }
}

/// Reads what follows a backslash.
fn escape(letters: &mut std::str::Chars) -> Option<u16> {
    match letters.next()? {
        'u' => (0..4).try_fold(0, |unit, _| Some(unit * 16 + letters.next()?.to_digit(16)? as u16)),
        letter => Some(b"\"'\\/\x08\x0c\n\r\t"["\"'\\/bfnrt".find(letter)?].into()),
    }
}
