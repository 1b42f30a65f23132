//! `cargo judge export`

use crate::adapt::mend::mend;
use crate::adapt::TrialInput;
use crate::base::text::indent;
use crate::base::{files, os, reads, Failure, Result};
use crate::cli::arguments::{Command, Flag, Operands};
use crate::cli::options::{path, switch, Options, CASES, CHECKER, FOR, MEMORY_LIMIT, TIME_LIMIT, TOLERANCE};
use crate::cli::{report, subject};
use crate::export::check::{self, Material};
use crate::export::paste::Paste;
use crate::language::table::CPP;
use crate::language::{rules, Source};
use crate::problem::{cases, judges, Case, Export, Helper, Problem, Project};
use crate::stress::Generator;
use crate::verdict::Referee;
use crate::{adapt, export, language};
use std::path::{Path, PathBuf};

pub const COMMAND: Command = Command {
    name: "export",
    operands: Operands::NameAndFile,
    summary: "Give the Rust solution, or your own FILE, as checked code to paste into a judge",
    flags: &[FOR, SAVE, COPY, CASES, TIME_LIMIT, MEMORY_LIMIT, TOLERANCE, CHECKER, NO_CHECK],
    run,
};

const SAVE: Flag = Flag {
    name: "-o",
    value: "OUTPUT",
    help: "Write to this file, not to standard output",
    set: |options, text| path(&mut options.output, text),
};
const COPY: Flag = Flag {
    name: "--copy",
    value: "",
    help: "Put the code on the clipboard",
    set: |options, _| switch(&mut options.copy),
};
const NO_CHECK: Flag = Flag {
    name: "--no-check",
    value: "",
    help: "Do not compile the code and run the cases",
    set: |options, _| switch(&mut options.no_check),
};

const PROJECT_PARTS: &str = "Cargo README docs inputs src tests";

fn run(options: &Options) -> Result<()> {
    let mut problem = subject::problem(options)?;
    if options.no_check {
        problem.checker = None;
    }
    let original = Source::read(options.file().unwrap_or(&problem.source))?;
    let language = language::of_file(&original.path)?;
    if problem.judge_origin.is_none() {
        let (name, choices) = (original.path.display(), judges::choices());
        let cause = format!("no header, link or name in the path says which judge {name} is for");
        return Err(Failure::Usage(format!("{cause}; add --for {choices}")));
    }
    if options.own.is_none() {
        subject::show_judge(&problem);
    }
    let form = language.is_translated.then(|| form(options, &problem)).transpose()?;
    options.output.as_deref().map_or(Ok(()), |path| check_destination(path, &problem))?;

    subject::check_output(options, &problem)?;
    let lines = (language.debugging_lines)(&original)?;
    if !lines.is_empty() {
        note!("Still printing to standard error:{}", indent(&lines.join("\n")));
    }

    let referee = Referee::new(&problem)?;
    let has_outputs = cases::has_outputs(&problem);
    let (stored, generator) = if options.no_check { Default::default() } else { inputs(&problem, has_outputs)? };
    let generator = generator.as_ref();
    let sample: TrialInput = &|| match generator {
        Some(generator) if stored.is_empty() => generator.small_input(&problem),
        _ => Ok(cases::sample(&stored)),
    };
    let source = match options.own {
        Some(_) => mend(&referee, language, &original, Some(sample).filter(|_| !options.no_check))?,
        None => original.clone(),
    };
    let code = match form {
        Some(form) => export::of_rust(&problem, &source, form)?,
        None => {
            let (rules, function) =
                (rules::for_limits(problem.judge, language, ""), adapt::function(&referee, language, &source));
            Paste { text: source.text, rules, function, is_translation: false }
        }
    };
    let named = options.output.as_deref().and_then(|path| language::of_file(path).ok());
    if let Some(named) = named.filter(|&named| named != code.rules.language) {
        warn!("the export is {}, though -o names a file of {}", code.rules.language.name, named.name);
    }
    match problem.judge.source_limit {
        Some(limit) => note!("Size: {} bytes, of {}'s {limit}", code.text.len(), problem.judge.title),
        None => note!("Size: {} bytes; no limit is known for this judge", code.text.len()),
    }
    let last_line = if options.no_check {
        "warning: the result is unchecked: it was neither compiled nor run".into()
    } else {
        let original = options.own.as_ref().map(|_| &original);
        let material = Material { original, stored: &stored, has_outputs, generator, sample };
        check::run(&referee, &code, &material, report::case)?
    };
    write_export(options, &problem, &code.text)?;
    note!("On the submit page, pick {}\n{last_line}", code.rules.pick);
    Ok(())
}

