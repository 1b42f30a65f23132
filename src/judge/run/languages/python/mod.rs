//! Python.

mod redirects;
mod statements;
mod system_access;

pub use redirects::redirects;
pub use system_access::system_access;

use super::job::quoted;
use super::{Job, Launch, Module, Purpose};
use crate::base::cache::Entry;
use crate::base::code::Code;
use crate::base::failure::Result;
use crate::base::files;
use crate::run::harness;
use crate::run::objection::{Redirect, Target};
use crate::run::process::Run;
use crate::run::rules::Rules;
use crate::run::tools::{self, Tool};
use statements::Statements;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const LAUNCHER: &str = "launcher.py";

/// UTF-8 for every file and stream, and no `__pycache__` beside the user's files.
const OPTIONS: [&str; 3] = ["-X", "utf8", "-B"];

/// The interpreter itself, past any launcher. Python 2 does not know these options, so it is passed over.
pub fn find(rules: &Rules) -> std::result::Result<Tool, String> {
    let question = [&OPTIONS[..], &["-c", "import sys; print(sys.executable); print(sys.version)"]].concat();
    let Tool { version, .. } = tools::find("PYTHON", rules.programs, &question)?;
    Ok(Tool { words: vec![version.lines().next().unwrap_or_default().into()], version })
}

pub fn build(job: &Job, draft: &mut Entry) -> Result<()> {
    let (folder, path) = (&draft.folder, job.source.path.to_string_lossy());
    files::write(&folder.join("solution.py"), &job.source.text)?;
    files::write(&folder.join(LAUNCHER), harness::PYTHON)?;
    // On a judge, none of the user's files is beside a solution.
    let own_file = if job.purpose == Purpose::Helper { path.to_string() } else { job.source.name() };
    job.write_launch(folder, &format!("{path}\0{own_file}"), "\0")?;
    let version = job.rules.version.map(|version| version.to_string());
    tools::compile(job.tool.command().args(OPTIONS).args([LAUNCHER, "check"]).args(version), folder)
}

pub fn launch(launch: &Launch) -> Result<Command> {
    let mut python = launch.tool.command();
    python.args(OPTIONS).arg(launch.built).args(["run", &launch.limits.stack.0.to_string()]);
    Ok(python)
}

pub fn local_cause(code: &Code, python: &Tool, run: &Run) -> Option<&'static str> {
    let has_fixed_limit = ["\n3.12.", "\n3.13."].iter().any(|version| python.version.contains(version));
    (has_fixed_limit && code.has_word("setrecursionlimit") && run.has_said("RecursionError")).then_some(
        "Python 3.12 and 3.13 have a fixed limit for recursion through `@cache` or a built-in function. It is \
         lowest on Windows, and `setrecursionlimit` does not raise it. Use a `dict`, or Python 3.11 or 3.14",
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
pub(super) fn modules(code: &Code, folder: &Path) -> Vec<Module> {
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
