//! What cannot work in a C++ export, and what to use instead.

use crate::base::text::is_word_character;
use crate::base::tokens::{text_at, walk, words, Node};
use crate::base::{Failure, Result};
use crate::export::rust;
use crate::language::Source;

const STREAMS: &str = "use `std::io::stdin` and `stdout`";
const ONE_THREAD: &str = "use one thread, or one that is spawned for its stack and joined at once";

/// The names that the shim leaves out, what they are, and what to use instead.
const MISSING: [(&str, &str, &str); 9] = [
    ("os AsRawFd FromRawFd as_raw_fd from_raw_fd", "a raw descriptor", STREAMS),
    ("fs File OpenOptions Path PathBuf", "for files", STREAMS),
    ("net process Command Stdio", "for other programs", STREAMS),
    ("mpsc Barrier Condvar thread scope sleep", "concurrency", ONE_THREAD),
    ("SystemTime UNIX_EPOCH", "the calendar", "use `Instant`, or a fixed seed"),
    ("catch_unwind resume_unwind", "unwinding", "return a `Result`"),
    ("arch asm is_x86_feature_detected avx avx2 bmi2 popcnt sse4", "SIMD or assembly", "use plain Rust"),
    ("env", "for the environment", STREAMS),
    ("global_allocator", "an allocator", "leave it out"),
];

/// Explains the compiler's short `messages`, if they are about something that the shim leaves out.
pub fn explain(messages: &str) -> Option<String> {
    let errors: Vec<_> =
        messages.lines().filter(|line| line.contains("error") && !line.contains("find value")).collect();
    MISSING.iter().find_map(|(names, what, instead)| {
        errors.iter().find_map(|error| {
            let (place, cause) = error.split_once("error")?;
            let is_missing = |quoted: &&str| {
                quoted.split(|letter| !is_word_character(letter)).any(|word| names.split(' ').any(|name| name == word))
            };
            let name = cause.split('`').skip(1).step_by(2).find(is_missing)?;
            Some(format!("{place}`{name}` is {what}, and cannot work in a C++ export; {instead}"))
        })
    })
}

/// In an export, a thread runs to its end when it is spawned. So it must be joined at once.
pub fn check_threads(solution: &Source) -> Result<()> {
    let code = rust::load(solution)?;
    let said = words(&code);
    let mut runs_beside = false;
    walk(&code, &mut |nodes, index| {
        runs_beside |= is_spawn(nodes, index, said.contains("Builder")) && !is_joined(&nodes[index..])
    });
    if said.contains("thread") && runs_beside {
        let cause = "`std::thread::spawn` without a `join` right after it is concurrency";
        return Err(Failure::in_file(
            &solution.path,
            format!("{cause}, and cannot work in a C++ export; {ONE_THREAD}"),
        ));
    }
    Ok(())
}

/// A solution may have a `spawn` of its own, which takes no closure and follows no `stack_size`.
fn is_spawn(nodes: &[Node], index: usize, has_builder: bool) -> bool {
    let before = |steps: usize| text_at(nodes, index.wrapping_sub(steps));
    let takes_closure = || nodes.get(index + 1).is_some_and(|group| matches!(text_at(&group.inner, 0), "|" | "move"));
    let is_of_builder = has_builder && matches!(before(3), "stack_size" | "name" | "new");
    nodes[index].text == "spawn" && (before(2) == "thread" || is_of_builder || takes_closure())
}

/// Whether `join` is called in this statement or the next. One that just unwraps the handle does not count.
fn is_joined(code: &[Node]) -> bool {
    let just_unwraps = |statement: &[Node]| {
        let shape = [0, 2, 5].map(|at| text_at(statement, at));
        statement.len() == 7 && matches!(shape, ["let", "=", "unwrap" | "expect"])
    };
    let statements = code.split(|node| node.text == ";").filter(|statement| !just_unwraps(statement));
    statements.take(2).any(|statement| words(statement).contains("join"))
}
