//! The words for what is wrong with an input. No judge shows them, so exports leave them out.

use super::stdin::LIMIT;
use crate::io::{text, Error, Input, Integer, Legend, Piece, Result};

/// What the reader expected, and so how to say what it found instead.
pub trait Expected {
    fn explain(self, input: &Input) -> Error;
}

impl Input {
    /// The error for what stands at `position`: its place, what it is, and what was expected.
    #[cold]
    pub(crate) fn expected(&self, what: impl Expected) -> Error {
        what.explain(self)
    }
}

/// A text describes one expected character.
impl Expected for &str {
    fn explain(self, input: &Input) -> Error {
        found(input, &character(input.rest()), self)
    }
}

/// A word, by its name.
pub struct Word<'a>(pub &'a str);

impl Expected for Word<'_> {
    fn explain(self, input: &Input) -> Error {
        match input.rest() {
            [] => missing(input, self.0, "more text"),
            rest => found(input, &word(rest), self.0),
        }
    }
}

/// A whole number, by its name and its range.
pub struct Number<'a> {
    name: &'a str,
    least: i128,
    most: i128,
}

impl<'a> Number<'a> {
    pub fn of<T: Integer>(name: &'a str) -> Self {
        Self { name, least: T::LEAST, most: T::MOST }
    }
}

impl Expected for Number<'_> {
    fn explain(self, input: &Input) -> Error {
        let rule = format!("a whole number from {} to {}", self.least, self.most);
        match input.rest() {
            [] => missing(input, self.name, &rule),
            rest => found(input, &word(rest), &format!("{} ({rule})", self.name)),
        }
    }
}

/// Moves to the next word, and fails unless it is a size.
pub fn check_size(input: &mut Input, name: &str) -> Result<()> {
    let word = std::str::from_utf8(text::word(input.next_word(), b",]}"));
    let hint = match word.map(str::parse) {
        Ok(Ok(1..=LIMIT)) => return Ok(()),
        Ok(Ok(0)) => "; if 0 is right here, read it with `number` and not `size`",
        _ => "",
    };
    Err(Error(input.expected(Number { name, least: 1, most: LIMIT as i128 }).0 + hint))
}

/// What to add to an error in a grid of numbers that starts with `text`.
pub fn digits_hint(text: &[u8], width: usize) -> &'static str {
    let first = text::word(text, b"");
    if first.len() == width && first.iter().all(u8::is_ascii_digit) {
        "; if each digit is a cell, read the grid with `digit_grid`"
    } else {
        ""
    }
}

pub fn unclosed_array(input: &Input, line: usize, close: u8) -> Error {
    missing(input, &format!("the end of the array that opens on line {line}"), &choices(&[close]))
}

/// Fails unless the row that was just read `ends_well`, after `width` cells. Rows count from 0.
#[inline]
pub fn check_row<const N: usize>(
    input: &Input,
    legend: &Legend<N>,
    ends_well: bool,
    row: usize,
    length: usize,
    width: usize,
) -> Result<()> {
    if !ends_well || length == 0 && !input.rest().is_empty() {
        return Err(wrong_symbol(input, legend));
    }
    check_length(input, row, length, width)
}

pub fn check_length(input: &Input, row: usize, length: usize, width: usize) -> Result<()> {
    match length {
        _ if length == width => Ok(()),
        0 => Err(missing(input, &format!("row {}", row + 1), &counted(width, "cell"))),
        _ => Err(on_line(input, &format!("row {} has {}, expected {width}", row + 1, counted(length, "cell")))),
    }
}

/// Fails unless the word that was just read ends here, after `count` symbols.
pub fn check_symbols(input: &Input, legend: &Legend<0>, name: &str, length: usize, count: usize) -> Result<()> {
    match length {
        _ if !text::is_word_end(input.rest()) => Err(wrong_symbol(input, legend)),
        _ if length == count => Ok(()),
        0 => Err(missing(input, name, &counted(count, "symbol"))),
        _ => Err(on_line(input, &format!("{name} has {}, expected {count}", counted(length, "symbol")))),
    }
}

