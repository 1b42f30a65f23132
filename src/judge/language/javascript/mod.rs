//! JavaScript, on Node.

use super::job::{Job, Launch, Purpose, CASE_FILE, RESULT_FILE};
use super::redirect::{Module, Redirect, Target};
use super::starter::{parameters, Task};
use crate::base::json::quoted;
use crate::base::{files, Code, Entry, Result, Syntax};
use crate::problem::Signature;
use crate::process::tools;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

const SCRIPT: &str = "solution.cjs";
const MODULE: &str = "solution.mjs";

/// Each function that takes a file's name, and what it takes for a standard stream.
const FILES: [(&str, Target, &str); 5] = [
    ("readFileSync", Target::ReadFile, "0"),
    ("createReadStream", Target::ReadFile, "null, { fd: 0 }"),
    ("writeFileSync", Target::WrittenFile, "1"),
    ("appendFileSync", Target::WrittenFile, "1"),
    ("createWriteStream", Target::WrittenFile, "null, { fd: 1 }"),
];

pub fn build(job: &Job, draft: &mut Entry) -> Result<()> {
    let code = Code::new(&job.source.text, Syntax::Braces);
    let has_imports = code.bare.lines().any(|line| line.starts_with("import ") || line.starts_with("export "));
    let takes_modules = job.standards.contains(&&["mjs"][..]);
    // A paste has no extension.
    let is_named_so = files::has_extension(&job.source.path, "mjs") && job.purpose != Purpose::Export;
    let copy = if takes_modules && (has_imports || is_named_so) { MODULE } else { SCRIPT };
    let harness = job.function.map_or(String::new(), |Signature { name, .. }| {
        format!("\n;({})({name}, {CASE_FILE:?}, {RESULT_FILE:?});\n", include_str!("harness.js"))
    });
    files::write(&draft.folder.join(copy), format!("{}{harness}", code.text))?;
    tools::compile(job.tool.command().args(["--check", copy]), &draft.folder)
        .map_err(|failure| job.renamed(failure, copy))
}

pub fn launch(launch: &Launch) -> Result<Command> {
    let mut node = launch.tool.command();
    node.arg(format!("--stack-size={}", launch.limits.stack.0 >> 10));
    node.arg(launch.built.join(if launch.built.join(MODULE).exists() { MODULE } else { SCRIPT }));
    Ok(node)
}

pub fn defines(code: &Code, name: &str) -> bool {
    code.assigns(name, "") || code.words(name).any(|word| code.before(word.start).ends_with("function"))
}

pub fn redirects(code: &Code) -> Vec<Redirect> {
    let is_standard = |path: &str| {
        ["0", "1"].contains(&path)
            || cfg!(target_os = "linux") && path.get(1..path.len().max(1) - 1) == Some("/dev/stdin")
    };
    let mut redirects = Vec::new();
    for (function, target, stream) in FILES {
        let paths = code.calls(function).map(|call| call.arguments[0].clone());
        redirects.extend(
            paths.filter(|path| !is_standard(code.written(path))).map(|path| Redirect::new(target, path, stream)),
        );
    }
    redirects
}

/// Each `require("./name")` or `import` of a file that is there.
pub fn modules(code: &Code, folder: &Path) -> Vec<Module> {
    let module = |string: Range<usize>| {
        let before = code.before(string.start - 1).trim_end_matches('(');
        let name = Some(&code.text[string.clone()]).filter(|name| name.starts_with('.'))?;
        let mut paths = ["", ".js", ".json", "/index.js"].iter().map(|ending| folder.join(format!("{name}{ending}")));
        let file = paths.find(|path| path.is_file())?;
        let place = match ["require", "from", "import"].into_iter().find(|word| before.ends_with(word))? {
            "require" => quoted(&file),
            _ => quoted(format!("file://{}", file.display()).replace('%', "%25").replace('#', "%23")),
        };
        Some(Module {
            import: Redirect::new(Target::Module, string.start - 1..string.end + 1, place),
            files: vec![file],
        })
    };
    code.strings().filter_map(module).collect()
}

pub fn starter(&Task { signature, .. }: &Task) -> Option<String> {
    const UNSOLVED: &str = r#"throw new Error("not solved yet");"#;
    Some(match signature {
        Some(signature) => {
            format!("function {}({}) {{\n  {UNSOLVED}\n}}\n", signature.name, parameters(signature, |_, name| name))
        }
        None => format!(
            "function solve(lines) {{\n  {UNSOLVED}\n}}\n\n\
             console.log(solve(require(\"fs\").readFileSync(0, \"utf8\").trimEnd().split(\"\\n\")));\n"
        ),
    })
}
