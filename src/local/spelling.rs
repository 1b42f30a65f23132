//! Text as editors, shells and web pages leave it. No judge sends any of this.

use crate::io::text::with_lf;

/// Windows ends some files with it, and so does a user who types the input there.
pub const CTRL_Z: u8 = 0x1a;

/// A file's bytes as UTF-8, without a byte-order mark or a final Ctrl-Z.
///
/// UTF-16 is known by its mark. Any other encoding is left as it is.
pub fn decode(mut bytes: Vec<u8>) -> Vec<u8> {
    match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => bytes = from_utf16(rest, u16::from_le_bytes).into_bytes(),
        [0xfe, 0xff, rest @ ..] => bytes = from_utf16(rest, u16::from_be_bytes).into_bytes(),
        _ => {}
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

fn from_utf16(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| match *pair {
        [first, second] => unit_of([first, second]),
        [CTRL_Z] => CTRL_Z.into(),
        _ => 0xfffd,
    });
    char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Whether `text` starts with a space of no width, which takes three bytes.
pub fn is_zero_width(text: &[u8]) -> bool {
    matches!(text, [0xe2, 0x80, 0x8b..=0x8f, ..] | [0xe2, 0x81, 0xa0, ..] | [0xef, 0xbb, 0xbf, ..])
}

/// The length of the blank that `text` starts with, if that is neither a space nor a tab, and else 0.
pub fn unusual_blank(text: &[u8]) -> usize {
    match text {
        [0x0b | 0x0c | CTRL_Z, ..] => 1,
        [0xc2, 0xa0, ..] => 2,
        [0xe2, 0x80, 0x80..=0x8a | 0xaf, ..] | [0xe3, 0x80, 0x80, ..] => 3,
        _ => 3 * usize::from(is_zero_width(text)),
    }
}

/// `text` as a judge might have sent it: UTF-8 with LFs and spaces.
///
/// A space of no width may stand within a row or between two words, so there is a spelling for each.
pub fn plain_spellings(text: &[u8]) -> [Vec<u8>; 2] {
    let text = with_lf(String::from_utf8_lossy(text).as_bytes());
    [false, true].map(|keeps_zero_width| {
        let (mut plain, mut rest) = (Vec::new(), &text[..]);
        while let [byte, ..] = *rest {
            let length = unusual_blank(rest);
            if keeps_zero_width || !is_zero_width(rest) {
                plain.push(if length > 0 { b' ' } else { byte });
            }
            rest = &rest[length.max(1)..];
        }
        plain
    })
}