/// A row stops at a symbol of its legend only if that is a piece which it has seen before.
fn wrong_symbol<const N: usize>(input: &Input, legend: &Legend<N>) -> Error {
    let symbol = input.rest().first().and_then(|&byte| legend.symbol(byte));
    if let Some((name, _)) = symbol.and_then(|symbol| legend.pieces.iter().find(|piece| piece.1.contains(&symbol))) {
        return found(input, &format!("a second {name}"), "only one");
    }
    let symbols = legend.pieces.iter().fold(legend.terrain.to_vec(), |all, piece| [&all, piece.1].concat());
    input.expected(&choices(&symbols)[..])
}

/// The pieces that a grid must have, and the line where it starts.
pub struct Pieces<'a> {
    pieces: &'a [(&'a str, &'a [u8])],
    line: usize,
}

impl<'a> Pieces<'a> {
    /// For the grid that `input` is about to read.
    pub fn ahead<const N: usize>(input: &mut Input, legend: &'a Legend<N>) -> Self {
        // A grid with no piece may be all blanks, and then a look ahead would wait for what follows it.
        if N > 0 {
            input.peek();
        }
        Self { pieces: &legend.pieces, line: input.peeked.0 }
    }

    pub fn check(&self, found: &[Option<Piece>]) -> Result<()> {
        let Some(index) = found.iter().position(Option::is_none) else { return Ok(()) };
        let (line, (name, symbols)) = (self.line, self.pieces[index]);
        Err(Error(format!("line {line}: the grid that starts here has no {name}, expected one {}", choices(symbols))))
    }
}

fn on_line(input: &Input, message: &str) -> Error {
    Error(format!("line {}: {message}", input.line))
}

fn found(input: &Input, found: &str, expected: &str) -> Error {
    Error(format!("line {}, column {}: found {found}, expected {expected}", input.line, column(input)))
}

fn missing(input: &Input, name: &str, expected: &str) -> Error {
    on_line(input, &format!("{name} is missing: the input ends, expected {expected}"))
}

fn column(input: &Input) -> usize {
    let before = input.text[..input.position].iter().rev().take_while(|&&byte| byte != b'\n');
    1 + before.filter(|&&byte| byte & 0xc0 != 0x80).count()
}

fn word(text: &[u8]) -> String {
    match std::str::from_utf8(text::word(text, b"")) {
        Ok(word) if word.len() <= 40 && !word.contains('\0') => format!("'{}'", word.escape_debug()),
        Ok(word) if word.contains('\0') => character(b"\0"),
        Ok(_) => format!("a long word that starts with {}", character(text)),
        Err(error) => character(&text[error.valid_up_to()..]),
    }
}

/// Names the character that `text` starts with, so that look-alikes can be told apart.
fn character(text: &[u8]) -> String {
    let first = (1..=4).find_map(|length| std::str::from_utf8(text.get(..length)?).ok());
    match first.and_then(|first| first.chars().next()) {
        None if text.is_empty() => "the end of the input".into(),
        None => format!("the byte 0x{:02X} (not UTF-8)", text[0]),
        Some('\n') => "the end of the line".into(),
        Some('\0') => "a zero byte (UTF-16 needs a byte-order mark)".into(),
        Some('0') => "'0' (digit zero)".into(),
        Some('…') => "'…' (three dots as one character)".into(),
        Some(plain @ ' '..='~') => format!("'{plain}'"),
        Some(other) => format!("{other:?} (U+{:04X})", other as u32),
    }
}

/// `'a', 'b' or 'c'`.
fn choices(symbols: &[u8]) -> String {
    let quoted: Vec<_> = symbols.iter().map(|&symbol| format!("'{}'", symbol as char)).collect();
    match quoted.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
