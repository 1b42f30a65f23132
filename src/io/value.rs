//! The parameters and results of a Programmers function, as JSON.

use super::list::{quote, List, Spelling};
use super::text::white_space;
use super::{Input, Integer, Output, Result};
#[cfg(feature = "local")]
use crate::local::explain;

/// An integer, an `f64`, a `bool`, a `String`, or a `Vec` of them to any depth.
///
/// ```
/// use gridkit::{Input, Output};
///
/// let names: Vec<Vec<String>> = Input::new(r#"[["a b", '\ud55c'], []]"#).value()?;
/// let mut output = Output::default();
/// output.value(&names);
/// assert_eq!(output.into_bytes(), r#"[["a b","한"],[]]"#.as_bytes());
/// # Ok::<(), gridkit::Error>(())
/// ```
pub trait Value: Sized {
    /// Reads one value.
    fn read(input: &mut Input) -> Result<Self>;
    /// Writes the value without white space. Equal values give equal text.
    fn write(&self, output: &mut Output);

    /// Reads a function's only parameter.
    #[doc(hidden)]
    fn read_alone(input: &mut Input) -> Result<Self> {
        Self::read(input)
    }

    /// Reads a list of these that is a function's only parameter, if that has a way of its own.
    #[doc(hidden)]
    fn read_lone_list(_input: &mut Input) -> Option<Result<Vec<Self>>> {
        None
    }
}

impl Input {
    /// Reads one JSON value. Other quotes, braces for brackets and a trailing comma do too.
    pub fn value<T: Value>(&mut self) -> Result<T> {
        T::read(self)
    }

    /// Reads a function's only `vector<string>`: an array, or plain rows as for
    /// [`board`](Self::board).
    pub fn rows(&mut self) -> Result<Vec<String>> {
        if self.next_word().is_empty() {
            return Err(self.expected("rows, or an array of them"));
        }
        let (mut list, mut rows) = (List::open(self), Vec::new());
        while let Some(spelling) = list.next(self, b"")? {
            rows.push(match spelling {
                Spelling::Item if quote(self.rest()) > 0 => self.value()?,
                Spelling::Item => self.word_before(b",]}", "a row")?,
                Spelling::Word => self.word("a row")?,
                Spelling::Spaced => {
                    let symbols = self.row(0, white_space, |byte, _| byte.is_ascii_graphic().then_some(byte));
                    symbols.into_iter().map(char::from).collect()
                }
            });
        }
        Ok(rows)
    }
}

impl Output {
    /// Writes one JSON value.
    pub fn value(&mut self, value: &impl Value) -> &mut Self {
        value.write(self);
        self
    }
}

impl<T: Integer> Value for T {
    fn read(input: &mut Input) -> Result<Self> {
        input.number("a number")
    }

    fn write(&self, output: &mut Output) {
        output.number(*self);
    }
}

/// A finite number, written as the shortest text that reads back the same. Linear in that text, and
/// never panics.
///
/// ```
/// let ratios: Vec<f64> = gridkit::Input::new("[2, 0.50, -1e-3]").value()?;
/// let mut output = gridkit::Output::default();
/// output.value(&ratios);
/// assert_eq!(output.into_bytes(), b"[2.0,0.5,-0.001]");
/// # Ok::<(), gridkit::Error>(())
/// ```
impl Value for f64 {
    fn read(input: &mut Input) -> Result<Self> {
        input.next_word();
        let start = input.position;
        let number: Self = input.word_before(b",]}", "a number")?;
        if !number.is_finite() {
            input.position = start;
            let what = "a finite number";
            #[cfg(feature = "local")]
            let what = explain::Word(what);
            return Err(input.expected(what));
        }
        Ok(number)
    }

    fn write(&self, output: &mut Output) {
        // Adding zero turns -0.0 into 0.0, which it equals.
        write!(output, "{:?}", self + 0.0);
    }
}

