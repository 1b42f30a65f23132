//! What a Rust solution prints beside `Output`. That is buffered, so other lines would overtake it, and `exit` would lose it.

use super::module_files;
use crate::base::text::{indent, is_word_character};
use crate::base::{Code, Failure, Result, Syntax};
use crate::language::source::Source;
use crate::problem::project::LIBRARY;
use std::ops::Range;

const OVERTAKES: &str =
    "may come before what `Output` still holds; write to `Output`, or call its `flush()` just before";
const LOSES: &str = "may lose what `Output` still holds; `return Ok(())`, or call its `flush()` just before";

/// Fails with the lines that would lose output, or put it out of order.
pub fn check_order(solution: &Source) -> Result<()> {
    let sources = with_modules(solution)?;
    let codes: Vec<_> = sources.iter().map(|source| without_tests(&source.text)).collect();
    let names: Vec<_> = codes.iter().flat_map(output_names).collect();
    let is_numbered = codes.iter().flat_map(runs).any(|(name, _)| name == "run_numbered");
    let is_written = is_numbered || names.iter().any(|name| codes.iter().any(|code| is_used(code, name)));
    if !is_written || codes.iter().flat_map(runs).next().is_none() || !codes.iter().any(|code| code.has_word(LIBRARY)) {
        return Ok(());
    }
    let mut lines = Vec::new();
    for (source, code) in sources.iter().zip(&codes) {
        let mut hazards = hazards(code);
        hazards.sort_by_key(|(word, _)| word.start);
        for (word, harm) in hazards.into_iter().filter(|(word, _)| !is_safe(code, word, &names)) {
            lines.push(format!("{}: line {}: `{}` {harm}", source.name(), code.line(word.start), &code.text[word]));
        }
    }
    lines
        .is_empty()
        .then_some(())
        .ok_or(Failure::Check(format!("the output may be lost or out of order:{}", indent(&lines.join("\n")))))
}

pub fn debugging_lines(solution: &Source) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for source in with_modules(solution)? {
        let code = without_tests(&source.text);
        let mut words: Vec<_> =
            ["dbg", "eprint", "eprintln"].iter().flat_map(|name| macro_calls(&code, name)).collect();
        words.sort_by_key(|word| word.start);
        lines.extend(
            words
                .into_iter()
                .map(|word| format!("{}: line {} has `{}`", source.name(), code.line(word.start), &code.text[word])),
        );
    }
    Ok(lines)
}

fn with_modules(solution: &Source) -> Result<Vec<Source>> {
    let modules = module_files(&Code::new(&solution.text, Syntax::Rust), &solution.folder());
    [Ok(solution.clone())].into_iter().chain(modules.iter().map(|path| Source::read(path))).collect()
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

/// Each call of the library's `run` or `run_numbered`, with its place.
fn runs(code: &Code) -> Vec<(&'static str, Range<usize>)> {
    let is_librarys =
        |name: &Range<usize>| !code.before(name.start).ends_with('.') && !code.before(name.start).ends_with("fn");
    let calls = |name| {
        code.calls(name).filter(|call| is_librarys(&call.name)).map(move |call| (name, call.name.start..call.end))
    };
    ["run", "run_numbered"].into_iter().flat_map(calls).collect()
}

/// The names that are declared as `&mut Output`, and the second parameter of a closure that is run.
fn output_names<'a>(code: &'a Code) -> Vec<&'a str> {
    let last_word = |text: &'a str| text.trim_end().rsplit(|last| !is_word_character(last)).next();
    let typed = code.words("Output").filter_map(|word| {
        let kind = code.before(code.path_start(&word)).strip_suffix("mut")?;
        last_word(kind.rsplit_once('&')?.0.trim_end().strip_suffix(':')?)
    });
    let in_closures = runs(code)
        .into_iter()
        .filter_map(|(_, call)| last_word(code.bare[call].split('|').nth(1)?.split(',').nth(1)?.split(':').next()?));
    typed.chain(in_closures).filter(|name| !["", "_"].contains(name)).collect()
}

/// Whether `name` stands anywhere but where it is declared or thrown away.
fn is_used(code: &Code, name: &str) -> bool {
    let is_declared = |word: &Range<usize>| code.after(word.end).starts_with([':', '|']);
    code.words(name)
        .any(|word| !is_declared(&word) && !code.line_before(word.start).trim_start().starts_with("let _ = ("))
}

