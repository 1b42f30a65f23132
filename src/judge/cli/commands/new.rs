//! `cargo judge new`

use crate::base::text::{alternatives, count, printable};
use crate::base::{files, Failure, Result, Syntax};
use crate::cli::arguments::Arguments;
use crate::cli::command::{Action, Command};
use crate::cli::listen;
use crate::cli::subject::{Operands, Subject};
use crate::language::table::RUST;
use crate::language::{self, rules, rust, Language, Task};
use crate::problem::cases::places::usual_folder;
use crate::problem::page::{header, Page};
use crate::problem::{cases, judges, new, Project, Shape, Signature};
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
    let (page, cases) = (page(options, &files::stem(path), language)?, usual_folder(path));
    new::write(path, &starter(language, &page)?, &cases, &page.samples)?;
    report(&page, path, &cases, &cases);
    let name = path.display().to_string();
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "._-/\\".contains(letter));
    let quote = if is_plain { "" } else { "\"" };
    say!("  Solve it, and run: judge test {quote}{name}{quote} --watch");
    Ok(())
}

fn starter(language: &Language, page: &Page) -> Result<String> {
    let rules = rules::of(page.judge, language);
    let class = rules.and_then(|rules| rules.class).unwrap_or("Main");
    let task = Task { shape: page.judge.shape, signature: page.signature.as_ref(), class };
    let body = |language: &Language| {
        (language.starter)(&task).filter(|_| language.is_translated || rules::of(page.judge, language).is_some())
    };
    let Some(code) = body(language) else {
        let others: Vec<_> =
            language::ALL.iter().filter(|other| body(other).is_some()).map(|other| other.name).collect();
        let (name, judge, others) = (language.name, page.judge.title, alternatives(&others));
        return Err(Failure::Usage(format!("{name} cannot be used for this problem of {judge}; choose {others}")));
    };
    Ok(format!("{}\n{code}", header::in_comment(page, if language.syntax == Syntax::Python { "#" } else { "//" })))
}

fn start_binary(options: &Options, name: &str) -> Result<()> {
    let project = Project::find()?;
    project.check_new_name(name)?;
    let (page, folder, cases) =
        (page(options, name, &RUST)?, project.sources().join("bin").join(name), project.inputs().join(name));
    new::write(&folder.join("main.rs"), &rust::starter::binary(name, &page), &cases, &page.samples)?;
    report(&page, format!("src/bin/{name}/main.rs").as_ref(), format!("inputs/{name}").as_ref(), &cases);
    say!("  Solve it, and run: cargo judge test {name} --watch. `cargo test` fails until it passes a case.");
    Ok(())
}

/// What is known of the problem. Without a page, its number is the longest one in its `name`.
///
/// Rust gets no example of a signature, since its function says the types.
fn page(options: &Options, name: &str, language: &Language) -> Result<Page> {
    let page = match (&options.page, options.listen, options.subject.judge) {
        (Some(_), true, _) => return Err(Failure::Usage("give --from or --listen, and not both".into())),
        (Some(path), false, _) => Page::read(path)?,
        (None, true, _) => listen::problem()?,
        (None, false, Some(judge)) => {
            let number = name.split(|letter: char| !letter.is_ascii_digit()).max_by_key(|digits| digits.len());
            Page {
                number: number.filter(|_| judge.has_numbers).and_then(|digits| digits.parse().ok()),
                signature: Some(Signature::example())
                    .filter(|_| judge.shape == Shape::Function && !language.is_translated),
                ..Page::blank(judge)
            }
        }
        (None, false, None) => {
            return Err(Failure::Usage(format!(
                "new needs --from PAGE.html, --listen, or --for {}",
                judges::choices()
            )));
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
    let others = (cases::files_in(folder).len() / 2).saturating_sub(page.samples.len());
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
