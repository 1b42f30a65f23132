//! Python.

use super::{Built, Job, Launch};
use crate::base::code::{Code, Redirect};
use crate::base::failure::Result;
use crate::base::files;
use crate::problem::judges::Judge;
use crate::run::harness;
use crate::run::tools::{self, Tool};
use std::ops::Range;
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
    let (mut redirects, mut writes_a_file) = (Vec::new(), false);
    let has_own_open = code.words("open").any(|word| code.before(word.start).ends_with("def"));
    for call in code.calls("open").filter(|call| !has_own_open && !code.before(call.name.start).ends_with('.')) {
        let path = code.written(&call.arguments[0]);
        let is_writing = |mode| {
            code.written(mode).trim_start_matches("mode=").trim_start_matches(['"', '\'']).starts_with(['w', 'a'])
        };
        let (range, is_live) = (call.arguments[0].clone(), !is_guarded(code, call.name.start));
        if ["0", "1", "2"].contains(&path) || path.contains("fileno") || path.contains("/dev/stdout") {
            continue;
        } else if call.arguments.get(1).is_some_and(is_writing) {
            redirects.push(Redirect::to_nowhere(range, is_live));
            writes_a_file = true;
        } else {
            redirects.push(Redirect::to_case(range, is_live && !path.contains("/dev/stdin")));
        }
    }
    for (stream, descriptor) in [("stdin", "(0"), ("stdout", "(1")] {
        let name = format!("sys.{stream}");
        for word in code.words(&name) {
            let Some(range) = assigned_value(code, word.end) else { continue };
            let value = code.written(&range);
            // Fast I/O puts a wrapper or a buffer in a stream's place, and that must stay.
            let has_read = ["stdin.", "open(0", "read(0"].iter().any(|read| code.before(word.start).contains(read));
            let is_other = if stream == "stdin" { !has_read } else { writes_a_file };
            if (is_other || value.contains("open(")) && !value.contains(stream) && !value.contains(descriptor) {
                redirects.push(Redirect { range, replacement: name.clone(), is_live: !is_guarded(code, word.start) });
            }
        }
    }
    redirects
}

/// What follows an `=` at `offset`, to the end of its statement.
fn assigned_value(code: &Code, offset: usize) -> Option<Range<usize>> {
    let start = code.bare.len() - code.after(offset).strip_prefix('=').filter(|value| !value.starts_with('='))?.len();
    let mut depth = 0;
    for (at, byte) in code.bare.bytes().enumerate().skip(start) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            b'\n' | b';' if depth == 0 => return Some(start..at),
            _ => {}
        }
    }
    Some(start..code.bare.len())
}

/// Whether the statement at `offset` stands under a test that presumably keeps the judge from it.
fn is_guarded(code: &Code, offset: usize) -> bool {
    let mut lines = code.bare[..offset].rsplit('\n');
    let own = lines.next().unwrap_or_default();
    let depth = |line: &str| line.len() - line.trim_start().len();
    let outer = lines.find(|line| !line.trim().is_empty() && depth(line) < depth(own)).unwrap_or_default();
    [own, outer].into_iter().any(|line| {
        match line.split([' ', '\t', ':']).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
            ["if", flag, ..] if flag.starts_with("__name__") || flag == "True" || code.assigns(flag, "True") => false,
            ["if" | "elif" | "else" | "try", ..] => true,
            _ => false,
        }
    })
}
