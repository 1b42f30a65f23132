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
use crate::language::table::RUST;
use crate::language::{rules, Source};
use crate::problem::project::LIBRARY;
use crate::problem::Project;
use crate::process::toolchain::{self, EDITION, EDITIONS};
use crate::process::{tools, Tool};
use layout::Layout;
use parts::{Library, Part};
use probe::Compiler;

/// What `Output` has that writes nothing.
const NOT_WRITING: [&str; 2] = ["flush", "into_bytes"];

pub fn bundle(project: &Project, source: &Source) -> Result<String> {
    let (mut solution, mut module) = (load(source)?, String::new());
    if let Some(library) = link(project, &mut solution)? {
        let pruned = in_any_edition(&library, &solution, source, pruned_module)?;
        module += "\n";
        module += &pruned.unwrap_or_else(|| {
            warn!("the solution does not compile as one file, so nothing of the library is left out");
            let library = as_parts(library, &solution);
            Layout { library: &library, kept: &library.all() }.nested()
        });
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

/// Whether the solution writes to standard output through `Output`. If the compiler cannot tell, it may.
pub fn may_write(project: &Project, source: &Source) -> Result<bool> {
    let writes = |compiler: &Compiler| {
        let Some(used) = prune::used_by_solution(compiler)? else { return Ok(None) };
        let is_used = |name| used.iter().any(|part| part.name == name);
        let is_outputs = |part: &Part| part.parent.is_some_and(|id| compiler.library.parts[id].name == "Output");
        let is_written = used.iter().any(|part| is_outputs(part) && !NOT_WRITING.contains(&&part.name[..]));
        Ok(Some(is_used("run_numbered") || is_used("run") && (is_written || is_used("Value"))))
    };
    let mut solution = load(source)?;
    let Some(library) = link(project, &mut solution)? else { return Ok(false) };
    Ok(in_any_edition(&library, &solution, source, writes)?.unwrap_or(true))
}

/// The one that `test` uses.
pub fn compiler(source: &Source) -> Result<Tool> {
    rules::newest(&RUST).tool(&source.folder())
}

/// Makes the solution's paths lead to the library as a module. Gives the library, if it is still needed.
fn link(project: &Project, solution: &mut Vec<Node>) -> Result<Option<Vec<Node>>> {
    if !words(solution).contains(LIBRARY) {
        return Ok(None);
    }
    let library = load(&Source::read(&project.sources().join("lib.rs"))?)?;
    trace::drop_all(solution);
    fit::replace_extern_crate(solution, &fit::exported_macros(&library));
    let is_needed = words(solution).contains(LIBRARY);
    fit::solution(solution, true);
    Ok(is_needed.then_some(library))
}

/// What `ask` gives in the first edition that takes the solution.
fn in_any_edition<T>(
    library: &[Node],
    solution: &[Node],
    source: &Source,
    ask: impl Fn(&Compiler) -> Result<Option<T>>,
) -> Result<Option<T>> {
    let rustc = &compiler(source)?;
    for edition in EDITIONS {
        let library = if edition == EDITION { library.to_vec() } else { fit::for_2024(library) };
        if let Some(answer) = ask(&Compiler { rustc, edition, solution, library: &as_parts(library, solution) })? {
            return Ok(Some(answer));
        }
    }
    Ok(None)
}

fn as_parts(mut library: Vec<Node>, solution: &[Node]) -> Library {
    fit::keep_macros_apart(&mut library, solution);
    let macros = fit::exported_macros(&library);
    fit::library(&mut library, &words(solution));
    Library::new(&library, macros)
}

fn pruned_module(compiler: &Compiler) -> Result<Option<String>> {
    let Some(kept) = prune::prune(compiler)? else { return Ok(None) };
    let layout = Layout { library: compiler.library, kept: &kept };
    Ok(Some(match layout.flat() {
        Some(flat) if compiler.check(&format!("{}\n{flat}", print(compiler.solution)), "unused")?.is_some() => flat,
        _ => layout.nested(),
    }))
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
