//! Judging an export as its judge would, before it is handed over.

use super::Code;
use crate::base::failure::{Failure, Result};
use crate::base::files;
use crate::base::text::{count, excerpt};
use crate::problem::cases::Case;
use crate::problem::Problem;
use crate::run::build::{not_compiled, Builder};
use crate::run::languages::{self, Purpose};
use crate::run::process::{Limits, HELPER_LIMITS};
use crate::run::program::{Program, Reader};
use crate::run::referee::{Judgement, Referee};
use crate::run::source::Source;
use crate::run::{adapt, cargo};
use crate::stress::generator::Generator;
use crate::stress::reference::Reference;
use gridkit::local::internal::{Recipe, Size};
use std::path::PathBuf;

const REFUSAL: &str = "so nothing was exported";

/// Gives the lines that show a failed case.
type Report = fn(&Referee, &Program, &Case, &Judgement) -> Result<String>;

/// What an export was made from.
pub enum Original {
    Solver,
    /// A file of the user's, once it is mended.
    File(Source),
}

impl Original {
    fn folder(&self, problem: &Problem) -> PathBuf {
        match self {
            Self::Solver => files::absolute(&problem.source).with_file_name(""),
            Self::File(source) => source.folder(),
        }
    }
}

/// Judges `code` on the `stored` cases, and on generated inputs if there is a generator. Gives a line that says what was run.
pub fn run(referee: &Referee, original: &Original, code: &Code, stored: &[Case], report: Report) -> Result<String> {
    let problem = referee.problem;
    let builder = Builder::new(*code.rules, code.function.clone(), Purpose::Export, original.folder(problem));
    let builder = builder.map_err(|failure| failure.with("\nor export unchecked with --no-check"))?;
    note!("Building it as the judge would, with {}", builder.tool.words[0].to_string_lossy());
    let source =
        Source { path: format!("export.{}", builder.language().extensions[0]).into(), text: code.text.clone() };
    let mut program = builder.build(&source).map_err(|failure| not_compiled(failure, "the export"))?.program;
    if let (Original::Solver, Reader::User) = (original, program.reader) {
        program.reader = Reader::Library;
    }
    referee.show_limits(&program);
    let check = Check { original, referee, program: &program, code, report };
    check.accept_all(stored, Kind::Stored)?;
    let refused = |failure: Failure| failure.with(&format!("\n{REFUSAL}"));
    let generator = Generator::find(problem).map_err(refused)?;
    let generated = generator.map_or(Ok(Vec::new()), |generator| check.generated_cases(&generator)).map_err(refused)?;
    check.accept_all(&generated, Kind::Generated)?;

    let cases = format!("{} of {}", stored.len(), count(stored.len(), "case"));
    let limits = referee.limits(&program);
    let memory = limits.memory.map_or("no memory limit in the header".into(), |limit| format!("{limit} of memory"));
    let release = match ((builder.language().release)(&builder.tool), code.rules.runs) {
        (Some(release), "") => format!(", by {release}"),
        (Some(release), judges) if release != judges => format!(", by {release} and not the judge's {judges}"),
        _ => String::new(),
    };
    let within = format!("with {} of stack and {memory}{release}", limits.stack);
    Ok(match generated.len() {
        0 => format!("Checked: {cases} accepted, {within}; it has no generator, so only its cases were tried"),
        more => format!("Checked: {cases} and {} accepted, {within}", count(more, "generated input")),
    })
}

#[derive(Clone, Copy)]
enum Kind {
    Stored,
    Generated,
}

struct Check<'a> {
    original: &'a Original,
    referee: &'a Referee<'a>,
    program: &'a Program,
    code: &'a Code,
    report: Report,
}

impl Check<'_> {
    fn original(&self) -> Result<Program> {
        match self.original {
            Original::Solver => cargo::solver(self.referee.problem, cargo::Profile::Quick),
            Original::File(source) => {
                let language = languages::of_file(&source.path)?;
                Ok(adapt::builder(self.referee, language, source)?.build(source)?.program)
            }
        }
    }

    /// Inputs up to the largest, with the answers of the original.
    fn generated_cases(&self, generator: &Generator) -> Result<Vec<Case>> {
        let problem = self.referee.problem;
        let reference = match self.original {
            Original::Solver => Reference::of_solver(self.original()?),
            Original::File(source) => Reference { program: self.original()?, name: source.name() },
        };
        let limits = Limits { output: HELPER_LIMITS.output, ..self.referee.limits(&reference.program) };
        let case = |seed| {
            let size = if seed <= 4 { Size::UpTo(25 * seed) } else { Size::Largest };
            let input = generator.sample(problem, &Recipe::Fresh(seed, size), None, HELPER_LIMITS)?.input;
            Ok(Case { name: format!("generated input {seed}"), ..reference.case(problem, &input, limits)? })
        };
        (1..=8).map(case).collect()
    }

    fn accept_all(&self, cases: &[Case], kind: Kind) -> Result<()> {
        let mut failures = Vec::new();
        for case in cases {
            let judgement = self.referee.judge(self.program, case)?;
            if !judgement.passed() {
                note!("{}", (self.report)(self.referee, self.program, case, &judgement)?);
                failures.push(case);
            }
        }
        let Some(&case) = failures.iter().min_by_key(|case| case.input.len()) else { return Ok(()) };
        let (noun, input) = match kind {
            Kind::Stored => ("case", String::new()),
            Kind::Generated => ("generated input", format!("\n{}:{}", case.name, excerpt(&case.input))),
        };
        let summary =
            format!("only {} of {} accepted, {REFUSAL}", cases.len() - failures.len(), count(cases.len(), noun));
        Err(Failure::Check(format!("{summary}{input}{}", self.hint(case)?)))
    }

    /// Tells a fault of the solution from one of its translation.
    fn hint(&self, case: &Case) -> Result<&'static str> {
        let is_rust_wrong = self.code.is_translation && !self.referee.judge(&self.original()?, case)?.passed();
        Ok(if is_rust_wrong { "\nThe Rust fails that case too." } else { "" })
    }
}
