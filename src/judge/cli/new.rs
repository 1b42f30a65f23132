//! `cargo judge new`

use super::arguments::{Command, Flag, Operands};
use super::options::{self, path, switch, Options};
use crate::base::failure::{Failure, Result};
use crate::base::text::{count, printable};
use crate::problem::judges::{self, Judge, Shape};
use crate::problem::page::Page;
use crate::problem::project::Project;
use crate::problem::signature::Signature;
use crate::problem::template::{full, short};

pub const COMMAND: Command = Command {
    name: "new",
    operands: Operands::Name,
    summary: "Start a problem from its saved page, or in a judge's shape",
    flags: &[FROM, FOR, SHORT],
    run,
};

const FROM: Flag = Flag {
    name: "--from",
    value: "PAGE.html",
    help: "The problem's page, saved from the browser",
    set: |options, text| path(&mut options.page, text),
};
const FOR: Flag = Flag {
    name: "--for",
    value: "JUDGE",
    help: "{judges with a template}, where there is no page",
    set: |options, text| options::judge(options, text, Judge::has_template),
};
const SHORT: Flag = Flag {
    name: "--short",
    value: "",
    help: "With --for: one short file, with no generator",
    set: |options, _| switch(&mut options.short),
};

fn run(options: &Options) -> Result<()> {
    let project = Project::find()?;
    let name = &options.names[0];
    let judge = options.judge.and_then(|judge| Some((judge, judge.shape?)));
    project.check_new_name(name)?;
    let page = match (&options.page, judge) {
        (Some(path), _) => Page::read(path)?,
        (None, Some((judge, shape))) if options.short => {
            let signature =
                Signature::parse("int solution(vector<int> numbers)").ok().filter(|_| shape == Shape::Function);
            Page { signature, ..Page::blank(judge) }
        }
        (None, Some((judge, shape))) => return add_full(&project, name, full::files(name, judge, shape)),
        (None, None) => {
            let names = judges::list(Judge::has_template, |judge| judge.names[0]);
            return Err(Failure::Usage(format!("new needs --from PAGE.html, or --for {names}")));
        }
    };
    if let Some((judge, _)) = judge.filter(|(judge, _)| *judge != page.judge) {
        return Err(Failure::Usage(format!("the page is {}'s, and --for says {}", page.judge.title, judge.title)));
    }

    project.add(name, &[("main.rs", short::file(name, &page))], &page.samples)?;
    say!(
        "Made src/bin/{name}/main.rs for {}, with {} in inputs/{name}/.",
        page.judge.title,
        count(page.samples.len(), "sample")
    );
    for note in &page.notes {
        say!("note: {}", printable(note.as_bytes()));
    }
    say!("Next:");
    if page.samples.is_empty() {
        let pair = match page.judge.shape {
            Some(Shape::Numbered) => "the judge's two sample downloads",
            _ => "the judge's sample, as sample1.in and sample1.out,",
        };
        say!("  Put {pair} into inputs/{name}/. `cargo test` fails for a problem with no case.");
    }
    say!("  Solve it in src/bin/{name}/main.rs, and run: cargo judge test {name}");
    say!("  Or judge a file in another language:  cargo judge test {name} Main.java");
    Ok(())
}

fn add_full(project: &Project, name: &str, [main, local]: [String; 2]) -> Result<()> {
    project.add(name, &[("main.rs", main), ("local.rs", local)], &[])?;
    say!(
        "Made src/bin/{name}, which adds up a list of numbers for now. Next:\n  \
         1. Copy the judge's sample to inputs/{name}/sample1.in and sample1.out.\n     \
            `cargo test` fails for a problem with no case.\n  \
         2. Fill in the header, `read` and `answer` in src/bin/{name}/main.rs.\n  \
         3. cargo judge test {name}\n  \
         4. Fill in `generate` in src/bin/{name}/local.rs, for gen, stress and bench.\n  \
         5. cargo judge export {name} --copy"
    );
    Ok(())
}
