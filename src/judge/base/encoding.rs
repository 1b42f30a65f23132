//! Text as editors and shells on Korean Windows save it. The golden test includes this file.

use super::os::from_cp949;

/// Windows ends some files with it.
const CTRL_Z: u8 = 0x1a;

/// UTF-8, UTF-16 with a byte-order mark, or CP949, as UTF-8 with no mark and no final Ctrl-Z. Other bytes stay.
pub fn decode(bytes: Vec<u8>) -> Vec<u8> {
    let text = match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => Ok(from_utf16(rest, u16::from_le_bytes)),
        [0xfe, 0xff, rest @ ..] => Ok(from_utf16(rest, u16::from_be_bytes)),
        _ => String::from_utf8(bytes).or_else(|error| from_cp949(error.as_bytes()).ok_or(error)),
    };
    let mut bytes = text.map_or_else(|error| error.into_bytes(), String::into_bytes);
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
    }
    if bytes.last() == Some(&CTRL_Z) {
        bytes.pop();
    }
    bytes
}

fn from_utf16(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| match *pair {
        [first, second] => unit_of([first, second]),
        [CTRL_Z] => CTRL_Z.into(),
        _ => char::REPLACEMENT_CHARACTER as u16,
    });
    String::from_utf16_lossy(&Vec::from_iter(units))
}
