//! The lines of a Rust solution that print or exit by themselves, and not through the library.

use super::{uses_library, with_modules};
use crate::base::text::is_word_character;
use crate::base::{Code, Result, Syntax};
use crate::language::source::Source;
use std::ops::Range;

/// Those with no `flush` just before, in a solution that uses the library.
pub fn unflushed_lines(solution: &Source) -> Result<Vec<String>> {
    if !uses_library(solution)? {
        return Ok(Vec::new());
    }
    let lines = lines_with(solution, |code| {
        let words = macro_calls(code, &["print", "println"]).into_iter().chain(standard_calls(code));
        words.filter(|word| !follows_flush(code, word)).collect()
    })?;
    Ok(lines.into_iter().map(|line| line + " with no `flush()` of `Output` just before").collect())
}

pub fn debugging_lines(solution: &Source) -> Result<Vec<String>> {
    lines_with(solution, |code| macro_calls(code, &["dbg", "eprint", "eprintln"]))
}

/// A line for each word that `find` gives, in the solution and in its modules.
fn lines_with(solution: &Source, find: fn(&Code) -> Vec<Range<usize>>) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for source in with_modules(solution)? {
        let code = without_tests(&source.text);
        let mut words = find(&code);
        words.sort_by_key(|word| word.start);
        for word in words {
            lines.push(format!("{}: line {} has `{}`", source.name(), code.line(word.start), &code.text[word]));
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
        |word: &Range<usize>| code.bare[word.end..].starts_with('!') && !code.bare[word.end..].starts_with("!=");
    names.iter().flat_map(|name| code.words(name)).filter(is_call).map(|word| word.start..word.end + 1).collect()
}

/// Each `stdout()` and `exit(..)` of `std`, and each import that renames `exit` or a print.
fn standard_calls(code: &Code) -> Vec<Range<usize>> {
    let is_std = |name: &Range<usize>| {
        let is_own = code.words(&code.bare[name.clone()]).any(|word| code.before(word.start).ends_with("fn"));
        !code.before(name.start).ends_with('.') && (code.before(name.start).ends_with("::") || !is_own)
    };
    // With any other status, the run has failed anyway.
    let exits = code.calls("exit").filter(|call| !matches!(code.written(&call.arguments[0]).parse(), Ok(1..=255u8)));
    let is_imported = |word: &Range<usize>| code.line_before(word.start).trim_start().starts_with("use ");
    let names = ["exit", "print", "println"].into_iter().flat_map(|name| code.words(name));
    let renamed = names.filter(|word| is_imported(word) && code.after(word.end).starts_with("as "));
    exits.chain(code.calls("stdout")).map(|call| call.name).filter(is_std).chain(renamed).collect()
}

/// Whether the call of `word` follows `name.flush();`, cannot write to that name itself, and is in no closure of its own.
fn follows_flush(code: &Code, word: &Range<usize>) -> bool {
    let block = code.bare[..word.start].rsplit(['{', '}']).next().unwrap_or_default();
    let [start, before, ..] = Vec::from_iter(block.rsplit(';').take(2))[..] else { return false };
    // Of `self.out.text("a").flush()`, the path is `self.out`.
    let start_of_calls = before.trim().strip_suffix("flush()").and_then(|calls| calls.split('(').next());
    let Some((path, _)) = start_of_calls.and_then(|start| start.rsplit_once('.')) else { return false };
    let names: Vec<_> = path.split('.').map(str::trim).collect();
    let statement = word.start - start.len()..code.call(word.clone()).map_or(word.end, |call| call.end);
    let reads_other_field = |owner: Range<usize>| {
        let Some(rest) = code.after(owner.end).strip_prefix('.') else { return false };
        let after_field = rest.trim_start_matches(is_word_character);
        !names.contains(&&rest[..rest.len() - after_field.len()]) && !after_field.starts_with(['(', ':'])
    };
    names.concat().chars().all(is_word_character)
        && !is_standard_writer(code, names[names.len() - 1])
        && !start.contains('|')
        && code.words(names[0]).filter(|word| statement.contains(&word.start)).all(reads_other_field)
}

/// Whether `name` is given a value or a type such as `stderr()`, `BufWriter` or `impl Write`.
fn is_standard_writer(code: &Code, name: &str) -> bool {
    let declarations = code.words(name).filter_map(|word| code.after(word.end).strip_prefix([':', '=']));
    let mut starts = declarations.filter_map(|rest| rest.split([',', ';', '(', ')', '|']).next());
    starts.any(|start| ["stdout", "stderr", "Std", "Write", "File"].iter().any(|mark| start.contains(mark)))
}
