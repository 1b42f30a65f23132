//! Judging an export as its judge would, before it is handed over.

use super::paste::Paste;
use crate::adapt::{untried, Adapted, TrialInput};
use crate::base::text::{count, excerpt, indent, is_blank, is_short};
use crate::base::{files, Code, Failure, Result};
use crate::build::builder::not_compiled;
use crate::build::{cargo, Build, Builder, Program, Reader};
use crate::language::job::ONLY_LOAD;
use crate::language::redirect::names_linux_stdin;
use crate::language::{Purpose, Rules, Source};
use crate::problem::cases::redirected::NamedFile;
use crate::problem::{cases, Case};
use crate::process::runner::HELPER_LIMITS;
use crate::process::{ending, Limits};
use crate::stress::{Generator, Reference};
use crate::verdict::explain::NO_INPUT;
use crate::verdict::referee::summary;
use crate::verdict::{Judgement, Referee, Verdict};
use crate::{adapt, language};
use gridkit::local::internal::{Recipe, Size};
use std::cell::{Cell, OnceCell};

const REFUSAL: &str = "so nothing was exported";

/// Gives the lines that show a failed case.
type Report = fn(&Referee, &Program, &Case, &Judgement) -> Result<String>;

/// What an export is checked with.
pub struct Material<'a> {
    /// The user's file as it is kept. None for a problem's own Rust.
    pub original: Option<&'a Source>,
    pub stored: &'a [Case],
    /// If not, the original says what is expected.
    pub has_outputs: bool,
    pub generator: Option<&'a Generator>,
    pub sample: TrialInput<'a>,
}

pub struct Outcome {
    /// The language to choose on the submit page.
    pub pick: String,
    /// A line that says what was done.
    pub summary: String,
}

/// Builds `code`, and judges it on all the inputs that there are.
pub fn run(referee: &Referee, code: &Paste, material: &Material, report: Report) -> Result<Outcome> {
    let problem = referee.problem;
    let folder = material.original.map_or(files::absolute(&problem.source).with_file_name(""), Source::folder);
    let builder = Builder::new(*code.rules, code.function.clone(), Purpose::Export, folder);
    let builder = builder.map_err(|failure| failure.with("\nor export unchecked with --no-check"))?;
    let kept = material.original.filter(|original| original.text.lines().count() == code.text.lines().count());
    // Messages name the user's file, where the lines have kept their numbers.
    let path = kept.filter(|_| !code.is_translation).map_or_else(
        || format!("the export of {}.{}", problem.name, builder.language().extensions[0]).into(),
        |original| original.path.clone(),
    );
    let source = Source { path, text: code.text.clone() };
    let Build { mut program, later_standard, .. } =
        builder.build(&source).map_err(|failure| not_compiled(failure, "the export"))?;
    let pick =
        later_standard.map_or(code.rules.pick.into(), |switch| format!("the version of {switch}, or a later one"));
    if material.original.is_none() && program.reader == Reader::User {
        program.reader = Reader::Library;
    }
    let Rules { runs, install, .. } = code.rules;
    let release = match (builder.language().release)(&builder.tool) {
        Some(release) if runs.is_empty() => format!(" This was {release}. The judge's version is not known."),
        Some(release) if release != *runs => {
            format!(" This was {release}, and the judge has {runs}. `{install}` gets you that.")
        }
        _ => String::new(),
    };
    let left_out = match cases::count_left_out(problem, material.has_outputs) {
        0 => String::new(),
        number => format!(" {} left out.", count(number, "case")),
    };
    if material.stored.is_empty() && material.generator.is_none() {
        if let Some(original) = material.original {
            let language = language::of_file(&original.path)?;
            let code = Code::new(&original.text, language.syntax);
            untried::refuse(problem, original, &untried::other_uses(language, &code))?;
        }
        if code.function.is_some() && !builder.language().needs_main {
            expect_to_load(referee, &program, code)?;
        }
        let advice = cases::how_to_add(problem);
        let summary = format!("Built and not run: there is no input.{left_out}{release} To add a case, {advice}");
        return Ok(Outcome { pick, summary });
    }
    let check = Check {
        referee,
        material,
        program: &program,
        code,
        report,
        originals: OnceCell::new(),
        has_used_edits: false.into(),
    };
    let tried = check.all_inputs()?;

    let remark = match (material.has_outputs, material.generator) {
        (false, _) if check.is_unchanged() => " There is no expected output, so no answer was compared.",
        (false, _) if check.has_used_edits.get() => {
            " There is no expected output. It prints what the original prints, once its redirects are undone."
        }
        (false, _) => " There is no expected output. It prints what the original prints.",
        (true, None) => " There is no generator, so no other input was tried.",
        (true, Some(_)) => "",
    };
    let memory = referee.limits(&program).memory.map_or(" No memory limit is known.", |_| "");
    let outcome = if material.has_outputs { "accepted" } else { "run" };
    let summary = format!("Checked: {tried} {outcome}.{left_out}{remark}{memory}{release}");
    Ok(Outcome { pick, summary })
}

