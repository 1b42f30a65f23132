//! JavaScript, on Node.

use super::{Built, Job, Launch};
use crate::base::code::{Code, Redirect, Syntax};
use crate::base::failure::Result;
use crate::base::files;
use crate::problem::judges::Judge;
use crate::run::{harness, tools};
use std::path::Path;
use std::process::Command;

const SCRIPT: &str = "solution.cjs";
const MODULE: &str = "solution.mjs";

pub fn build(job: &Job, folder: &Path) -> Result<Built> {
    let code = Code::new(job.text, Syntax::Braces);
    let has_imports = code.bare.lines().any(|line| line.starts_with("import ") || line.starts_with("export "));
    let copy = if has_imports || files::has_extension(job.path, "mjs") { MODULE } else { SCRIPT };
    let harness = job.function.map(harness::javascript).unwrap_or_default();
    files::write(&folder.join(copy), format!("{}{harness}", job.text))?;
    tools::compile(job.tool.command().args(["--check", copy]), folder)
}

pub fn launch(launch: &Launch) -> Result<Command> {
    let mut node = launch.tool.command();
    // Node must notice an overflow before the system does. On Windows its stack is fixed.
    node.args((!cfg!(windows)).then(|| format!("--stack-size={}", (launch.limits.stack.0 >> 10) * 7 / 8)));
    node.arg(launch.built.join(if launch.built.join(MODULE).exists() { MODULE } else { SCRIPT }));
    Ok(node)
}

pub fn defines(code: &Code, name: &str) -> bool {
    code.assigns(name, "") || code.words(name).any(|word| code.before(word.start).ends_with("function"))
}

/// `/dev/stdin` is right for the judge, but Windows has none. So every file that is read becomes the case.
pub fn redirects(code: &Code, _: &Judge) -> Vec<Redirect> {
    // The path is often chosen elsewhere, so it is taken to be right if standard input is named at all.
    let names_stdin = code.text.lines().any(|line| line.split("//").next().is_some_and(|line| line.contains("stdin")));
    let is_live = |path: &str| {
        !names_stdin && !path.split(['?', ':']).any(|choice| choice.trim() == "0") && !code.assigns(path, "0")
    };
    let paths = code.calls("readFileSync").chain(code.calls("createReadStream")).map(|call| call.arguments[0].clone());
    paths.map(|path| Redirect::to_case(path.clone(), is_live(code.written(&path)))).collect()
}
