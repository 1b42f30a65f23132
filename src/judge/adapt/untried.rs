//! A source's redirects, where no run can show what they do.
//!
//! The rule: a redirect is undone if it leads a standard stream to a file, or if it is the program's only way to read.

use crate::base::{Code, Failure, Result};
use crate::build::surroundings::asks_for_platform;
use crate::language::redirect::{linux_stdin_lines, LINUX_STDIN};
use crate::language::{objection, Language, Objection, Redirect, Source, Target};
use crate::problem::{cases, Problem};
use std::ops::Range;

/// The ways to reach a file that no redirect stands for.
const OTHER_WAYS: &str = "read_text read_bytes loadtxt chdir sys.path readFile openSync \
                          getResourceAsStream Files.readString Files.readAllBytes Files.lines";

/// The objections with the edits for those that the rule undoes, and the others, of which nothing is known.
pub fn sort_out(
    language: &Language,
    code: &Code,
    mut redirects: Vec<Redirect>,
    is_function: bool,
) -> (Vec<Objection>, Vec<Redirect>) {
    // A function has no standard input that a text could stand for.
    redirects.retain(|it| it.file(code) != [LINUX_STDIN] && !(is_function && it.target == Target::ReadText));
    let readers = redirects.iter().filter(|redirect| redirect.is_for_input()).count();
    let is_sure = |redirect: &Redirect| match redirect.target {
        Target::Stdin | Target::Stdout => {
            let opens =
                ["open", "File", "Resource"].iter().any(|word| code.bare[redirect.range().clone()].contains(word));
            opens && redirect.file(code).iter().any(|path| !["/dev/null", "nul"].contains(path))
        }
        Target::ReadFile => !is_function && readers == 1 && !also_reads_stdin(language, code, redirect),
        Target::ReadText | Target::WrittenFile | Target::Log | Target::Module => false,
    };
    let (sure, unknown): (Vec<_>, Vec<_>) = redirects.into_iter().partition(is_sure);
    (sure.iter().map(|redirect| redirect.objection(code)).collect(), unknown)
}

/// What the code may do with files, apart from its redirects.
pub fn other_uses(language: &Language, code: &Code) -> Vec<Objection> {
    let (redirects, stdin_lines) = (language.redirects_in(code), linux_stdin_lines(code));
    let is_known = |word: &Range<usize>| {
        let is_own = (language.defines)(code, &code.bare[word.clone()]) && !code.before(word.start).ends_with('.');
        let is_redirect = redirects.iter().any(|redirect| redirect.range().contains(&word.start));
        is_own || is_redirect || stdin_lines.contains(&code.line(word.start))
    };
    let outside = OTHER_WAYS.split(' ').flat_map(|name| code.words(name)).filter(|word| !is_known(word));
    outside
        .map(|word| Objection::unmendable(Some(code.line(word.start)), format!("uses `{}`", &code.text[word]), ""))
        .collect()
}

/// Fails if there is any of these `doubts` about `source`.
pub fn refuse(problem: &Problem, source: &Source, doubts: &[Objection]) -> Result<()> {
    let Some(list) = objection::list(doubts, |doubt| Some(doubt.describe(&source.name()))) else { return Ok(()) };
    let advice = format!("Use only the standard streams, or {}", cases::how_to_add(problem));
    Err(Failure::Check(format!(
        "there is no input, and only a run can tell whether this works on the judge:{list}\n{advice}"
    )))
}

/// A variable with one of these names counts too, since the text does not show where the name means the stream.
fn also_reads_stdin(language: &Language, code: &Code, redirect: &Redirect) -> bool {
    // A program that picks its input by the platform still reads only one.
    if asks_for_platform(code) || redirect.file(code).contains(&LINUX_STDIN) {
        return false;
    }
    language.names_stdin(code)
}
