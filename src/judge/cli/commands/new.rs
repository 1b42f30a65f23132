//! `cargo judge new`

use crate::base::text::{alternatives, count, printable};
use crate::base::{files, Failure, Result, Syntax};
use crate::cli::arguments::Arguments;
use crate::cli::command::{Action, Command};
use crate::cli::listen;
use crate::cli::subject::{Operands, Subject};
use crate::language::table::RUST;
use crate::language::{self, rules, Language, Task};
use crate::problem::cases::places::usual_folder;
use crate::problem::page::{header, Page};
use crate::problem::{cases, judge_hints, judges, new, Project, Shape, Signature};
use std::path::{Path, PathBuf};

pub const COMMAND: Command =
    Command { name: "new", summary: "Start a problem: a FILE in any language, or a NAME in src/bin", read };

struct Options {
    page: Option<PathBuf>,
    listen: bool,
    subject: Subject,
}

fn read(arguments: &mut Arguments) -> Box<dyn Action> {
    Box::new(Options {
        page: arguments.path("--from PAGE.html", "The problem's page, saved from the browser"),
        listen: arguments.switch("--listen", "Wait for a click on the browser extension Competitive Companion"),
        subject: Subject::read(arguments, Operands::NameOrFile),
    })
}

impl Action for Options {
    fn run(&self) -> Result<()> {
        match self.subject.file() {
            Some(path) => start_file(self, path),
            None => start_binary(self, &self.subject.names[0]),
        }
    }
}

fn start_file(options: &Options, path: &Path) -> Result<()> {
    let language = language::of_file(path)?;
    if path.symlink_metadata().is_ok() {
        let advice = "choose another name. To judge it as it is, give `test` its name and --for JUDGE";
        return Err(Failure::Usage(format!("{} exists; {advice}", path.display())));
    }
    let (page, cases) = (page(options, path, &files::stem(path))?, usual_folder(path));
    let mark = if language.syntax == Syntax::Python { "#" } else { "//" };
    let text = format!("{}\n{}", header::in_comment(&page, mark), starter(options, language, &page)?);
    new::write(path, &text, &cases, &page.samples)?;
    report(&page, path, &cases, &cases);
    let name = path.display().to_string();
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "._-/\\".contains(letter));
    let quote = if is_plain { "" } else { "\"" };
    say!("  Solve it, and run: judge test {quote}{name}{quote} --watch");
    Ok(())
}

fn starter(options: &Options, language: &Language, page: &Page) -> Result<String> {
    let class = rules::of(page.judge, language).and_then(|rules| rules.class).unwrap_or("Main");
    // With no page, the code shows a function to replace. The header states none.
    let is_function = page.judge.shape == Shape::Function && options.page.is_none();
    let signature = page.signature.clone().or(is_function.then(Signature::example));
    let task = Task { shape: page.judge.shape, signature: signature.as_ref(), class };
    let body = |language: &Language| {
        (language.starter)(&task).filter(|_| language.is_rust || rules::of(page.judge, language).is_some())
    };
    body(language).ok_or_else(|| {
        let others: Vec<_> =
            language::ALL.iter().filter(|other| body(other).is_some()).map(|other| other.name).collect();
        let (name, judge, others) = (language.name, page.judge.title, alternatives(&others));
        Failure::Usage(format!("{name} cannot be used for this problem of {judge}; choose {others}"))
    })
}

fn start_binary(options: &Options, name: &str) -> Result<()> {
    let project = Project::find()?;
    project.check_new_name(name)?;
    let (path, cases) = (project.sources().join("bin").join(name).join("main.rs"), project.inputs().join(name));
    let page = page(options, &path, name)?;
    let text = format!("{}\n{}", header::in_crate_doc(name, &page), starter(options, &RUST, &page)?);
    new::write(&path, &text, &cases, &page.samples)?;
    report(&page, format!("src/bin/{name}/main.rs").as_ref(), format!("inputs/{name}").as_ref(), &cases);
    say!("  Solve it, and run: cargo judge test {name} --watch. `cargo test` fails until it passes a case.");
    Ok(())
}

/// What is known of the problem `name`, whose solution is to be at `path`.
fn page(options: &Options, path: &Path, name: &str) -> Result<Page> {
    let page = match (&options.page, options.listen) {
        (Some(_), true) => return Err(Failure::Usage("give --from or --listen, and not both".into())),
        (Some(path), false) => Page::read(path)?,
        (None, true) => listen::problem()?,
        (None, false) => {
            let judge = options.subject.judge.or_else(|| Some(judge_hints::by_path(path)?.0)).ok_or_else(|| {
                let advice = format!("add --from PAGE.html, --listen, or --for {}", judges::choices());
                Failure::Usage(format!("it is not known which judge {name} is for; {advice}"))
            })?;
            Page { number: cases::names::problem_number(name).filter(|_| judge.has_numbers), ..Page::blank(judge) }
        }
    };
    // An export would take out the very redirects that such a problem needs.
    if page.uses_files {
        page.notes.iter().for_each(|note| say!("note: {note}"));
        let cause = "this problem uses files in place of the standard streams, so it cannot be judged here";
        return Err(Failure::Check(format!("{cause}. Nothing was made")));
    }
    match options.subject.judge {
        Some(judge) if *page.judge == judges::OTHER => Ok(Page { judge, ..page }),
        Some(judge) if judge != page.judge => {
            Err(Failure::Usage(format!("the page is {}'s, and --for says {}", page.judge.title, judge.in_header())))
        }
        _ => Ok(page),
    }
}

/// `source` and `cases` are as the user is to see them, and `folder` is where the cases are.
fn report(page: &Page, source: &Path, cases: &Path, folder: &Path) {
    let others = cases::pairs::find(folder).len().saturating_sub(page.samples.len());
    let (samples, cases) = (count(page.samples.len(), "sample"), format!("{}/", cases.display()).replace('\\', "/"));
    say!("Made {} for {}, with {samples} in {cases}.", source.display(), page.judge.title);
    for note in &page.notes {
        say!("note: {}", printable(note.as_bytes()));
    }
    if others > 0 {
        say!("note: {cases} already had {}. If they are another problem's, delete them.", count(others, "other case"));
    }
    say!("Next:");
    if page.samples.is_empty() && others == 0 {
        let pair = match page.judge.shape {
            Shape::Numbered => "the judge's two sample downloads",
            _ => "the judge's sample, as sample1.in and sample1.out,",
        };
        say!("  Put {pair} into {cases}.");
    }
}