fn inputs(problem: &Problem, has_outputs: bool) -> Result<(Vec<Case>, Option<Generator>)> {
    cases::show_places(problem);
    let stored = if has_outputs { cases::load(problem, None) } else { cases::load_inputs(problem) };
    Ok((stored?, Generator::find(problem)?))
}

/// What Rust becomes for the problem's judge.
fn form(options: &Options, problem: &Problem) -> Result<Export> {
    if options.judge.is_none() && *problem.judge == judges::OTHER {
        note!("It may not take Rust, so this is plain C++; --for rust gives Rust");
    }
    let named = options.output.as_deref().and_then(|path| language::of_file(path).ok());
    match (problem.judge.export, problem.signature.as_ref().filter(|signature| !signature.is_untyped())) {
        (Export::Rust, _) if named == Some(&CPP) => Ok(Export::CppProgram),
        (Export::CppFunction, None) if problem.has_other_judge || problem.signature.is_some() => {
            Err(problem.lacks_signature(&format!("--for {}", problem.judge.names[0])))
        }
        (Export::CppFunction, None) => {
            note!("The header has no signature, so this is a whole program, for a problem that reads standard input");
            Ok(Export::CppProgram)
        }
        (form, _) => Ok(form),
    }
}

fn write_export(options: &Options, problem: &Problem, text: &str) -> Result<()> {
    Failure::unless_interrupted()?;
    if let Some(path) = options.output.as_deref() {
        // By now the solution's headers and modules are known too.
        check_destination(path, problem)?;
        files::replace(path, text.as_bytes())?;
        note!("Wrote {}", path.display());
    }
    if options.copy {
        os::copy_to_clipboard(text).map_err(|cause| Failure::Check(format!("{cause}; use -o FILE")))?;
        note!("Copied to the clipboard");
    } else if options.output.is_none() {
        files::emit(text.as_bytes())?;
    }
    Ok(())
}

/// An export replaces its output file, but never one that the solution or the project is made of.
fn check_destination(path: &Path, problem: &Problem) -> Result<()> {
    files::check_destination(path)?;
    let target = files::identity(path);
    let holds_it = |part: &PathBuf| target.starts_with(files::identity(part));
    let helpers = language::extensions()
        .into_iter()
        .flat_map(|extension| [Helper::Generator, Helper::Brute].map(|helper| problem.helper_path(helper, extension)));
    // It may be a case of another problem.
    let beside = cases::halves_in(&target.with_file_name("")).into_iter().filter(|path| path.exists());
    let mut own = problem.protected.iter().cloned().chain(helpers).chain(beside).chain(reads::all().into_keys());
    let is_part = |name: &str| name.starts_with('.') || PROJECT_PARTS.split(' ').any(|part| part == name);
    let parts = Project::find().map_or(Vec::new(), |project| files::list(&project.root));
    let whose = if path.exists() && parts.iter().filter(|part| is_part(&files::stem(part))).any(holds_it) {
        "the project"
    } else if own.any(|path| holds_it(&path)) {
        "your solution or its cases"
    } else {
        return Ok(());
    };
    Err(Failure::Usage(format!("{} is part of {whose}; choose another file", path.display())))
}