impl Value for bool {
    fn read(input: &mut Input) -> Result<Self> {
        let (value, length) = match input.next_word() {
            [b't' | b'T', b'r', b'u', b'e', ..] => (true, 4),
            [b'f' | b'F', b'a', b'l', b's', b'e', ..] => (false, 5),
            _ => return Err(input.expected("true or false")),
        };
        input.position += length;
        Ok(value)
    }

    fn write(&self, output: &mut Output) {
        output.text(if *self { "true" } else { "false" });
    }
}

impl<T: Value> Value for Vec<T> {
    fn read(input: &mut Input) -> Result<Self> {
        let mut items = Vec::new();
        input.array(|input| {
            items.push(input.value()?);
            Ok(())
        })?;
        Ok(items)
    }

    fn read_alone(input: &mut Input) -> Result<Self> {
        T::read_lone_list(input).unwrap_or_else(|| Self::read(input))
    }

    fn write(&self, output: &mut Output) {
        output.text("[");
        for (index, item) in self.iter().enumerate() {
            output.text(if index == 0 { "" } else { "," }).value(item);
        }
        output.text("]");
    }
}

impl Value for String {
    fn read(input: &mut Input) -> Result<Self> {
        let width = quote(input.next_word());
        if width == 0 {
            return Err(input.expected("a string in quotes"));
        }
        // Curly quotes open and close with different marks, which are both single or both double.
        let kind = |mark: &[u8]| (mark[0], matches!(mark, [0xe2, _, 0x9c..=0x9f | 0xb3, ..]));
        let (opening, mut bytes) = (kind(input.rest()), Vec::new());
        input.position += width;
        loop {
            match *input.rest() {
                _ if quote(input.rest()) > 0 && kind(input.rest()) == opening => break,
                [b'\\', ..] => bytes.extend(escape(input)?.encode_utf8(&mut [0; 4]).bytes()),
                [byte, ..] if byte != b'\n' => {
                    bytes.push(byte);
                    input.position += 1;
                }
                _ => return Err(input.expected("a closing quote")),
            }
        }
        input.position += width;
        String::from_utf8(bytes).map_err(|_| input.error("found a string in another encoding, expected UTF-8"))
    }

    fn read_lone_list(input: &mut Input) -> Option<Result<Vec<Self>>> {
        Some(input.rows())
    }

    fn write(&self, output: &mut Output) {
        output.text("\"");
        for byte in self.bytes() {
            let low_digit = b"0123456789abcdef"[usize::from(byte % 16)];
            match byte {
                b'"' | b'\\' => output.text([b'\\', byte]),
                0..=31 => output.text("\\u00").text([b'0' + byte / 16, low_digit]),
                _ => output.text([byte]),
            };
        }
        output.text("\"");
    }
}

/// Reads what a backslash starts.
fn escape(input: &mut Input) -> Result<char> {
    let rest = input.rest();
    let unit = |start: usize| {
        let digits = rest.get(start..start + 6)?.strip_prefix(b"\\u")?;
        let add = |unit: u16, &digit| Some(unit * 16 + char::from(digit).to_digit(16)? as u16);
        digits.iter().try_fold(0, add)
    };
    let found = match rest.get(1) {
        Some(b'b') => Some(('\x08', 2)),
        Some(b'f') => Some(('\x0c', 2)),
        Some(b'n') => Some(('\n', 2)),
        Some(b'r') => Some(('\r', 2)),
        Some(b't') => Some(('\t', 2)),
        Some(&plain @ (b'"' | b'\'' | b'\\' | b'/')) => Some((plain.into(), 2)),
        _ => {
            let first = char::decode_utf16([0, 6].into_iter().map_while(unit)).next();
            first.and_then(|first| first.ok()).map(|first| (first, 6 * first.len_utf16()))
        }
    };
    let Some((character, length)) = found else {
        return Err(input.expected(r#"an escape like \", \\, \n or \u0041"#));
    };
    input.position += length;
    Ok(character)
}
