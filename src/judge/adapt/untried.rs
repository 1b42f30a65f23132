//! A source's redirects, where no run can show what they do.
//!
//! The rule: a redirect is undone if it leads a standard stream to a file, or if it is the program's only way to read.

use crate::base::Code;
use crate::build::surroundings::{asks_for_platform, names_linux_stdin, LINUX_STDIN};
use crate::language::{Objection, Redirect, Target};

/// How the languages read standard input.
const STDIN_NAMES: [&str; 7] = ["System.in", "stdin", "cin", "scanf", "getchar", "gets", "getline"];
const STDIN_CALLS: [&str; 3] = ["input(", "open(0", "readFileSync(0"];

/// The objections with the edits for those that the rule undoes, and the others, of which nothing is known.
pub fn sort_out(code: &Code, mut redirects: Vec<Redirect>) -> (Vec<Objection>, Vec<Redirect>) {
    redirects.retain(|redirect| redirect.file(code) != [LINUX_STDIN]);
    let readers = redirects.iter().filter(|redirect| redirect.is_for_input()).count();
    let has_stdin = STDIN_NAMES.iter().any(|name| code.has_word(name))
        || STDIN_CALLS.iter().any(|call| code.bare.contains(call))
        || names_linux_stdin(code);
    let is_sure = |redirect: &Redirect| match redirect.target {
        Target::Stdin | Target::Stdout => {
            ["open", "File", "Resource"].iter().any(|word| code.bare[redirect.range().clone()].contains(word))
        }
        // A program that picks its input by the platform still reads only one.
        Target::ReadFile => {
            readers == 1 && (!has_stdin || asks_for_platform(code) || redirect.file(code).contains(&LINUX_STDIN))
        }
        Target::WrittenFile | Target::Log | Target::Module => false,
    };
    let (sure, unknown): (Vec<_>, Vec<_>) = redirects.into_iter().partition(is_sure);
    (sure.iter().map(|redirect| redirect.objection(code)).collect(), unknown)
}
