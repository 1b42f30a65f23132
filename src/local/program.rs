//! What a solution does for its user, before and after it solves.

use super::trace::{has_drawn, is_tracing};
use crate::io::{Input, Output};
use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::{env, fmt::Display, fs::File, path::Path, process::exit};

/// The tool sets this for a generator or a checker.
pub const HAS_OWN_ARGUMENTS: &str = "GRIDKIT_INTERNAL_HELPER";
/// The tool sets this when it passes on the lines of a terminal.
pub const IS_TYPED: &str = "GRIDKIT_INTERNAL_TYPED";
/// The tool sets this when it shows the output to a person.
pub const IS_WATCHED: &str = "GRIDKIT_INTERNAL_WATCHED";
/// The tool names a file here for a function's result, so that nothing that the function prints is taken for it.
pub const RESULT_PATH: &str = "GRIDKIT_INTERNAL_RESULT";

const HELP: &str = "The comment at the top of the solution gives the input's format.

  --trace     Draw the solution's `trace!` pictures on standard error
  -h, --help  Show this help";

/// Calls `solve` so that no crash hides what it has written.
pub fn run<T>(solve: impl FnOnce(&mut Input, &mut Output) -> T, input: &mut Input, output: &mut Output) -> T {
    follow_arguments();
    // A person sees each line at once.
    output.is_watched = io::stdout().is_terminal() || env::var_os(IS_WATCHED).is_some();
    panic::catch_unwind(AssertUnwindSafe(|| solve(input, output))).unwrap_or_else(|cause| {
        output.send();
        panic::resume_unwind(cause)
    })
}

/// After `--help` or an unknown argument, it exits.
fn follow_arguments() {
    if env::var_os(HAS_OWN_ARGUMENTS).is_some() {
        return;
    }
    let mut arguments = env::args_os();
    let program = arguments.next().unwrap_or_default();
    let usage =
        || format!("Usage: {} [--trace] < FILE", Path::new(&program).file_stem().unwrap_or_default().to_string_lossy());
    match arguments.find(|word| word != "--trace") {
        Some(word) if word == "-h" || word == "--help" => {
            let _ = writeln!(io::stdout(), "{}\n\n{HELP}", usage());
            exit(0);
        }
        Some(word) => {
            say(format!("error: unknown argument {word:?}; the input goes to standard input\n{}", usage()));
            exit(2);
        }
        None if io::stdin().is_terminal() => {
            let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            say(format!("Type or paste the input. If no answer comes after its last line, press {keys}."));
        }
        None => {}
    }
}

/// Warns of text after the complete input. It often means that a size is wrong, or that the answer was pasted too.
pub fn finish(input: &mut Input, has_talked: bool) {
    // A person, or a judge that the solution has talked to, may keep the input open.
    let may_stay_open = has_talked || io::stdin().is_terminal() || env::var_os(IS_TYPED).is_some();
    if !may_stay_open || is_stdin_a_file() {
        input.next_word();
        if !input.is_finished() {
            // A line that cannot be read has not been counted.
            let line = input.line_number() + usize::from(input.rest().is_empty());
            say(format!("warning: line {line}: ignored the text after the complete input"));
        }
    }
    if is_tracing() && !has_drawn() {
        say("note: nothing was drawn. Put `trace!(grid);` where you want a picture");
    }
}

/// It is made before the function is called, so it stays empty if that ends the program.
pub fn result_file() -> Option<File> {
    File::create(env::var_os(RESULT_PATH)?).ok()
}

fn is_stdin_a_file() -> bool {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    // On Windows a pipe passes for a file, but its length is 0 once it has been read.
    handle.and_then(|handle| File::from(handle).metadata()).is_ok_and(|data| data.is_file() && data.len() > 0)
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
