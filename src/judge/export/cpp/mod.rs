//! The C++ file around a translated module.

use crate::harness::VALUES;
use crate::signature::Signature;

/// SWEA may refuse a source that has one of these anywhere.
const REFUSED: [&str; 12] =
    ["system", "exec", "fork", "open", "fread", "fwrite", "fstream", "asm", "pragma", "mmap", "syscall", "unistd"];

const MAIN: &str = "int main() { return gridkit_export::Main(); }\n";

/// A whole program, or the function of `signature`.
pub fn file(source: &str, body: &str, signature: Option<&Signature>) -> String {
    let (includes, host, entry) = match signature {
        None => ("#include <iostream>\n", include_str!("../cpp/program.hpp").into(), MAIN.into()),
        Some(signature) => (
            "#include <string>\n#include <utility>\n#include <vector>\nusing namespace std;\n",
            format!("{VALUES}{}", include_str!("../cpp/function.hpp")),
            function(signature),
        ),
    };
    format!(
        "// Generated from {} by `cargo judge export`. Edit the Rust, not this.\n\
         #include <cmath>\n#include <cstdint>\n#include <cstdlib>\n#include <cstring>\n{includes}\
         namespace gridkit_export {{\n{}{host}{body}}}\n{entry}",
        escape(source.as_bytes()),
        include_str!("../cpp/runtime.hpp"),
    )
}

fn function(Signature { result, name, parameters }: &Signature) -> String {
    let declared: Vec<_> = parameters.iter().map(|(kind, name)| format!("{kind} {name}")).collect();
    let passed: Vec<_> = parameters.iter().map(|(_, name)| &name[..]).collect();
    let (declared, passed) = (declared.join(", "), passed.join(", "));
    format!("{result} {name}({declared}) {{ return gridkit_export::Call<{result}>({passed}); }}\n")
}

/// `bytes` as the inside of a string literal: ASCII, with no trigraph and no refused word.
pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for (index, &byte) in bytes.iter().enumerate() {
        let starts = |word: &&str| {
            bytes.get(index..index + word.len()).is_some_and(|here| here.eq_ignore_ascii_case(word.as_bytes()))
        };
        match byte {
            b'"' | b'\\' | b'?' => text.extend(['\\', byte.into()]),
            b' '..=b'~' if !REFUSED.iter().any(starts) => text.push(byte.into()),
            _ if bytes.get(index + 1).is_some_and(u8::is_ascii_digit) => text += &format!("\\{byte:03o}"),
            _ => text += &format!("\\{byte:o}"),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn data_stays_data() {
        let escaped = super::escape(b"reOpen ??/ \"\\\n\x001\xff");
        assert_eq!(escaped, r#"re\117pen \?\?/ \"\\\12\0001\377"#);
    }
}
