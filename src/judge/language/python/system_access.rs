//! The modules and functions that a judge refuses because they reach the system.

use super::redirects::assignments;
use super::statements::Statements;
use crate::base::{Code, Edit};
use crate::language::objection::Objection;
use crate::language::refusals::Submission;
use std::ops::Range;

const MODULES: [&str; 2] = ["sys", "os"];
const PLAIN_STREAMS: &str = "read with `input()`, and write with `print()`";

/// Names that need no import, and what to do instead.
const FUNCTIONS: [(&str, &str); 3] = [
    ("open", PLAIN_STREAMS),
    ("eval", "work the value out in your own code"),
    ("re.compile", "give the pattern to `re.match` or `re.findall`"),
];

pub fn system_access(&Submission { code, .. }: &Submission) -> Vec<Objection> {
    let statements = Statements::of(code);
    let mut objections: Vec<_> = assignments(&statements).iter().map(|redirect| redirect.objection(code)).collect();
    objections.extend(readline(code, &statements));
    let mut names = Vec::new();
    for (statement, modules) in statements.imports() {
        let Some(module) = modules.into_iter().find(|module| is_refused(module)) else { continue };
        let (edit, bound) = without_refused(code, &statements, &statement);
        names.extend(bound);
        let (what, change) = (format!("imports `{module}`"), format!("does not import `{module}`"));
        objections.push(Objection::mendable(code, statement.start, what, change, vec![edit]));
    }

    let removed: Vec<_> = objections.iter().flat_map(Objection::edits).map(|edit| edit.range.clone()).collect();
    let stays = |word: &Range<usize>| {
        !removed.iter().any(|range| range.contains(&word.start)) && !code.before(word.start).ends_with('.')
    };
    let uses = names.into_iter().map(|name| (name, None)).chain(FUNCTIONS.map(|(name, advice)| (name, Some(advice))));
    for (name, advice) in uses {
        for word in code.words(name).filter(stays) {
            let end = if code.after(word.end).starts_with('.') { code.word_after(word.end + 1).end } else { word.end };
            let used = &code.bare[word.start..end];
            let is_own = code.assigns(name, "") && !code.assigns(name, "open")
                || code.words(name).any(|word| code.before(word.start).ends_with("def"));
            let advice = if is_own { "give it another name" } else { advice.unwrap_or_else(|| advice_for(used)) };
            objections.push(Objection::unmendable(Some(code.line(word.start)), format!("uses `{used}`"), advice));
        }
    }
    objections
}

/// `input` drops the line end and fails at the end of the input, so `sys.stdin.readline` gets a function in its place.
fn readline(code: &Code, statements: &Statements) -> Option<Objection> {
    let takes_no_size =
        |word: &Range<usize>| code.call(word.clone()).map_or(true, |call| code.written(&call.arguments[0]).is_empty());
    let names = ["sys.stdin.readline", "stdin.readline"]
        .into_iter()
        .filter(|name| name.starts_with("sys") || code.bare.contains("from sys "));
    let uses: Vec<_> = names
        .flat_map(|name| code.words(name))
        .filter(|word| !code.before(word.start).ends_with('.'))
        .filter(takes_no_size)
        .collect();
    let at = uses.iter().map(|word| word.start).min()?;
    let name = (0..).map(|count| "read_line".to_owned() + &"_".repeat(count)).find(|name| !code.has_word(name))?;
    let function = format!(
        "def {name}(*, read=input):\n    try:\n        return read() + \"\\n\"\n    except EOFError:\n        return \"\"\n"
    );
    let must_be_first = |packed: String| packed.starts_with(['"', '\'']) || packed.starts_with("from__future__");
    let first = statements.all.iter().find(|statement| !must_be_first(statements.packed(statement)))?.start;
    let edits = uses.into_iter().map(|word| Edit::new(word, &name)).chain([Edit::new(first..first, function)]);
    let change = format!("has `{name}`, which keeps the line end, for `sys.stdin.readline`");
    Some(Objection::mendable(code, at, "reads through `sys`", change, edits.collect()))
}

fn is_refused(module: &str) -> bool {
    MODULES.contains(&module.split('.').next().unwrap_or_default())
}

/// The edit that takes the refused modules out of an import, and the names that they were to give.
fn without_refused<'a>(code: &'a Code, statements: &Statements, import: &Range<usize>) -> (Edit, Vec<&'a str>) {
    let (before, list) = code.bare[import.clone()].split_once("import").unwrap_or_default();
    let items = list.split(',').map(|item| item.trim_matches(|end: char| end.is_whitespace() || "()".contains(end)));
    let (refused, others): (Vec<_>, Vec<_>) =
        items.partition(|item| !before.is_empty() || is_refused(item.split(' ').next().unwrap_or_default()));
    let names = refused.iter().filter_map(|item| item.rsplit(' ').next()?.split('.').next());
    let edit = if others.is_empty() {
        statements.removal(import)
    } else {
        Edit::new(import.clone(), format!("import {}", others.join(", ")))
    };
    (edit, names.filter(|name| name.starts_with(char::is_alphabetic)).collect())
}

fn advice_for(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("setrecursionlimit") => "delete it, and if the recursion is deep, use a loop with a list as its stack",
        Some("maxsize") => "write `float('inf')`, or a large number",
        Some("exit") => "write `raise SystemExit`",
        _ => PLAIN_STREAMS,
    }
}
