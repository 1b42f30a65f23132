//! White space and words.

#[cfg(feature = "local")]
use crate::local::spelling;

/// The length of the blank or the LF that `text` starts with, or 0.
#[inline]
pub fn white_space(text: &[u8]) -> usize {
    #[cfg(feature = "local")]
    if let [0x0b | 0x0c | 0x1a | 0x80.., ..] = text {
        return spelling::unusual_blank(text);
    }
    usize::from(matches!(text, [b' ' | b'\t' | b'\r' | b'\n', ..]))
}

/// The word that `text` starts with, which may be empty. It also ends at any of `stops`.
#[inline]
pub fn word<'a>(text: &'a [u8], stops: &[u8]) -> &'a [u8] {
    let is_end = |&at: &usize| white_space(&text[at..]) > 0 || stops.contains(&text[at]);
    &text[..(0..text.len()).find(is_end).unwrap_or(text.len())]
}

/// Whether no word goes on where `text` starts.
#[inline]
pub fn is_word_end(text: &[u8]) -> bool {
    text.is_empty() || white_space(text) > 0
}

/// `text` with an LF for each CRLF, and for each CR that stands alone.
pub fn with_lf(text: &[u8]) -> Vec<u8> {
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    kept.map(|at| if text[at] == b'\r' { b'\n' } else { text[at] }).collect()
}
