//! Python.

use super::code::{Code, Redirect};
use super::{Built, Job, Launch};
use crate::base::failure::Result;
use crate::base::files;
use crate::problem::judges::Judge;
use crate::run::harness;
use crate::run::tools::{self, Tool};
use std::path::Path;
use std::process::Command;

pub const LAUNCHER: &str = "launcher.py";

/// UTF-8 for every file and stream, and no `__pycache__` beside the user's files.
const OPTIONS: [&str; 3] = ["-X", "utf8", "-B"];

/// The interpreter itself, past any launcher. Python 2 does not know these options, so it is passed over.
pub fn find(_: &Judge) -> std::result::Result<Tool, String> {
    let names: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
    let question = [&OPTIONS[..], &["-c", "import sys; print(sys.executable)"]].concat();
    let found = names.iter().find_map(|name| Tool::at(name).answering(&question));
    found.map(|python| Tool::at(python.version)).ok_or(names.join(", "))
}

pub fn build(job: &Job, folder: &Path) -> Result<Built> {
    files::write(&folder.join("solution.py"), job.text)?;
    files::write(&folder.join(LAUNCHER), harness::PYTHON)?;
    job.write_launch(folder, &job.path.to_string_lossy(), "\0")?;
    tools::compile(job.tool.command().args(OPTIONS).args([LAUNCHER, "compile"]), folder)
}

pub fn launch(launch: &Launch) -> Result<Command> {
    let mut python = launch.tool.command();
    python.args(OPTIONS).arg(launch.built).args(["run", &launch.limits.stack.0.to_string()]);
    Ok(python)
}

pub fn defines(code: &Code, name: &str) -> bool {
    code.words(name).any(|word| match code.bare[..word.start].rsplit('\n').next().unwrap_or_default().trim_end() {
        "def" => true,
        "" => code.after(word.end).strip_prefix('=').is_some_and(|value| value.trim_start().starts_with("lambda")),
        _ => false,
    })
}

pub fn redirects(code: &Code, _: &Judge) -> Vec<Redirect> {
    let mut redirects = Vec::new();
    let has_own_open = code.words("open").any(|word| code.before(word.start).ends_with("def"));
    for call in code.calls("open").filter(|call| !has_own_open && !code.before(call.name.start).ends_with('.')) {
        let path = code.written(&call.arguments[0]);
        let mode = call.arguments.get(1).map_or("", |mode| code.written(mode));
        let is_written = mode.trim_start_matches("mode=").trim_start_matches(['"', '\'']).starts_with(['w', 'a']);
        if !is_written && path != "0" && !path.contains("fileno") {
            let is_live = !path.contains("/dev/stdin") && !is_conditional(code, call.name.start);
            redirects.push(Redirect::to_case(call.arguments[0].clone(), is_live));
        }
    }
    for (stream, source) in [("sys.stdin", "StringIO("), ("sys.stdout", "open(\""), ("sys.stdout", "open('")] {
        for word in code.words(stream) {
            let value =
                code.after(word.end).strip_prefix('=').unwrap_or_default().trim_start().trim_start_matches("io.");
            if value.starts_with(source) {
                let is_live = !is_conditional(code, word.start);
                redirects.push(Redirect { range: word, replacement: "sys._unused".into(), is_live });
            }
        }
    }
    redirects
}

/// Whether the statement at `offset` stands under a test, which presumably keeps the judge from it.
fn is_conditional(code: &Code, offset: usize) -> bool {
    let mut lines = code.bare[..offset].rsplit('\n');
    let own = lines.next().unwrap_or_default();
    let depth = |line: &str| line.len() - line.trim_start().len();
    let outer = lines.find(|line| !line.trim().is_empty() && depth(line) < depth(own)).unwrap_or_default();
    let is_test = |line: &str| ["if ", "elif ", "else", "try"].iter().any(|word| line.trim_start().starts_with(word));
    [own, outer].into_iter().any(|line| is_test(line) && !line.contains("__name__"))
}
