//! Judging an export as its judge would, before it is handed over.

use super::Code;
use crate::base::failure::{Failure, Result};
use crate::base::text::{count, excerpt};
use crate::problem::cases::{self, Case};
use crate::problem::judges::Export;
use crate::problem::project::Project;
use crate::problem::Problem;
use crate::run::process::{Limits, PATIENCE};
use crate::run::program::Program;
use crate::run::referee::{Judgement, Referee, Verdict};
use crate::run::{cargo, source};
use crate::stress::generator::Generator;
use crate::stress::reference::Reference;
use gridkit::local::internal::{plain_spellings, Recipe, Size};
use std::path::Path;

const REFUSAL: &str = "so nothing was exported";

/// Gives the lines that show a failed case.
type Report = fn(&Referee, &Program, &Case, &Judgement) -> Result<String>;

/// Judges `code` on the cases in `folder` and on generated inputs, and gives a line that says what was run.
pub fn run(project: &Project, problem: &Problem, code: &Code, folder: &Path, report: Report) -> Result<String> {
    let stored = cases::load(folder, problem, None)?;
    let referee = Referee::new(problem)?;
    note!("Compiling it as the judge would");
    let program = source::export(&code.text, code.form, problem)?;
    referee.announce(&program);
    let check = Check { project, referee: &referee, program: &program, code, report };
    let sent = check.as_a_judge_sends(&stored)?;
    check.accept_all(&sent, "case")?;

    let cases = format!("{} of {}", sent.len(), count(stored.len(), "case"));
    let limits = referee.limits(&program);
    let memory =
        referee.memory_limit().map_or("no memory limit in the header".into(), |limit| format!("{limit} of memory"));
    let within = format!("with {} of stack and {memory}", limits.stack);
    let refused = |failure: Failure| failure.with(&format!("\n{REFUSAL}"));
    let lack = match Generator::find(project, problem, cargo::QUICK).map_err(refused)? {
        None => "the problem has no generator",
        Some(_) if problem.has_untouched_generator() => "the generator is still the template's",
        Some(generator) => {
            let generated = check.generated_cases(&generator).map_err(refused)?;
            check.accept_all(&generated, "generated input")?;
            return Ok(format!(
                "Checked: {cases} and {} accepted, {within}",
                count(generated.len(), "generated input")
            ));
        }
    };
    Ok(format!("Checked: {cases} accepted, {within}; {lack}, so only its cases were tried"))
}

struct Check<'a> {
    project: &'a Project,
    referee: &'a Referee<'a>,
    program: &'a Program,
    code: &'a Code,
    report: Report,
}

impl Check<'_> {
    fn rust(&self) -> Result<Program> {
        cargo::solver(self.project, self.referee.problem, cargo::QUICK)
    }

    /// `cases` without the blanks of web pages and the like, which no judge sends and no export reads.
    fn as_a_judge_sends(&self, cases: &[Case]) -> Result<Vec<Case>> {
        let mut sent = Vec::new();
        for case in cases {
            match self.plain_case(case)? {
                Some(plain) => sent.push(plain),
                None => warn!("{} is not tried: it has unusual blanks, and is another case without them", case.name),
            }
        }
        if sent.is_empty() {
            return Err(Failure::Check(format!("no case could be tried, {REFUSAL}")));
        }
        Ok(sent)
    }

    fn plain_case(&self, case: &Case) -> Result<Option<Case>> {
        let spellings = plain_spellings(&case.input).map(|input| Case { input, ..case.clone() });
        // An odd blank may be data, and CRLF is what some judges send. So the case as it is comes first.
        if spellings[0].input == case.input || self.referee.judge(self.program, case)?.passed() {
            return Ok(Some(case.clone()));
        }
        let rust = self.rust()?;
        for plain in spellings {
            if self.referee.judge(&rust, &plain)?.passed() {
                return Ok(Some(plain));
            }
        }
        // If the Rust fails the stored case too, that is the failure to show.
        Ok((!self.referee.judge(&rust, case)?.passed()).then(|| case.clone()))
    }

    /// Inputs up to the largest, with the answers of the native Rust.
    fn generated_cases(&self, generator: &Generator) -> Result<Vec<Case>> {
        let problem = self.referee.problem;
        let reference = Reference::of_solver(self.rust()?);
        let limits = Limits { output: PATIENCE.output, ..self.referee.limits(&reference.program) };
        let case = |seed| {
            let size = if seed <= 4 { Size::UpTo(25 * seed) } else { Size::Largest };
            let input = generator.sample(problem, &Recipe::Fresh(seed, size), None, PATIENCE)?.input;
            Ok(Case { name: format!("generated input {seed}"), ..reference.case(problem, &input, limits)? })
        };
        (1..=8).map(case).collect()
    }

    fn accept_all(&self, cases: &[Case], noun: &str) -> Result<()> {
        let mut failures = Vec::new();
        for case in cases {
            let judgement = self.referee.judge(self.program, case)?;
            if !judgement.passed() {
                note!("{}", (self.report)(self.referee, self.program, case, &judgement)?);
                failures.push((case, judgement.verdict));
            }
        }
        let Some(&(case, verdict)) = failures.iter().min_by_key(|(case, _)| case.input.len()) else { return Ok(()) };
        let summary =
            format!("only {} of {} accepted, {REFUSAL}", cases.len() - failures.len(), count(cases.len(), noun));
        let input = if noun == "case" { String::new() } else { format!("\n{}:{}", case.name, excerpt(&case.input)) };
        Err(Failure::Check(format!("{summary}{input}{}", self.hint(case, verdict)?)))
    }

    /// Tells a fault of the solution from one of its translation.
    fn hint(&self, case: &Case, verdict: Verdict) -> Result<&'static str> {
        if self.code.form == Export::Rust || !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return Ok("");
        }
        let is_rust_right = self.referee.judge(&self.rust()?, case)?.passed();
        let roomy = Limits { stack: PATIENCE.stack, ..self.referee.limits(self.program) };
        Ok(if !is_rust_right {
            "\nThe Rust fails that case too."
        } else if verdict == Verdict::RuntimeError && self.referee.judge_within(self.program, case, roomy)?.passed() {
            "\nIn C++ all recursion uses the judge's stack, even on a thread. Keep the work in a `Vec` instead."
        } else if self.code.is_narrow {
            "\nThe Rust is right on that case, and `usize` has only 32 bits in this C++. \
             Use `u64`, or see the warning above."
        } else {
            ""
        })
    }
}
