//! The types of a Programmers function, and the one spelling of each value.

use crate::base::json::{self, Json, Reader};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Int,
    LongLong,
    Double,
    Bool,
    String,
    Vector(Box<Type>),
    /// `Int` or `LongLong`, where nothing says which.
    Integer,
    /// Whatever the value is.
    Any,
}

impl Type {
    /// Reads a type of C++, Java or Rust, written without blanks.
    pub fn parse(text: &str) -> Option<Self> {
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
    pub fn spell(&self, text: &[u8], what: &str) -> json::Result<Vec<u8>> {
        let mut reader = Reader::new(as_text(text)?);
        let spelled = self.spelled(&reader.value()?)?;
        reader.finish(what).map(|()| spelled.into_bytes())
    }

    /// The type of its values, inside all the lists.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Vector(item) => item.innermost(),
            _ => self,
        }
    }

    pub fn can_be(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Any, _) | (Self::Integer, Self::Int | Self::LongLong) => true,
            (Self::Vector(item), Self::Vector(other)) => item.can_be(other),
            _ => self == other,
        }
    }

    pub fn in_rust(&self) -> String {
        match self {
            Self::Int | Self::Integer => "i32".into(),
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
            Self::Int | Self::Integer | Self::Double => self.to_string(),
            Self::LongLong => "long".into(),
            Self::Bool => "boolean".into(),
            Self::String => "String".into(),
            Self::Vector(item) => item.in_java() + "[]",
            Self::Any => "Object".into(),
        }
    }

    pub(super) fn spelled(&self, value: &Json) -> json::Result<String> {
        let word = value.word().unwrap_or_default();
        let spelled = match (self, value.items()) {
            (Self::Int, _) => word.parse::<i32>().ok().map(|number| number.to_string()),
            (Self::LongLong, _) => word.parse::<i64>().ok().map(|number| number.to_string()),
            (Self::Integer, _) => word.parse::<i128>().ok().map(|number| number.to_string()),
            (Self::Double, _) => json::finite(word).map(|number| format!("{number:?}")),
            (Self::Bool, _) => value.spelled().ok().filter(|word| word.parse::<bool>().is_ok()),
            (Self::String, _) => value.string().map(json::quoted),
            (Self::Vector(item), Some(items)) => Some(json::array(items.iter().map(|value| item.spelled(value)))?),
            (Self::Vector(_), None) => None,
            (Self::Any, _) => Some(value.spelled()?),
        };
        spelled.ok_or_else(|| value.place.expected(&format!("a value of type {self}")))
    }
}

pub(super) fn as_text(bytes: &[u8]) -> json::Result<&str> {
    std::str::from_utf8(bytes).map_err(|_| "found text that is not UTF-8".into())
}

/// As C++, after `using namespace std`. What is not known shows as the usual `int`.
impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int | Self::Integer | Self::Any => write!(formatter, "int"),
            Self::LongLong => write!(formatter, "long long"),
            Self::Double => write!(formatter, "double"),
            Self::Bool => write!(formatter, "bool"),
            Self::String => write!(formatter, "string"),
            Self::Vector(item) => write!(formatter, "vector<{item}>"),
        }
    }
}
