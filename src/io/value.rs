//! The parameters and results of a Programmers function, as JSON.

use super::{Input, Output, Result};

/// An integer, an `f64`, a `bool`, a `String`, a `Vec` of them to any depth, or a [`Grid`](crate::Grid).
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

    /// Reads an array, and calls `item` for each of its items.
    pub fn array(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let close = self.take('[').map(|()| ']').or_else(|| self.take('{').map(|()| '}'));
        let close = close.ok_or_else(|| self.expected("'[' to open an array"))?;
        while self.take(close).is_none() {
            item(self)?;
            if self.take(',').is_none() && !self.rest().starts_with(close) {
                return Err(self.expected(format_args!("a ',' or the array's '{close}'")));
            }
        }
        // It may be copied from C++ or Java.
        self.position += usize::from(self.rest().starts_with(';'));
        Ok(())
    }

    /// A string in quotes. It ends at the match of its first mark, or where `also_closes` says.
    pub(super) fn string(&mut self, also_closes: impl Fn(char) -> bool) -> Result<String> {
        let kind = self.next_word().chars().next().and_then(quote_kind);
        let kind = kind.ok_or_else(|| self.expected("a string in quotes"))?;
        let (mut letters, mut string) = (self.rest().chars(), String::new());
        letters.next();
        while let Some(letter) = letters.next().filter(|&letter| letter != '\n') {
            if quote_kind(letter) == Some(kind) || also_closes(letter) {
                self.position = self.text.len() - letters.as_str().len();
                return Ok(string);
            }
            let letter = if letter == '\\' { escape(&mut letters) } else { Some(letter) };
            string.push(letter.ok_or_else(|| self.expected(r#"a string with escapes like \", \n or \u0041"#))?);
        }
        Err(self.expected("a string with a closing quote"))
    }

    /// Passes the ASCII `mark`, if it is next.
    fn take(&mut self, mark: char) -> Option<()> {
        self.next_word().starts_with(mark).then(|| self.position += 1)
    }
}

impl Output {
    /// Writes one JSON value.
    pub fn value(&mut self, value: &impl Value) -> &mut Self {
        value.write(self);
        self
    }
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Value for $type {
            fn read(input: &mut Input) -> Result<Self> {
                input.number("a number")
            }

            fn write(&self, output: &mut Output) {
                output.number(*self);
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

/// A finite number, written as the shortest text that reads back the same.
impl Value for f64 {
    fn read(input: &mut Input) -> Result<Self> {
        let number: Self = input.number("a number")?;
        number.is_finite().then_some(number).ok_or_else(|| input.error("expected a finite number"))
    }

    fn write(&self, output: &mut Output) {
        // Adding zero turns -0.0 into 0.0, which it equals.
        write!(output, "{:?}", self + 0.0);
    }
}

impl Value for bool {
    fn read(input: &mut Input) -> Result<Self> {
        let word = ["true", "True", "false", "False"].into_iter().find(|word| input.next_word().starts_with(word));
        let word = word.ok_or_else(|| input.expected("true or false"))?;
        input.position += word.len();
        Ok(word.eq_ignore_ascii_case("true"))
    }

    fn write(&self, output: &mut Output) {
        write!(output, "{self}");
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
        write_list(self, output, T::write);
    }
}

pub(super) fn write_list<T>(items: impl IntoIterator<Item = T>, output: &mut Output, write: impl Fn(T, &mut Output)) {
    output.text("[");
    for (index, item) in items.into_iter().enumerate() {
        write(item, output.text(if index == 0 { "" } else { "," }));
    }
    output.text("]");
}

impl Value for String {
    fn read(input: &mut Input) -> Result<Self> {
        input.string(|_| false)
    }

    fn read_lone_list(input: &mut Input) -> Option<Result<Vec<Self>>> {
        Some(input.rows())
    }

    fn write(&self, output: &mut Output) {
        write_string(self.as_bytes(), output);
    }
}

pub(super) fn write_string(bytes: &[u8], output: &mut Output) {
    output.text("\"");
    for &byte in bytes {
        let low_digit = b"0123456789abcdef"[usize::from(byte % 16)];
        match byte {
            b'"' | b'\\' => output.text([b'\\', byte]),
            0..=31 => output.text("\\u00").text([b'0' + byte / 16, low_digit]),
            _ => output.text([byte]),
        };
    }
    output.text("\"");
}

/// What the marks that open and close a string have in common. Curly ones differ, but both are single or both double.
pub fn quote_kind(mark: char) -> Option<char> {
    match mark {
        '"' | '\'' | '`' => Some(mark),
        '\u{2018}'..='\u{201b}' | '\u{2032}' => Some('\u{2018}'),
        '\u{201c}'..='\u{201f}' | '\u{2033}' => Some('\u{201c}'),
        _ => None,
    }
}

/// Reads what follows a backslash.
fn escape(letters: &mut std::str::Chars) -> Option<char> {
    let unit = |letters: &mut std::str::Chars| {
        (0..4).try_fold(0, |unit: u16, _| Some(unit * 16 + letters.next()?.to_digit(16)? as u16))
    };
    match letters.next()? {
        'u' => {
            // A character beyond 16 bits is two escapes. The second is read only if the first needs it.
            let first = unit(letters)?;
            let second = std::iter::from_fn(|| letters.by_ref().take(2).eq(['\\', 'u']).then(|| unit(letters))?);
            char::decode_utf16([first].into_iter().chain(second)).next()?.ok()
        }
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        letter => matches!(letter, '"' | '\'' | '\\' | '/').then_some(letter),
    }
}
