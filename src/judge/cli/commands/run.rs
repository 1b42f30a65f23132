//! `cargo judge run`

use crate::base::encoding::decode;
use crate::base::text::without_crlf;
use crate::base::{files, os, Failure, Result};
use crate::build::Reader;
use crate::cli::arguments::Arguments;
use crate::cli::command::{Action, Command};
use crate::cli::options::{self, Overrides};
use crate::cli::subject::{Operands, Subject};
use crate::problem::cases::{self, Snapshot};
use crate::problem::Problem;
use crate::process::{ending, Limits};
use crate::verdict::{compare, Referee};
use std::cell::OnceCell;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::time::Duration;

pub const COMMAND: Command =
    Command { name: "run", summary: "Run a solution on standard input, and show all that it prints", read };

struct Options {
    case: Option<String>,
    trace: bool,
    overrides: Overrides,
    subject: Subject,
}

fn read(arguments: &mut Arguments) -> Box<dyn Action> {
    Box::new(Options {
        case: arguments.value("--case NAME", "Read this case or file; it needs no expected output", options::text),
        trace: arguments.switch("--trace", "Draw the `trace!` pictures of a solution in Rust"),
        overrides: Overrides::of_limits(arguments, "Stop it after this long (default: never)").and_cases(arguments),
        subject: Subject::read(arguments, Operands::NameAndFile),
    })
}

impl Action for Options {
    fn run(&self) -> Result<()> {
        let snapshot = Snapshot::default();
        let outcome = self.run_program(&snapshot);
        snapshot.save_changed().and(outcome)
    }
}

impl Options {
    fn run_program(&self, snapshot: &Snapshot) -> Result<()> {
        let problem = Problem { checker: None, ..self.subject.problem(&self.overrides)? };
        let referee = Referee::new(&problem)?;
        // Where nothing needs the whole input first, it is passed on as it is typed.
        let whole = OnceCell::new();
        let named = problem.cases.redirected.read.first().map(|input| &input.path);
        let from_file = |path: &Path| {
            note!("Input: {}", files::shortened(path).display());
            snapshot.read(path)
        };
        let read_whole = || -> Result<_> {
            let input = match (whole.get(), &self.case, named) {
                (Some(input), ..) => Vec::clone(input),
                (_, Some(name), _) => from_file(&cases::input_path(&problem, name)?)?,
                (_, _, Some(path)) => {
                    let piped = if io::stdin().is_terminal() { Vec::new() } else { read_stdin()? };
                    if piped.is_empty() {
                        from_file(path)?
                    } else {
                        piped
                    }
                }
                _ => read_stdin()?,
            };
            Ok(Some(whole.get_or_init(|| input).clone()))
        };
        if self.case.is_some() || os::is_stdin_a_file() {
            read_whole()?;
        }
        let program = self.subject.program(&referee, &read_whole)?;
        if self.trace && !program.language.is_some_and(|language| language.is_rust) {
            return Err(Failure::Usage("--trace draws with `gridkit::trace!`, so it needs a solution in Rust".into()));
        }
        if problem.signature.is_some() && program.reader != Reader::Library {
            read_whole()?;
        }

        let limits = Limits { time: self.overrides.time.unwrap_or(Duration::MAX), ..referee.limits(&program) };
        let run = program.show(
            &problem,
            whole.get().map(Vec::as_slice),
            if self.trace { &["--trace"] } else { &[] },
            limits,
        )?;
        if !run.succeeded() {
            let hint = if whole.get().is_some_and(Vec::is_empty) {
                "\nIts input was empty. --case can name a file"
            } else {
                ""
            };
            return Err(Failure::Check(format!("it did not end well: {}{hint}", ending::describe(&run))));
        }
        if program.reader == Reader::Harness {
            note!("result:");
            files::emit(&[&compare::comparable(&problem, &run.stdout), &b"\n"[..]].concat())?;
        }
        Ok(())
    }
}

fn read_stdin() -> Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        note!("Type the whole input, and then {}.", if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" });
    }
    // A thread waits for it, so that Ctrl-C is noticed.
    let reader = std::thread::spawn(|| {
        let mut input = Vec::new();
        io::stdin().read_to_end(&mut input).map(|_| input)
    });
    while !reader.is_finished() {
        Failure::unless_interrupted()?;
        std::thread::sleep(Duration::from_millis(5));
    }
    let input = reader.join().expect("reading does not panic");
    input
        .map(|input| without_crlf(decode(input)))
        .map_err(|cause| Failure::Check(format!("cannot read the input: {cause}")))
}
