//! The ways that C and C++ use a file in place of a standard stream.

use crate::base::code::Call;
use crate::base::{Code, Edit};
use crate::language::redirect::{Redirect, Target};
use std::ops::Range;

/// Each file stream's type, and the type and the standard stream that take its place.
const STREAMS: [(&str, Target, &str, &str); 2] = [
    ("ifstream", Target::ReadFile, "istream&", "std::cin"),
    ("ofstream", Target::WrittenFile, "ostream&", "std::cout"),
];

pub fn redirects(code: &Code) -> Vec<Redirect> {
    let mut redirects: Vec<_> =
        code.calls("freopen").chain(code.calls("freopen_s")).filter_map(|call| reopened(code, &call)).collect();
    for call in code.calls("fopen") {
        let [_, mode] = &call.arguments[..] else { continue };
        let (target, stream) = if code.written(mode).contains(['w', 'a']) {
            (Target::WrittenFile, "stdout")
        } else {
            (Target::ReadFile, "stdin")
        };
        redirects.push(Redirect::new(target, code.path_start(&call.name)..call.end, stream));
    }
    for (kind, target, reference, stream) in STREAMS {
        // An `fstream` is for input, unless its statement says otherwise.
        let writes =
            |word: &Range<usize>| code.after(word.end).split(';').next().is_some_and(|rest| rest.contains("::out"));
        let either_way = code.words("fstream").filter(|word| writes(word) == (target == Target::WrittenFile));
        for word in code.words(kind).chain(either_way) {
            let Some(mut edits) = as_reference(code, &word, stream) else { continue };
            edits.insert(0, Edit::new(word, reference));
            redirects.push(Redirect { target, edits });
        }
    }
    redirects
}

fn reopened(code: &Code, call: &Call) -> Option<Redirect> {
    let [.., path, _, stream] = &call.arguments[..] else { return None };
    let (target, stream) = match (code.written(path), code.written(stream)) {
        ("NULL" | "nullptr" | "0", _) => return None,
        (_, "stdin") => (Target::Stdin, "stdin"),
        (_, "stdout") => (Target::Stdout, "stdout"),
        _ => return None,
    };
    // `freopen` gives the stream, and `freopen_s` gives 0.
    let value = if call.arguments.len() == 3 { stream } else { "0" };
    Some(Redirect { target, edits: vec![removal(code, code.path_start(&call.name)..call.end, value)] })
}

/// Removes the statement that is just `call`. Anywhere else, the call becomes `value`.
fn removal(code: &Code, call: Range<usize>, value: &str) -> Edit {
    let before = code.before(call.start);
    let follows_directive =
        code.line_before(before.len()).trim_start().starts_with('#') && code.line_before(call.start).trim().is_empty();
    match code.semicolon_after(call.end) {
        Some(end) if before.ends_with([';', '{', '}']) || follows_directive => Edit::new(call.start..end, ""),
        _ => Edit::new(call, value),
    }
}

/// The edits that make the variable after `kind` another name for `stream`.
fn as_reference(code: &Code, kind: &Range<usize>, stream: &str) -> Option<Vec<Edit>> {
    let name = Some(code.word_after(kind.end)).filter(|name| !name.is_empty())?;
    let end = match code.after(name.end).chars().next()? {
        '(' => code.call(name.clone())?.end,
        '{' => name.end + code.bare[name.end..].find('}')? + 1,
        ';' => name.end,
        _ => return None,
    };
    let mut edits = vec![Edit::new(name.end..end, format!(" = {stream}"))];
    // Only a file has these methods.
    let variable = &code.text[name];
    let [open, close, is_open] = ["open", "close", "is_open"].map(|method| format!("{variable}.{method}"));
    edits.extend(
        code.calls(&open).chain(code.calls(&close)).map(|call| removal(code, call.name.start..call.end, "void()")),
    );
    edits.extend(code.calls(&is_open).map(|call| Edit::new(call.name, format!("{variable}.good"))));
    if !["<iostream>", "<bits/stdc++.h>"].iter().any(|header| code.bare.contains(header)) {
        edits.extend(
            code.words("fstream")
                .filter(|word| code.before(word.start).ends_with('<'))
                .map(|header| Edit::new(header, "iostream")),
        );
    }
    Some(edits)
}
