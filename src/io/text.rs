//! Text as editors, shells and web pages leave it.

const CTRL_Z: u8 = 0x1a;

/// How a row of cells is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// `"ab"`, in an array.
    Item,
    /// `ab`
    Word,
    /// `a b`, up to the end of its line.
    Spaced,
}

/// A file's bytes as UTF-8, without a byte-order mark or a final Ctrl-Z.
///
/// UTF-16 is known by its mark. Any other encoding is left as it is.
pub fn decode(mut bytes: Vec<u8>) -> Vec<u8> {
    #[cfg(feature = "local")]
    if let Some(text) = from_utf16(&bytes) {
        bytes = text.into_bytes();
    }
    if let [0xef, 0xbb, 0xbf, ..] = bytes[..] {
        bytes.drain(..3);
    }
    if bytes.last() == Some(&CTRL_Z) {
        bytes.pop();
    }
    bytes
}

/// No judge sends UTF-16, so exports leave this out.
#[cfg(feature = "local")]
fn from_utf16(bytes: &[u8]) -> Option<String> {
    let (unit_of, pairs): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest.chunks(2)),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest.chunks(2)),
        _ => return None,
    };
    let units = pairs.map(|pair| match *pair {
        [first, second] => unit_of([first, second]),
        [CTRL_Z] => CTRL_Z.into(),
        _ => 0xfffd,
    });
    Some(char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

#[inline]
pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Whether `text` starts with a space of no width, which takes three bytes.
pub fn is_zero_width(text: &[u8]) -> bool {
    matches!(text, [0xe2, 0x80, 0x8b..=0x8f, ..] | [0xe2, 0x81, 0xa0, ..] | [0xef, 0xbb, 0xbf, ..])
}

/// The length of the blank that `text` starts with, or 0. A line end is no blank.
pub fn blank(text: &[u8]) -> usize {
    match text {
        [b' ' | b'\t' | 0x0b | 0x0c | CTRL_Z, ..] => 1,
        [0xc2, 0xa0, ..] => 2,
        [0xe2, 0x80, 0x80..=0x8a | 0xaf, ..] | [0xe3, 0x80, 0x80, ..] => 3,
        _ => 3 * usize::from(is_zero_width(text)),
    }
}

/// Whether a word stops where `text` starts.
#[inline(always)]
pub fn is_break(text: &[u8]) -> bool {
    text.is_empty() || is_line_end(text[0]) || blank(text) > 0
}

/// The word that `text` starts with. It also ends at any of `stops`.
pub fn word<'a>(text: &'a [u8], stops: &[u8]) -> &'a [u8] {
    let is_end = |&at: &usize| is_break(&text[at..]) || stops.contains(&text[at]);
    &text[..(0..text.len()).find(is_end).unwrap_or(text.len())]
}

/// The length of the run of blanks that `text` starts with.
pub fn blanks(text: &[u8]) -> usize {
    let mut length = 0;
    while let step @ 1.. = blank(&text[length..]) {
        length += step;
    }
    length
}

/// The length of the line end that `text` starts with, or 0.
#[inline]
pub fn line_end(text: &[u8]) -> usize {
    match text {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}
