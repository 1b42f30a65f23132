//! Python.

mod redirects;
pub mod starter;
mod statements;
mod system_access;

pub use redirects::redirects;
pub use system_access::system_access;

use super::job::{Job, Launch, Purpose, Wanted};
use super::redirect::{Module, Redirect, Target};
use crate::base::json::quoted;
use crate::base::{files, Code, Entry, Result};
use crate::process::{tools, Run, Tool};
use statements::Statements;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const LAUNCHER: &str = "launcher.py";
/// The standard of a judge that has no packages.
pub const STANDARD_LIBRARY: &str = "standard";

/// UTF-8 for every file and stream, and no `__pycache__` beside the user's files.
const OPTIONS: [&str; 3] = ["-X", "utf8", "-B"];

/// The judge's version where it is installed, and else the first that works.
pub fn find(wanted: &Wanted) -> std::result::Result<Tool, String> {
    let Some(minor) = wanted.version else { return interpreter(wanted.programs) };
    let is_judges = |python: &Tool| python.version.contains(&format!("\n3.{minor}."));
    let mut first = Err(String::new());
    for is_pypy in [true, false] {
        let usual: Vec<_> =
            wanted.programs.iter().copied().filter(|name| name.starts_with("pypy") == is_pypy).collect();
        let Some(&name) = usual.first() else { continue };
        let exact = if name == "py" { format!("py -3.{minor}") } else { format!("{name}.{minor}") };
        match interpreter(&[&[&exact[..]], &usual[..]].concat()) {
            Ok(python) if is_judges(&python) => return Ok(python),
            other => first = first.or(other),
        }
    }
    first
}

/// The interpreter itself, past any launcher. Python 2 does not know these options, so it is passed over.
fn interpreter(names: &[&str]) -> std::result::Result<Tool, String> {
    let question = [&OPTIONS[..], &["-c", "import sys; print(sys.executable); print(sys.version)"]].concat();
    let Tool { version, .. } = tools::find("PYTHON", names, &question)?;
    Ok(Tool { words: vec![version.lines().next().unwrap_or_default().into()], version })
}

pub fn release(python: &Tool) -> Option<String> {
    let minor = python.version.split_once("\n3.")?.1.split('.').next()?;
    Some(match python.version.split_once("[PyPy ") {
        Some((_, rest)) => format!("PyPy {} (Python 3.{minor})", rest.split(' ').next()?),
        None => format!("Python 3.{minor}"),
    })
}

pub fn build(job: &Job, draft: &mut Entry) -> Result<()> {
    let (folder, path) = (&draft.folder, job.source.path.to_string_lossy());
    files::write(&folder.join("solution.py"), &job.source.text)?;
    files::write(&folder.join(LAUNCHER), include_str!("launcher.py"))?;
    // On a judge, none of the user's files is beside a solution.
    let own_file = if job.purpose == Purpose::Helper { path.to_string() } else { job.source.name() };
    let library = job.standards.first().map_or("", |standard| standard[0]);
    // `test` is to give a verdict with the packages too.
    let held_to = if job.purpose == Purpose::Export { library } else { "" };
    job.write_launch(folder, &format!("{path}\0{own_file}\0{held_to}"), "\0")?;
    files::write(&folder.join("check.py"), include_str!("check.py"))?;
    let mut python = job.tool.command();
    for name in job.search_paths {
        python.env_remove(name);
    }
    python.args(OPTIONS).args(["check.py", &path, &job.version.unwrap_or(u32::MAX).to_string(), library]);
    tools::compile(python.args((job.purpose == Purpose::Export).then_some("alone")), folder)
}

pub fn launch(launch: &Launch) -> Result<Command> {
    let mut python = launch.tool.command();
    python.args(OPTIONS).args(launch.defines).arg(launch.built).arg(launch.limits.stack.0.to_string());
    Ok(python)
}

pub fn local_cause(code: &Code, python: &Tool, run: &Run) -> Option<&'static str> {
    let has_fixed_limit = ["\n3.12.", "\n3.13."].iter().any(|version| python.version.contains(version));
    (has_fixed_limit && code.has_word("setrecursionlimit") && run.has_said("RecursionError")).then_some(
        "Python 3.12 and 3.13 have a fixed limit for recursion through `@cache` or a built-in function, and \
         `setrecursionlimit` does not raise it. A judge that runs them fails this too, so keep the results in a `dict`",
    )
}

pub fn defines(code: &Code, name: &str) -> bool {
    code.words(name).any(|word| match code.line_before(word.start).trim_end() {
        "def" => true,
        "" => code.after(word.end).strip_prefix('=').is_some_and(|value| value.trim_start().starts_with("lambda")),
        _ => false,
    })
}

/// Each `import` of a module or a package that is in `folder`.
pub fn modules(code: &Code, folder: &Path) -> Vec<Module> {
    let search_there = format!("__import__('sys').path.append({}); ", quoted(folder));
    let files_of = |name: &str| {
        let path = folder.join(name.trim_start_matches('.').split('.').next().unwrap_or_default());
        let mut found = [files::walk(&path.with_extension("py")), files::walk(&path)].concat();
        found.retain(|file: &PathBuf| files::has_extension(file, "py") && path != folder);
        found
    };
    let mut modules = Vec::new();
    for (statement, names) in Statements::of(code).imports() {
        let files: Vec<_> = names.into_iter().flat_map(files_of).collect();
        let import = Redirect::new(Target::Module, statement.start..statement.start, &search_there);
        modules.extend((!files.is_empty()).then_some(Module { import, files }));
    }
    modules
}
