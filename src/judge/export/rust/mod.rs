//! A solution and the items of the library that it uses, as one Rust file.

mod fit;
mod items;
mod layout;
mod load;
mod parts;
mod probe;
mod prune;
mod trace;

pub use load::load;

use crate::base::tokens::{print, words, Node};
use crate::base::{files, Failure, Result, Scratch};
use crate::language::Source;
use crate::problem::project::LIBRARY;
use crate::problem::Project;
use crate::process::{toolchain, tools};
use layout::Layout;
use parts::Library;

pub fn bundle(project: &Project, source: &Source) -> Result<String> {
    let (mut solution, mut module) = (load(source)?, String::new());
    if words(&solution).contains(LIBRARY) {
        let library = load(&Source::read(&project.sources().join("lib.rs"))?)?;
        trace::drop_all(&mut solution);
        fit::replace_extern_crate(&mut solution, &fit::exported_macros(&library));
        if words(&solution).contains(LIBRARY) {
            fit::solution(&mut solution, true);
            module = format!("\n{}", library_module(library, &solution)?);
        }
    }
    let solution = format!("{}\n", print(&solution).trim());

    // A solution with a layout of its own keeps it. One that is formatted stays so, with its modules put in.
    Ok(match rustfmt(project, &source.text)? {
        Some(formatted) if formatted == source.text => {
            let whole = solution + &module;
            rustfmt(project, &whole)?.unwrap_or(whole)
        }
        _ if module.is_empty() => solution,
        _ => solution + &rustfmt(project, &module)?.map_or(module, |formatted| format!("\n{formatted}")),
    })
}

fn library_module(mut library: Vec<Node>, solution: &[Node]) -> Result<String> {
    let macros = fit::exported_macros(&library);
    fit::library(&mut library, &words(solution));
    fit::keep_standard_macros(&mut library, solution);
    let library = Library::new(&library, macros);
    let layout = Layout { library: &library, kept: &prune::prune(solution, &library)? };
    match layout.flat() {
        Some(flat) if prune::check(&format!("{}\n{flat}", print(solution)), "unused")?.is_some() => Ok(flat),
        _ => Ok(layout.nested()),
    }
}

/// `text` with the project's settings. Without rustfmt there is none, and only a few long lines stay unbroken.
fn rustfmt(project: &Project, text: &str) -> Result<Option<String>> {
    let folder = Scratch::new()?;
    let path = folder.path().join("main.rs");
    files::write(&path, text)?;
    let mut rustfmt = toolchain::rustfmt();
    rustfmt.arg("--config=newline_style=Unix").current_dir(&project.root);
    let output = tools::output_on(&mut rustfmt, &path).ok().filter(|output| output.status.success());
    Failure::unless_interrupted()?;
    Ok(output.and_then(|output| String::from_utf8(output.stdout).ok()))
}