/// A script runs from its top before its function is called, and that needs no case.
fn expect_to_load(referee: &Referee, program: &Program, code: &Paste) -> Result<()> {
    let run = program.start(b"", referee.limits(program), |command| {
        command.env(ONLY_LOAD, "1");
    })?;
    if run.succeeded() {
        return Ok(());
    }
    let (mut cause, language) = (ending::describe(&run), code.rules.language);
    if language.names_stdin(&Code::new(&code.text, language.syntax)) {
        cause += &format!("\n{NO_INPUT}");
    }
    Err(Failure::Check(format!("it fails before its function is called, {REFUSAL}{}", indent(&cause))))
}

struct Check<'a> {
    referee: &'a Referee<'a>,
    material: &'a Material<'a>,
    program: &'a Program,
    code: &'a Paste,
    report: Report,
    originals: OnceCell<Originals>,
    /// Whether the original needed edits too, to give an answer.
    has_used_edits: Cell<bool>,
}

struct Originals {
    /// As `test` runs it.
    adapted: Reference,
    /// With no edit at all, if that is another program. It gets its input as the file that its redirect names.
    redirected: Option<Reference>,
}

impl Check<'_> {
    /// Gives the words for what was tried.
    fn all_inputs(&self) -> Result<String> {
        let &Material { stored, has_outputs, generator, .. } = self.material;
        let refused = |failure: Failure| failure.with(&format!("\n{REFUSAL}"));
        let (mut tried, mut answered) = (Vec::new(), Vec::new());
        if has_outputs {
            self.accept_all(stored, "case", |_| String::new())?;
            tried.push(format!("{} of {}", stored.len(), count(stored.len(), "case")));
        } else if !stored.is_empty() {
            let cases = stored.iter().map(|case| self.answered(&case.name, &case.input));
            let cases = cases.collect::<Result<Vec<_>>>().map_err(refused)?;
            self.accept_all(&cases, "input", |_| "\nWhat is expected here is what the original prints.".into())?;
            tried.push(count(cases.len(), "input"));
            answered.extend(cases);
        }
        if let Some(generator) = generator {
            let cases = (1..=8).map(|seed| self.generated(generator, seed));
            let cases = cases.collect::<Result<Vec<_>>>().map_err(refused)?;
            // A short one has been shown with its verdict.
            let input = |case: &Case| match &case.input {
                input if is_short(input) => String::new(),
                input => format!("\n{}:{}", case.name, excerpt(input)),
            };
            self.accept_all(&cases, "generated input", input)?;
            tried.push(count(cases.len(), "generated input"));
            answered.extend(cases);
        }
        if !has_outputs {
            self.expect_work(&answered).map_err(refused)?;
        }
        Ok(tried.join(" and "))
    }

    /// A program that gets by without a file that it needs agrees with its paste. So it must read, and print.
    fn expect_work(&self, cases: &[Case]) -> Result<()> {
        let (problem, program) = (self.referee.problem, self.program);
        let idle = |what| {
            let advice = "Use only the standard streams, or add the expected output";
            Err(Failure::Check(format!("it {what} in an empty folder, as on a judge. Does it need a file? {advice}")))
        };
        let Some(case) = cases.iter().find(|case| !is_blank(&case.expected) && !is_blank(&case.input)) else {
            return idle("prints nothing");
        };
        // A run does not always show a read of `/dev/stdin`.
        let is_reader = names_linux_stdin(&Code::new(&self.code.text, self.code.rules.language.syntax))
            || program.has_read(problem, &program.answer(problem, &case.input, self.referee.limits(program))?)?;
        if is_reader {
            Ok(())
        } else {
            idle("reads no input")
        }
    }

    fn is_unchanged(&self) -> bool {
        self.material.original.is_some_and(|original| original.text == self.code.text)
    }

    fn originals(&self) -> Result<&Originals> {
        if let Some(originals) = self.originals.get() {
            return Ok(originals);
        }
        let problem = self.referee.problem;
        let originals = match self.material.original {
            None => Originals {
                adapted: Reference::of_solver(cargo::solver(problem, cargo::Profile::Quick)?),
                redirected: None,
            },
            Some(source) => {
                let builder = adapt::builder(self.referee, language::of_file(&source.path)?, source)?;
                let Adapted { program, redirected, .. } =
                    adapt::adapt(self.referee, source, &builder, self.material.sample)?;
                let reference = |program| Reference { program, name: source.name() };
                let path = problem.cases.redirected.read.first().and_then(NamedFile::near_path);
                let redirected = redirected.map(|program| reference(program.with_input_file(path)));
                Originals { adapted: reference(program), redirected }
            }
        };
        Ok(self.originals.get_or_init(|| originals))
    }

    /// The inputs grow up to the largest.
    fn generated(&self, generator: &Generator, seed: u64) -> Result<Case> {
        let size = if seed <= 4 { Size::UpTo(25 * seed) } else { Size::Largest };
        let input = generator.sample(self.referee.problem, &Recipe::Fresh(seed, size), None, HELPER_LIMITS)?.input;
        self.answered(&format!("a generated input (seed {seed})"), &input)
    }

    /// `input` with what the original prints.
    fn answered(&self, name: &str, input: &[u8]) -> Result<Case> {
        let Originals { adapted, redirected } = self.originals()?;
        let limits = Limits { output: HELPER_LIMITS.output, ..self.referee.limits(&adapted.program) };
        let answer = |reference: &Reference| reference.named_case(self.referee.problem, name, input, limits);
        // With its redirects it may need a path that is not here.
        let unedited = redirected.as_ref().filter(|reference| reference.program.has_input_file());
        if let Some(case) = unedited.and_then(|it| answer(it).ok()).filter(|case| !is_blank(&case.expected)) {
            return Ok(case);
        }
        self.has_used_edits.set(self.has_used_edits.get() || redirected.is_some());
        answer(adapted)
    }

    /// The error ends with `more` about the shortest case that fails.
    fn accept_all(&self, cases: &[Case], noun: &str, more: fn(&Case) -> String) -> Result<()> {
        // The original's own output may vary, as the order of a set does.
        let may_differ = self.is_unchanged() && !self.material.has_outputs;
        let mut failures = Vec::new();
        for case in cases {
            let judgement = self.referee.judge(self.program, case)?;
            if !(judgement.passed() || may_differ && judgement.verdict == Verdict::WrongAnswer) {
                note!("{}", (self.report)(self.referee, self.program, case, &judgement)?);
                failures.push(case);
            }
        }
        let Some(&case) = failures.iter().min_by_key(|case| case.input.len()) else { return Ok(()) };
        let summary = summary(cases.len(), noun, &Vec::from_iter(failures.iter().map(|case| case.name.clone())));
        Err(Failure::Check(format!("only {summary}, {REFUSAL}{}{}", more(case), self.hint(case)?)))
    }

    /// Tells a fault of the solution from one of its export.
    fn hint(&self, case: &Case) -> Result<&'static str> {
        let hint = match (self.code.is_translation, self.material.has_outputs) {
            (_, false) => "\nA second run of the original, on standard input, does not print that either.",
            (true, true) => "\nThe Rust fails that case too.",
            (false, true) => return Ok(""),
        };
        Ok(if self.referee.judge(&self.originals()?.adapted.program, case)?.passed() { "" } else { hint })
    }
}
