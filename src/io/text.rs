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
    if is_utf16(&bytes) {
        let high = usize::from(bytes[0] == 0xff);
        let units = bytes[2..].chunks(2).map(|pair| match pair {
            [_, _] => u16::from_be_bytes([pair[high], pair[1 - high]]),
            [CTRL_Z] => CTRL_Z.into(),
            _ => 0xfffd,
        });
        let mut text = String::new();
        char::decode_utf16(units).for_each(|unit| text.push(unit.unwrap_or('\u{fffd}')));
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

pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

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
    &text[..(0..text.len()).take_while(|&at| !is_break(&text[at..]) && !stops.contains(&text[at])).count()]
}
