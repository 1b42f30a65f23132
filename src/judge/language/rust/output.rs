//! The lines of a Rust solution that print or exit by themselves, and not through the library.

use super::{uses_library, with_modules};
use crate::base::{Code, Result, Syntax};
use crate::language::source::Source;
use std::ops::Range;

/// Those of a solution that uses the library, each with what to type instead.
pub fn direct_lines(solution: &Source) -> Result<Vec<String>> {
    if !uses_library(solution)? {
        return Ok(Vec::new());
    }
    let advice = |word: &str| match word.trim_end_matches(['!', ' ']) {
        "println" => "; type `writeln!(output, …)`",
        "print" => "; type `write!(output, …)`",
        "stdout" => "; type `write!(output, …)`, with no writer of your own",
        _ => "; type `output.exit()`, or `return Ok(())`",
    };
    lines_with(solution, |code| [macro_calls(code, &["print", "println"]), standard_uses(code)].concat(), advice)
}

pub fn debugging_lines(solution: &Source) -> Result<Vec<String>> {
    lines_with(solution, |code| macro_calls(code, &["dbg", "eprint", "eprintln"]), |_| "")
}

/// A line for each word that `find` gives, in the solution and in its modules.
fn lines_with(
    solution: &Source,
    find: fn(&Code) -> Vec<Range<usize>>,
    advice: fn(&str) -> &str,
) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for source in with_modules(solution)? {
        let code = without_tests(&source.text);
        let mut words = find(&code);
        words.sort_by_key(|word| word.start);
        for word in words {
            let (line, word) = (code.line(word.start), &code.text[word]);
            lines.push(format!("{}: line {line} has `{word}`{}", source.name(), advice(word)));
        }
    }
    Ok(lines)
}

fn without_tests(text: &str) -> Code<'_> {
    let mut code = Code::new(text, Syntax::Rust);
    while let Some(start) = ["#[cfg(test)]", "#[test]"].iter().find_map(|mark| code.bare.find(mark)) {
        let mut ends = code.bare[start..].match_indices([';', '}']).map(|(at, _)| start + at + 1);
        let end = ends.find(|&end| code.depth(end) <= code.depth(start)).unwrap_or(text.len());
        code.bare.replace_range(start..end, &" ".repeat(end - start));
    }
    code
}

fn macro_calls(code: &Code, names: &[&str]) -> Vec<Range<usize>> {
    let is_call =
        |word: &Range<usize>| code.after(word.end).starts_with('!') && !code.after(word.end).starts_with("!=");
    let with_mark = |word: Range<usize>| word.start..code.bare.len() - code.after(word.end).len() + 1;
    names.iter().flat_map(|name| code.words(name)).filter(is_call).map(with_mark).collect()
}

/// Each use of `stdout` and `exit` of `std`, and each import that renames one of them or a print.
fn standard_uses(code: &Code) -> Vec<Range<usize>> {
    let is_use = |word: &Range<usize>| {
        let (name, before, call) = (&code.bare[word.clone()], code.before(word.start), code.call(word.clone()));
        if code.bare[..word.start]
            .rsplit(';')
            .next()
            .is_some_and(|start| start.split_whitespace().any(|it| it == "use"))
        {
            return code.after(word.end).starts_with("as ");
        }
        // Where the file names `std`'s module too, the text does not show which of two is meant.
        let is_own = code.words(name).any(|word| ["fn", "let"].iter().any(|it| code.before(word.start).ends_with(it)))
            && !code.has_word(if name == "exit" { "process" } else { "io" });
        let is_called = call.is_some() && ![".", "Output::", "fn"].iter().any(|end| before.ends_with(end));
        let is_std = ["io::", "process::"].iter().any(|module| before.ends_with(module)) || is_called && !is_own;
        // With any other status, the run has failed anyway.
        let fails =
            call.is_some_and(|call| matches!(code.written(&call.arguments[0]).parse(), Ok(-255..=-1 | 1..=255)));
        is_std && !fails && !name.starts_with("print")
    };
    ["exit", "stdout", "print", "println"].into_iter().flat_map(|name| code.words(name)).filter(is_use).collect()
}
