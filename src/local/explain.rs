//! The words for what is wrong with an input. No judge shows them, so exports leave them out.

use crate::io::error::Fault;
use crate::io::{text, Input};

/// The place, the cause, and what was expected.
pub fn explain(input: &Input, fault: Fault) -> String {
    let (line, rest) = (input.line, input.rest());
    let here = |found: String, expected: String| {
        format!("line {line}, column {}: found {found}, expected {expected}", column(input))
    };
    let missing =
        |what: &str, expected: String| format!("line {line}: {what} is missing: the input ends, expected {expected}");
    match fault {
        Fault::Expected(expected) => here(character(rest), expected.into()),
        Fault::Word(what) if rest.is_empty() => missing(what, "more text".into()),
        Fault::Word(what) => here(word(rest), what.into()),
        Fault::Number(what, least, most) => {
            let rule = format!("a whole number from {least} to {most}");
            match rest {
                [] => missing(what, rule),
                _ => here(word(rest), format!("{what} ({rule})")),
            }
        }
        Fault::Symbol(terrain, pieces) => {
            let symbols = pieces.iter().fold(terrain.to_vec(), |all, piece| [&all, piece.1].concat());
            here(character(rest), choices(&symbols))
        }
        Fault::Symbols { what, length: 0, count } => missing(what, counted(count, "symbol")),
        Fault::Symbols { what, length, count } => {
            format!("line {line}: {what} has {}, expected {count}", counted(length, "symbol"))
        }
        Fault::Row { row, length: 0, width } => missing(&format!("row {row}"), counted(width, "cell")),
        Fault::Row { row, length, width } => {
            format!("line {line}: row {row} has {}, expected {width}", counted(length, "cell"))
        }
        Fault::SecondPiece(name) => here(format!("a second {name}"), "only one".into()),
        Fault::NoPiece { line, piece: (name, symbols) } => {
            format!("line {line}: the grid that starts here has no {name}, expected one {}", choices(symbols))
        }
        Fault::Unclosed { line, close } => {
            missing(&format!("the end of the array that opens on line {line}"), choices(&[close]))
        }
    }
}

fn column(input: &Input) -> usize {
    let before = input.batch[..input.position].iter().rev().take_while(|&&byte| !text::is_line_end(byte));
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
        Some('\n' | '\r') => "the end of the line".into(),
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
