//! A Programmers function's signature, and the values of its cases.

use super::types::{as_text, Type};
use crate::base::code::Call;
use crate::base::json::{Json, Reader};
use crate::base::text::is_word_character;
use crate::base::{json, Code};
use std::fmt;

/// Types are read by recursion, so their depth needs a bound.
const LONGEST_TYPE: usize = 1000;

/// What the function is called where no signature says so.
pub const USUAL_NAME: &str = "solution";

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub result: Type,
    pub name: String,
    pub parameters: Vec<(Type, String)>,
    /// The file and the line of the header that states it.
    pub place: Option<String>,
    /// Whether its list of strings is a grid. Then plain rows may have blanks between their cells.
    pub takes_grid: bool,
}

impl Signature {
    pub fn new(result: Type, name: &str, parameters: Vec<(Type, String)>) -> Self {
        Self { result, name: name.into(), parameters, place: None, takes_grid: false }
    }

    /// That of a function with no declared types. It takes all the values of a case.
    pub fn untyped() -> Self {
        Self::new(Type::Any, USUAL_NAME, Vec::new())
    }

    /// For a starter, until the user writes the real one.
    pub fn example() -> Self {
        Self::new(Type::Int, USUAL_NAME, vec![(Type::Vector(Type::Int.into()), "numbers".into())])
    }

    /// Asks for it as a line of the header.
    pub fn request(&self, mark: &str) -> String {
        format!("Put this line into the header, with the types of the judge's page:\n    {mark} - Signature: `{self}`")
    }

    pub fn is_untyped(&self) -> bool {
        self.result == Type::Any && self.parameters.is_empty()
    }

    /// Whether each type is one of the judge's.
    pub fn is_exact(&self) -> bool {
        self.types().all(|kind| !matches!(kind.innermost(), Type::Integer | Type::Any))
    }

    pub fn can_be(&self, other: &Self) -> bool {
        let fits = self.types().zip(other.types()).all(|(own, other)| own.can_be(other));
        self.is_untyped() || fits && self.parameters.len() == other.parameters.len()
    }

    /// The result's, and then each parameter's.
    pub fn types(&self) -> impl Iterator<Item = &Type> {
        [&self.result].into_iter().chain(self.parameters.iter().map(|(kind, _)| kind))
    }

    /// That of the last `solution` that `code` defines in C++ or Java. Before it may stand helpers of the same name.
    pub fn declared_in(code: &Code) -> Option<Result<Self, String>> {
        let declaration = |call: Call| {
            let start = code.before(call.name.start).rfind(['\n', '{', '}', ';']).map_or(0, |end| end + 1);
            code.bare[start..call.end].trim()
        };
        let declarations: Vec<_> = code.definitions(USUAL_NAME).map(declaration).collect();
        declarations
            .iter()
            .find(|text| text.starts_with("public "))
            .or(declarations.last())
            .map(|text| Self::parse(text))
    }

    /// Reads one such as `int solution(vector<string> board)`, or `public int solution(String[] board)`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let shape = text.trim().trim_end_matches([';', '{', ' ']).strip_suffix(')');
        let (head, list) = shape
            .and_then(|text| text.split_once('('))
            .ok_or_else(|| format!("found {text:?}, expected a signature like `int solution(vector<int> a)`"))?;
        let (result, name) = declaration(head)?;
        let parameters = list.split(',').filter(|_| !list.trim().is_empty()).map(declaration);
        Ok(Self::new(result, &name, parameters.collect::<Result<_, _>>()?))
    }

    fn takes_rows(&self) -> bool {
        matches!(&self.parameters[..], [(Type::Vector(item), _)] if **item == Type::String)
    }

    /// A case's arguments, each on a line in the one spelling that equal values share.
    pub fn arguments(&self, case: &[u8]) -> json::Result<Vec<u8>> {
        let text = as_text(case)?;
        let as_rows = || json::array(self.rows(text)?.iter().map(|row| Ok(json::quoted(row)))).map(|rows| rows + "\n");
        let lines = match self.values(text) {
            Err(_) if self.takes_rows() => as_rows()?,
            // With no types, a board may still be written as plain rows.
            Err(cause) if self.is_untyped() && !text.contains(['[', '"']) => as_rows().map_err(|_| cause)?,
            lines => lines?,
        };
        Ok(lines.into_bytes())
    }

    fn values(&self, text: &str) -> json::Result<String> {
        let (mut reader, mut lines) = (Reader::new(text), String::new());
        for (parameter, _) in &self.parameters {
            lines += &(parameter.spelled(&reader.value()?)? + "\n");
        }
        while self.is_untyped() && !reader.upcoming().is_empty() {
            lines += &(reader.value()?.spelled()? + "\n");
        }
        reader.finish("one value for each parameter").map(|()| lines)
    }

    /// A lone `vector<string>` as plain rows, if they can stand for it.
    pub fn plain_rows(&self, case: &[u8]) -> Option<Vec<u8>> {
        let strings = self.takes_rows().then(|| as_text(case).and_then(|text| self.rows(text)).ok())??;
        let plain = strings.join("\n") + "\n";
        (self.rows(&plain) == Ok(strings)).then_some(plain.into_bytes())
    }

    /// A result in the one spelling that equal values share.
    pub fn result(&self, text: &[u8]) -> json::Result<Vec<u8>> {
        self.result.spell(text, "the result")
    }

    /// An array of strings, which need no quotes, or plain rows as a solution reads them.
    fn rows(&self, text: &str) -> json::Result<Vec<String>> {
        if !Reader::new(text).upcoming().starts_with(['[', '{']) {
            return gridkit::Input::new(text).strings(self.takes_grid).map_err(|error| error.to_string());
        }
        let row = |row: &Json| row.string().or(row.word()).map(String::from).ok_or_else(|| row.place.expected("a row"));
        let array = Json::parse(text)?;
        array.items().ok_or_else(|| array.place.expected("an array of rows"))?.iter().map(row).collect()
    }
}

/// A type and a name. Both go into generated code, so nothing else passes.
fn declaration(text: &str) -> Result<(Type, String), String> {
    let text = text.trim();
    // Java may put the brackets after the name.
    let unbracketed = text.trim_end_matches(['[', ']', ' ']);
    let kind = unbracketed.trim_end_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    let name = &unbracketed[kind.len()..];
    let is_modifier = |word: &&str| ["const", "public", "private", "static", "final", "inline"].contains(&word.trim());
    let words = kind.split_inclusive(|letter| !is_word_character(letter)).filter(|word| !is_modifier(word));
    let kind = (words.collect::<String>() + &text[unbracketed.len()..]).replace("std::", "");
    let kind = kind.replace(|letter: char| letter.is_whitespace() || letter == '&', "");
    match Some(&kind[..]).filter(|kind| kind.len() <= LONGEST_TYPE).and_then(Type::parse) {
        Some(kind) if name.starts_with(|first: char| !first.is_ascii_digit()) => Ok((kind, name.into())),
        _ => Err(format!(
            "found {text:?}, expected int, long long, double, bool, string or a vector of them, or their Java forms, and a name"
        )),
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let parameters: Vec<_> = self.parameters.iter().map(|(kind, name)| format!("{kind} {name}")).collect();
        write!(formatter, "{} {}({})", self.result, self.name, parameters.join(", "))
    }
}
