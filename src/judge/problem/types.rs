//! The types of a Programmers function, and the one spelling of each value.

use gridkit::local::internal::upcoming;
use gridkit::{Input, Output, Value};
use std::fmt;

/// Values are read by recursion, so their depth needs a bound.
const DEEPEST_VALUE: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Int,
    LongLong,
    Double,
    Bool,
    String,
    Vector(Box<Type>),
    /// Whatever the value is.
    Any,
}

impl Type {
    /// Reads a type of C++, Java or Rust, written without blanks.
    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match text {
            "int" | "Integer" | "i32" => Self::Int,
            "longlong" | "long" | "Long" | "int64_t" | "i64" => Self::LongLong,
            "double" | "Double" | "f64" => Self::Double,
            "bool" | "boolean" | "Boolean" => Self::Bool,
            "string" | "String" => Self::String,
            _ => {
                let in_list = || {
                    ["vector<", "List<", "ArrayList<", "Vec<"]
                        .iter()
                        .find_map(|list| text.strip_prefix(list)?.strip_suffix('>'))
                };
                Self::Vector(Self::parse(text.strip_suffix("[]").or_else(in_list)?)?.into())
            }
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
            Self::Any => "_".into(),
        }
    }

    pub fn in_java(&self) -> String {
        match self {
            Self::Int | Self::Double => self.to_string(),
            Self::LongLong => "long".into(),
            Self::Bool => "boolean".into(),
            Self::String => "String".into(),
            Self::Vector(item) => item.in_java() + "[]",
            Self::Any => "Object".into(),
        }
    }

    pub(super) fn copy(&self, input: &mut Input, output: &mut Output) -> gridkit::Result<()> {
        match self {
            Self::Int => i32::read(input)?.write(output),
            Self::LongLong => i64::read(input)?.write(output),
            Self::Double => f64::read(input)?.write(output),
            Self::Bool => bool::read(input)?.write(output),
            Self::String => String::read(input)?.write(output),
            Self::Vector(item) => copy_array(input, output, |input, output| item.copy(input, output))?,
            Self::Any => copy_any(input, output, 0)?,
        }
        Ok(())
    }
}

fn copy_array(
    input: &mut Input,
    output: &mut Output,
    item: impl Fn(&mut Input, &mut Output) -> gridkit::Result<()>,
) -> gridkit::Result<()> {
    let mut comma = "";
    output.text("[");
    input.array(|input| {
        output.text(comma);
        comma = ",";
        item(input, output)
    })?;
    output.text("]");
    Ok(())
}

/// A value's first bytes tell its type. A whole number has one spelling, with or without a point.
fn copy_any(input: &mut Input, output: &mut Output, depth: usize) -> gridkit::Result<()> {
    let is_decimal =
        |number: &[u8]| matches!(number.iter().find(|byte| !byte.is_ascii_digit()), Some(b'.' | b'e' | b'E'));
    match upcoming(input) {
        [b'[' | b'{', ..] if depth == DEEPEST_VALUE => Err(input.error("found arrays that are nested too deeply")),
        [b'[' | b'{', ..] => copy_array(input, output, |input, output| copy_any(input, output, depth + 1)),
        [b'-' | b'0'..=b'9', rest @ ..] if is_decimal(rest) => f64::read(input).map(|number| {
            if number.fract() == 0.0 {
                write!(output, "{}", number + 0.0);
            } else {
                number.write(output);
            }
        }),
        [b'-' | b'0'..=b'9', ..] => i64::read(input).map(|number| number.write(output)),
        [b't' | b'T' | b'f' | b'F', ..] => Type::Bool.copy(input, output),
        _ => Type::String.copy(input, output),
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
            Self::Any => write!(formatter, "auto"),
        }
    }
}

/// `output`, if `input` has no more than what was `expected`.
pub(super) fn whole(mut input: Input, output: Output, expected: &str) -> gridkit::Result<Vec<u8>> {
    if !input.is_finished() {
        return Err(input.error(&format!("found more text, expected only {expected}")));
    }
    Ok(output.into_bytes())
}
