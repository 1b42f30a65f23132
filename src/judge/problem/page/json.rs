//! JSON with objects, which the library's reader of values does not have.

/// It is read by recursion, so its depth needs a bound.
const DEEPEST: usize = 32;

pub enum Json {
    /// A number, `true`, `false` or `null`, as it is written.
    Word(String),
    String(String),
    Array(Vec<Json>),
    Object(Vec<(Json, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Option<Self> {
        let mut reader = Reader(text);
        reader.value(0).filter(|_| reader.0.trim().is_empty())
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Object(fields) = self else { return None };
        fields.iter().find(|(name, _)| name.string() == Some(key)).map(|(_, value)| value)
    }

    pub fn string(&self) -> Option<&str> {
        let Self::String(text) = self else { return None };
        Some(text)
    }

    pub fn word(&self) -> Option<&str> {
        let Self::Word(word) = self else { return None };
        Some(word)
    }

    pub fn items(&self) -> Option<&[Self]> {
        let Self::Array(items) = self else { return None };
        Some(items)
    }
}

/// The text that is left.
struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn skip(&mut self, mark: char) -> Option<()> {
        self.0 = self.0.trim_start().strip_prefix(mark)?;
        Some(())
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        let inner = Some(depth + 1).filter(|&inner| inner <= DEEPEST)?;
        if self.skip('"').is_some() {
            self.string().map(Json::String)
        } else if self.skip('[').is_some() {
            self.list(']', |reader| reader.value(inner)).map(Json::Array)
        } else if self.skip('{').is_some() {
            let field =
                |reader: &mut Self| Some((reader.value(inner)?, reader.skip(':').and_then(|()| reader.value(inner))?));
            self.list('}', field).map(Json::Object)
        } else {
            let text = self.0.trim_start();
            self.0 = text.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || "+-.".contains(next));
            let word = &text[..text.len() - self.0.len()];
            (["true", "false", "null"].contains(&word) || word.parse::<f64>().is_ok()).then(|| Json::Word(word.into()))
        }
    }

    fn list<T>(&mut self, close: char, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while self.skip(close).is_none() {
            if !items.is_empty() {
                self.skip(',')?;
            }
            items.push(item(self)?);
        }
        Some(items)
    }

    /// Reads on from an opening quote. An escape is a unit of UTF-16, so the string is gathered as that.
    fn string(&mut self) -> Option<String> {
        let mut units = Vec::new();
        loop {
            let (plain, rest) = self.0.split_at(self.0.find(['"', '\\'])?);
            units.extend(plain.encode_utf16());
            let (unit, length) = match rest.as_bytes() {
                [b'"', ..] => {
                    self.0 = &rest[1..];
                    return Some(String::from_utf16_lossy(&units));
                }
                [_, b'u', ..] => (u16::from_str_radix(rest.get(2..6)?, 16).ok()?, 6),
                [_, letter, ..] => {
                    (b"\"\\/\x08\x0c\n\r\t"[b"\"\\/bfnrt".iter().position(|own| own == letter)?].into(), 2)
                }
                _ => return None,
            };
            units.push(unit);
            self.0 = &rest[length..];
        }
    }
}
