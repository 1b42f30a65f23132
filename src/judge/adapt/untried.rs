//! A source's redirects, where no run can show what they do.
//!
//! The rule: a redirect is undone if it leads a standard stream to a file, or if it is the program's only way to read.

use crate::base::{Code, Failure, Result};
use crate::build::surroundings::{asks_for_platform, names_linux_stdin, LINUX_STDIN};
use crate::language::{objection, Objection, Redirect, Source, Target};
use crate::problem::{cases, Problem};
use std::ops::Range;

/// How the languages read standard input.
const STDIN_NAMES: [&str; 8] = ["System.in", "stdin", "cin", "scanf", "getchar", "gets", "getline", "input"];
const STDIN_CALLS: [&str; 2] = ["open(0", "readFileSync(0"];
/// The ways to reach a file that no redirect stands for.
const OTHER_WAYS: &str = "read_text read_bytes loadtxt chdir sys.path readFile openSync \
                          getResourceAsStream Files.readString Files.readAllBytes Files.lines";

/// The objections with the edits for those that the rule undoes, and the others, of which nothing is known.
pub fn sort_out(code: &Code, mut redirects: Vec<Redirect>, is_function: bool) -> (Vec<Objection>, Vec<Redirect>) {
    // A function has no standard input that a text could stand for.
    redirects.retain(|it| it.file(code) != [LINUX_STDIN] && !(is_function && it.target == Target::ReadText));
    let readers = redirects.iter().filter(|redirect| redirect.is_for_input()).count();
    let is_sure = |redirect: &Redirect| match redirect.target {
        Target::Stdin | Target::Stdout => {
            let opens =
                ["open", "File", "Resource"].iter().any(|word| code.bare[redirect.range().clone()].contains(word));
            opens && redirect.file(code).iter().any(|path| !["/dev/null", "nul"].contains(path))
        }
        Target::ReadFile => !is_function && readers == 1 && !also_reads_stdin(code, redirect),
        Target::ReadText | Target::WrittenFile | Target::Log | Target::Module => false,
    };
    let (sure, unknown): (Vec<_>, Vec<_>) = redirects.into_iter().partition(is_sure);
    (sure.iter().map(|redirect| redirect.objection(code)).collect(), unknown)
}

/// What the code may do with files, apart from its `redirects`.
pub fn other_uses(code: &Code, redirects: &[Redirect]) -> Vec<Objection> {
    let words = OTHER_WAYS.split(' ').flat_map(|name| code.words(name));
    let is_own =
        |word: &Range<usize>| code.defines(&code.bare[word.clone()]) || code.before(word.start).ends_with("def");
    let outside = words.filter(|word| !is_own(word) && !redirects.iter().any(|it| it.range().contains(&word.start)));
    outside
        .map(|word| Objection::unmendable(Some(code.line(word.start)), format!("uses `{}`", &code.text[word]), ""))
        .collect()
}

/// Fails if there is any of these `doubts` about `source`.
pub fn refuse(problem: &Problem, source: &Source, doubts: &[Objection]) -> Result<()> {
    let list = objection::list(doubts, |doubt| doubt.describe(&source.name()));
    let advice = format!("Use only the standard streams, or {}", cases::how_to_add(problem));
    let cause = format!("there is no input, and only a run can tell whether this works on the judge:{list}\n{advice}");
    doubts.is_empty().then_some(()).ok_or(Failure::Check(cause))
}

fn also_reads_stdin(code: &Code, redirect: &Redirect) -> bool {
    // A program that picks its input by the platform still reads only one.
    if asks_for_platform(code) || redirect.file(code).contains(&LINUX_STDIN) {
        return false;
    }
    // The file's variable often takes one of these names.
    let is_declared = |word: Range<usize>| code.before(word.start).ends_with("fstream");
    let is_standard =
        |name: &&str| code.has_word(name) && !code.assigns(name, "") && !code.words(name).any(is_declared);
    STDIN_NAMES.iter().any(is_standard)
        || STDIN_CALLS.iter().any(|call| code.bare.contains(call))
        || names_linux_stdin(code)
}
