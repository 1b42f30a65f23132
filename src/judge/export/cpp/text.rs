//! Data and sources as C++ text that no judge refuses.

/// SWEA may refuse a source that has one of these anywhere.
const REFUSED: [&str; 12] =
    ["system", "exec", "fork", "open", "fread", "fwrite", "fstream", "asm", "pragma", "mmap", "syscall", "unistd"];

/// `bytes` as the inside of a string literal: ASCII, with no trigraph and no refused word.
pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for (index, &byte) in bytes.iter().enumerate() {
        match byte {
            b'"' | b'\\' | b'?' => text.extend(['\\', byte.into()]),
            b' '..=b'~' if !starts_refused_word(&bytes[index..]) => text.push(byte.into()),
            _ if bytes.get(index + 1).is_some_and(u8::is_ascii_digit) => text += &format!("\\{byte:03o}"),
            _ => text += &format!("\\{byte:o}"),
        }
    }
    text
}

/// `source` as lines of comment. For a judge that `scans_text`, they are ASCII and have no refused word.
pub fn comment(source: &str, scans_text: bool) -> String {
    let mut text = String::new();
    for line in source.trim().lines() {
        text += if line.is_empty() { "//" } else { "// " };
        for (index, letter) in line.char_indices() {
            // A control character could end the line, or the file.
            let is_masked = letter.is_control() && letter != '\t' || scans_text && !letter.is_ascii();
            text.push(if is_masked { '?' } else { letter });
            text.extend((scans_text && starts_refused_word(&line.as_bytes()[index..])).then_some('_'));
        }
        // A backslash, or its trigraph, would join the next line to this one.
        let is_joined = ["\\", "??/"].iter().any(|end| text.trim_end().ends_with(end));
        text += if is_joined { " //\n" } else { "\n" };
    }
    text
}

fn starts_refused_word(bytes: &[u8]) -> bool {
    REFUSED.iter().any(|word| bytes.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes())))
}

#[cfg(test)]
mod tests {
    #[test]
    fn data_stays_data() {
        let escaped = super::escape(b"reOpen ??/ \"\\\n\x001\xff");
        assert_eq!(escaped, r#"re\117pen \?\?/ \"\\\12\0001\377"#);
    }

    #[test]
    fn a_source_stays_a_comment() {
        let source = "is_Open */ \\ \n\n한글/\na\rb";
        assert_eq!(super::comment(source, true), "// is_O_pen */ \\  //\n//\n// ??/ //\n// a?b\n");
        assert_eq!(super::comment(source, false), "// is_Open */ \\  //\n//\n// 한글/\n// a?b\n");
    }
}
