//! A Programmers function's signature, and the values of its cases.

use gridkit::{Input, Output, Value};
use std::fmt;

/// Types are read by recursion, so their depth needs a bound.
const LONGEST_TYPE: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Int,
    LongLong,
    Double,
    Bool,
    String,
    Vector(Box<Type>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub result: Type,
    pub name: String,
    pub parameters: Vec<(Type, String)>,
}

impl Signature {
    /// Reads one such as `int solution(vector<string> board)`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let shape = text.trim().trim_end_matches([';', '{', ' ']).strip_suffix(')');
        let (head, list) = shape
            .and_then(|text| text.split_once('('))
            .ok_or_else(|| format!("found {text:?}, expected a signature like `int solution(vector<int> a)`"))?;
        let (result, name) = declaration(head)?;
        let parameters = list.split(',').filter(|_| !list.trim().is_empty()).map(declaration);
        Ok(Self { result, name, parameters: parameters.collect::<Result<_, _>>()? })
    }

    fn takes_rows(&self) -> bool {
        matches!(&self.parameters[..], [(Type::Vector(item), _)] if **item == Type::String)
    }

    /// A case's arguments, each on a line in the one spelling that equal values share.
    pub fn arguments(&self, case: &[u8]) -> gridkit::Result<Vec<u8>> {
        let (mut input, mut output) = (Input::new(case), Output::default());
        for (parameter, _) in &self.parameters {
            match self.takes_rows() {
                true => input.rows()?.write(&mut output),
                false => parameter.copy(&mut input, &mut output)?,
            }
            output.text("\n");
        }
        whole(input, output, "one value for each parameter")
    }

    /// A lone `vector<string>` as plain rows, if they can stand for it.
    pub fn plain_rows(&self, case: &[u8]) -> Option<Vec<u8>> {
        let rows = self.takes_rows().then(|| Input::new(case).rows().ok())??;
        let plain = rows.join("\n") + "\n";
        (Input::new(&plain[..]).rows() == Ok(rows)).then_some(plain.into_bytes())
    }

    /// A result in the one spelling that equal values share.
    pub fn result(&self, text: &[u8]) -> gridkit::Result<Vec<u8>> {
        self.result.spell(text, "the result")
    }
}

fn whole(mut input: Input, output: Output, expected: &str) -> gridkit::Result<Vec<u8>> {
    match input.is_finished() {
        true => Ok(output.into_bytes()),
        false => Err(input.error(&format!("found more text, expected only {expected}"))),
    }
}

/// A type and a name. Both go into generated code, so nothing else passes.
fn declaration(text: &str) -> Result<(Type, String), String> {
    let text = text.trim();
    let kind = text.trim_end_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    let name = &text[kind.len()..];
    let kind = kind.trim_start_matches("const ").replace("std::", "").replace([' ', '&'], "");
    match Some(&kind[..]).filter(|kind| kind.len() <= LONGEST_TYPE).and_then(Type::parse) {
        Some(kind) if name.starts_with(|first: char| !first.is_ascii_digit()) => Ok((kind, name.into())),
        _ => Err(format!(
            "found {text:?}, expected int, long long, double, bool, string or a vector of them, and a name"
        )),
    }
}

impl Type {
    fn parse(text: &str) -> Option<Self> {
        Some(match text {
            "int" => Self::Int,
            "longlong" => Self::LongLong,
            "double" => Self::Double,
            "bool" => Self::Bool,
            "string" => Self::String,
            _ => Self::Vector(Self::parse(text.strip_prefix("vector<")?.strip_suffix('>')?)?.into()),
        })
    }

    /// The one value in `text`, in the spelling that equal values share.
    pub fn spell(&self, text: &[u8], what: &str) -> gridkit::Result<Vec<u8>> {
        let (mut input, mut output) = (Input::new(text), Output::default());
        self.copy(&mut input, &mut output)?;
        whole(input, output, what)
    }

    pub fn in_rust(&self) -> String {
        match self {
            Self::Int => "i32".into(),
            Self::LongLong => "i64".into(),
            Self::Double => "f64".into(),
            Self::Bool => "bool".into(),
            Self::String => "String".into(),
            Self::Vector(item) => format!("Vec<{}>", item.in_rust()),
        }
    }

    fn copy(&self, input: &mut Input, output: &mut Output) -> gridkit::Result<()> {
        match self {
            Self::Int => i32::read(input)?.write(output),
            Self::LongLong => i64::read(input)?.write(output),
            Self::Double => f64::read(input)?.write(output),
            Self::Bool => bool::read(input)?.write(output),
            Self::String => String::read(input)?.write(output),
            Self::Vector(item) => {
                let mut comma = "";
                output.text("[");
                input.array(|input| {
                    output.text(comma);
                    comma = ",";
                    item.copy(input, output)
                })?;
                output.text("]");
            }
        }
        Ok(())
    }
}

/// As C++, after `using namespace std`.
impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int => write!(formatter, "int"),
            Self::LongLong => write!(formatter, "long long"),
            Self::Double => write!(formatter, "double"),
            Self::Bool => write!(formatter, "bool"),
            Self::String => write!(formatter, "string"),
            Self::Vector(item) => write!(formatter, "vector<{item}>"),
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let parameters: Vec<_> = self.parameters.iter().map(|(kind, name)| format!("{kind} {name}")).collect();
        write!(formatter, "{} {}({})", self.result, self.name, parameters.join(", "))
    }
}