fn macro_calls<'a>(code: &'a Code, name: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_call =
        |word: &Range<usize>| code.bare[word.end..].starts_with('!') && !code.bare[word.end..].starts_with("!=");
    code.words(name).filter(is_call).map(|word| word.start..word.end + 1)
}

fn hazards(code: &Code) -> Vec<(Range<usize>, &'static str)> {
    let is_std = |name: &Range<usize>| {
        let is_own = code.words(&code.bare[name.clone()]).any(|word| code.before(word.start).ends_with("fn"));
        !code.before(name.start).ends_with('.') && (code.before(name.start).ends_with("::") || !is_own)
    };
    let prints = macro_calls(code, "print").chain(macro_calls(code, "println"));
    let handles = code.calls("stdout").map(|call| call.name).filter(is_std);
    // With any other status, the run has failed anyway.
    let exits = code.calls("exit").filter(|call| !matches!(code.written(&call.arguments[0]).parse(), Ok(1..=255u8)));
    let renamed = code.words("exit").filter(|word| code.after(word.end).starts_with("as "));
    let exits = exits.map(|call| call.name).filter(is_std).chain(renamed);
    prints.chain(handles).map(|word| (word, OVERTAKES)).chain(exits.map(|word| (word, LOSES))).collect()
}

/// Whether `Output` is sure to be empty at `word`.
fn is_safe(code: &Code, word: &Range<usize>, names: &[&str]) -> bool {
    let end = code.call(word.clone()).map_or(word.end, |call| call.end);
    let is_outside = |run: &Range<usize>| {
        let between = if word.start < run.start { word.start..run.start } else { run.end..word.start };
        let is_in_one_function =
            || between.clone().filter(|&at| code.bare.as_bytes()[at] == b'}').all(|at| code.depth(at + 1) > 0);
        !run.contains(&word.start) && code.depth(word.start) == 1 && is_in_one_function()
    };
    let is_early = |run: &Range<usize>| {
        solve_start(code, run).is_some_and(|start| {
            let is_inside = |at: usize| code.bare.as_bytes()[at] != b'}' || code.depth(at + 1) > code.depth(start);
            start < word.start && (start..word.start).all(is_inside) && is_straight(&code.bare[start..end], names)
        })
    };
    follows_flush(code, word.start, end, names)
        || runs(code).iter().any(|(name, run)| is_outside(run) || *name == "run" && is_early(run))
}

/// The `{` of the closure or the function that `run` is given.
fn solve_start(code: &Code, run: &Range<usize>) -> Option<usize> {
    let argument = code.bare[run.clone()].split_once('(')?.1.trim_end_matches(')').trim();
    let function = code.words(argument).find(|name| code.before(name.start).ends_with("fn"));
    let head = function.map_or(run.start..run.end, |name| name.end..code.bare.len());
    code.bare[head.clone()].find('{').map(|at| head.start + at)
}

/// Whether `text` names no `Output`, and runs once at most.
fn is_straight(text: &str, names: &[&str]) -> bool {
    let may_write = |word: &str| names.contains(&word) || ["for", "while", "loop", "macro_rules", "fn"].contains(&word);
    !text.replace(" || ", " ").contains('|') && !text.split(|letter| !is_word_character(letter)).any(may_write)
}

/// Whether only conditions and other prints stand between a `flush` of `Output` and the call at `start..end`.
fn follows_flush(code: &Code, start: usize, end: usize, names: &[&str]) -> bool {
    let Some(flush) = code.bare[..start].rfind(".flush()") else { return false };
    let statement = code.bare[..flush].rsplit([';', '{', '}', '|']).next().unwrap_or_default();
    let receiver = statement.split('.').next().unwrap_or_default().trim();
    let after = flush + ".flush()".len();
    let between = ["println!(", "print!(", "Ok(", "if ("]
        .iter()
        .fold(code.bare[after..start].to_owned(), |text, call| text.replace(call, ""));
    let is_plain = !between.contains(['(', '}']) && !between.contains("=>");
    names.contains(&receiver) && is_plain && is_straight(&code.bare[after..end], names)
}
