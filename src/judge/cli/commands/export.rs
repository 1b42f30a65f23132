//! `cargo judge export`

use crate::adapt::mend::mend;
use crate::adapt::TrialInput;
use crate::base::text::indent;
use crate::base::{files, os, Code, Failure, Result};
use crate::cli::arguments::Arguments;
use crate::cli::command::{Action, Command};
use crate::cli::options::Overrides;
use crate::cli::report;
use crate::cli::subject::{Operands, Subject};
use crate::export::check::{Material, Outcome};
use crate::export::paste::Paste;
use crate::export::{check, destination};
use crate::language::table::{CPP, RUST};
use crate::language::{rules, rust, Language, Source};
use crate::problem::cases::{self, Snapshot};
use crate::problem::{judges, Case, Export, Problem, Signature};
use crate::stress::Generator;
use crate::verdict::Referee;
use crate::{adapt, export, language};
use std::path::PathBuf;

pub const COMMAND: Command = Command {
    name: "export",
    summary: "Give the Rust solution, or your own FILE, as checked code to paste into a judge",
    read,
};

struct Options {
    output: Option<PathBuf>,
    copy: bool,
    no_check: bool,
    overrides: Overrides,
    subject: Subject,
}

fn read(arguments: &mut Arguments) -> Box<dyn Action> {
    Box::new(Options {
        output: arguments.path("-o OUTPUT", "Write to this file, not to standard output"),
        copy: arguments.switch("--copy", "Put the code on the clipboard"),
        no_check: arguments.switch("--no-check", "Do not compile the code and run the cases"),
        overrides: Overrides::of_verdicts(arguments).and_cases(arguments),
        subject: Subject::read(arguments, Operands::NameAndFile),
    })
}

impl Action for Options {
    fn run(&self) -> Result<()> {
        let problem = self.subject.problem(&self.overrides)?;
        let check_destination = || self.output.as_ref().map_or(Ok(()), |path| destination::check(path, &problem));
        check_destination()?;
        let problem = Problem { checker: problem.checker.clone().filter(|_| !self.no_check), ..problem.clone() };
        let (code, Outcome { pick, summary }) =
            cases::unless_changed(|snapshot| self.checked_paste(&problem, snapshot))?;
        // By now the solution's headers and modules are known too.
        check_destination()?;
        self.hand_over(&code.text)?;
        note!("On the submit page, pick {pick}\n{summary}");
        Ok(())
    }
}

impl Options {
    fn checked_paste(&self, problem: &Problem, snapshot: &Snapshot) -> Result<(Paste, Outcome)> {
        let original = Source::read(self.subject.file().unwrap_or(&problem.source))?;
        let language = language::of_file(&original.path)?;
        if *problem.judge == judges::UNKNOWN {
            let (name, choices) = (original.path.display(), judges::choices());
            let cause = format!("it is not known which judge {name} is for");
            return Err(Failure::Usage(format!("{cause}; add --for {choices}")));
        }
        let named = self.output.as_deref().and_then(|path| language::of_file(path).ok());
        let form = language.is_rust.then(|| form(self, problem, &original, named)).transpose()?;

        if let Some(cause) = export::two_writers(problem, language, &original)? {
            return Err(Failure::Check(format!("nothing was exported: {cause}")));
        }
        let lines = if language.is_rust { rust::output::debugging_lines(&original)? } else { Vec::new() };
        if !lines.is_empty() {
            note!("Still printing to standard error:{}", indent(&lines.join("\n")));
        }

        let referee = Referee::new(problem)?;
        let has_outputs = cases::has_outputs(problem);
        let (stored, generator) =
            if self.no_check { Default::default() } else { inputs(problem, has_outputs, snapshot)? };
        let generator = generator.as_ref();
        let sample: TrialInput = &|| match generator {
            Some(generator) if stored.is_empty() => generator.small_input(problem),
            _ => Ok(cases::sample(&stored)),
        };
        let source = match self.subject.own {
            Some(_) => mend(&referee, language, &original, Some(sample).filter(|_| !self.no_check))?,
            None => original.clone(),
        };
        let code = match form {
            Some(form) => export::of_rust(problem, &source, form)?,
            None => {
                let rules = rules::or_newest(problem.judge, language).at_hand(problem.judge, &source.folder());
                let function = adapt::function(&referee, language, &source);
                Paste { text: source.text, rules, function, is_translation: false }
            }
        };
        if let Some(named) = named.filter(|&named| named != code.rules.language) {
            warn!("the export is {}, though -o names a file of {}", code.rules.language.name, named.name);
        }
        if let Some(limit) = problem.judge.source_limit {
            note!("Size: {} bytes, of {}'s {limit}", code.text.len(), problem.judge.title);
        }
        let outcome = if self.no_check {
            let summary = "warning: the result is unchecked: it was neither compiled nor run".into();
            Outcome { pick: code.rules.pick.into(), summary }
        } else {
            let original = self.subject.own.as_ref().map(|_| &original);
            let material = Material { original, stored: &stored, has_outputs, generator, sample };
            check::run(&referee, &code, &material, report::case)?
        };
        Ok((code, outcome))
    }

    fn hand_over(&self, text: &str) -> Result<()> {
        Failure::unless_interrupted()?;
        if let Some(path) = &self.output {
            files::replace(path, text.as_bytes())?;
            note!("Wrote {}", path.display());
        }
        if self.copy {
            os::copy_to_clipboard(text).map_err(|cause| Failure::Check(format!("{cause}; use -o FILE")))?;
            note!("Copied to the clipboard");
        } else if self.output.is_none() {
            files::emit(text.as_bytes())?;
        }
        Ok(())
    }
}

fn inputs(problem: &Problem, has_outputs: bool, snapshot: &Snapshot) -> Result<(Vec<Case>, Option<Generator>)> {
    cases::show_places(problem);
    let stored = if has_outputs { cases::load(problem, None, snapshot) } else { cases::load_inputs(problem, snapshot) };
    Ok((stored?, Generator::find(problem)?))
}

/// What Rust becomes for the problem's judge. `named` is the language of the file that `-o` names.
fn form(options: &Options, problem: &Problem, source: &Source, named: Option<&Language>) -> Result<Export> {
    if options.subject.judge.is_none() && *problem.judge == judges::OTHER {
        note!("It may not take Rust, so this is plain C++; --for rust gives Rust");
    }
    let reads_input = RUST.names_stdin(&Code::new(&rust::whole_text(source)?, RUST.syntax));
    let cause = match (problem.judge.export, &problem.signature) {
        (Export::Rust, _) if named == Some(&CPP) => return Ok(Export::CppProgram),
        (Export::CppFunction, Some(signature)) if !signature.is_exact() => {
            let mark = if problem.project.is_some() || source.text.starts_with("//!") { "//!" } else { "//" };
            let line = if signature.is_untyped() { Signature::example() } else { signature.clone() }.request(mark);
            format!("needs its own types exactly. Those that the Rust does not give are shown as `int`. {line}")
        }
        (Export::CppFunction, None) if options.subject.judge.is_some() || !reads_input => {
            "takes a function. Write `fn solution` outside any `impl`, or read the arguments of a `Signature` line. \
             For a whole program, use --for cpp"
                .into()
        }
        (Export::CppFunction, None) => {
            note!("It has no `solution`, so this is a whole program, for a problem that reads standard input");
            return Ok(Export::CppProgram);
        }
        (form, _) => return Ok(form),
    };
    Err(Failure::Usage(format!("{} {cause}", problem.judge.title)))
}
