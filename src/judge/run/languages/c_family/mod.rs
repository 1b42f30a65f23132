//! C and C++.

use super::{follow, Built, Job};
use crate::base::code::{Code, Redirect, DISCARDED_FILE};
use crate::base::failure::Result;
use crate::base::files;
use crate::base::text::is_word_character;
use crate::problem::judges::Judge;
use crate::run::harness;
use std::path::{Path, PathBuf};

const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

pub fn build_c(job: &Job, folder: &Path) -> Result<Built> {
    build(job, folder, "solution.c", &[&["-std=gnu11", "-O2"], &["-std=gnu2x", "-O2"]])
}

pub fn build_cpp(job: &Job, folder: &Path) -> Result<Built> {
    build(job, folder, "solution.cpp", &[&["-std=gnu++17", "-O2"], &["-std=gnu++2a", "-O2"]])
}

fn build(job: &Job, folder: &Path, copy: &str, standards: &[&[&str]]) -> Result<Built> {
    // Messages are to name the user's file.
    let name = files::name(job.path).replace(|letter: char| letter.is_control() || "\\\"?".contains(letter), "_");
    files::write(&folder.join(copy), format!("#line 1 \"{name}\"\n{}", job.text))?;
    let main = if job.function.is_some() { "harness.cpp" } else { copy };
    if let Some(signature) = job.function {
        files::write(&folder.join(main), harness::cpp(signature))?;
    }
    job.compile_as_any(standards, folder, |command| {
        command.args(job.judge.defines_online_judge.then(|| format!("-D{ONLINE_JUDGE}")));
        if job.options.is_none() {
            command.args(["-w", "-iquote"]).arg(job.path.with_file_name(""));
        }
        command.args([main, "-lm"]);
    })
}

/// The files that `path` includes in quotes, to any depth.
pub fn headers(path: &Path) -> Vec<PathBuf> {
    follow(path, |file, text| {
        let directives = text.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
        let names = directives.filter_map(|line| line.trim_start().strip_prefix("include")?.split('"').nth(1));
        names.map(|name| file.with_file_name(name)).collect()
    })
}

pub fn redirects(code: &Code, judge: &Judge) -> Vec<Redirect> {
    let mut redirects = Vec::new();
    for call in code.calls("freopen").chain(code.calls("freopen_s")) {
        let [.., path, _, stream] = &call.arguments[..] else { continue };
        let is_live = is_compiled(&code.bare[..call.name.start], judge);
        match (code.written(path), code.written(stream)) {
            ("NULL" | "nullptr" | "0", _) => {}
            (name, "stdin") => redirects.push(Redirect::to_case(path.clone(), is_live && !name.contains("/dev/stdin"))),
            (_, "stdout") => {
                let replacement = format!(r#"{DISCARDED_FILE:?}, "w", fopen({DISCARDED_FILE:?}, "w")"#);
                redirects.push(Redirect { range: path.start..stream.end, replacement, is_live });
            }
            _ => {}
        }
    }
    // A stream's name stands between its type and its file's name.
    for (kind, redirect) in [("ifstream", Redirect::to_case as fn(_, _) -> _), ("ofstream", Redirect::to_nowhere)] {
        for word in code.words(kind) {
            let name_end = code.bare.len() - code.after(word.end).trim_start_matches(is_word_character).len();
            let path = code.call(word.end..name_end).map(|call| call.arguments[0].clone());
            let path = path.filter(|path| code.written(path).starts_with('"') && !code.written(path).contains("/dev/"));
            redirects.extend(path.map(|path| redirect(path, is_compiled(&code.bare[..word.start], judge))));
        }
    }
    redirects
}

/// Whether the code that follows `before` passes the preprocessor on the judge.
fn is_compiled(before: &str, judge: &Judge) -> bool {
    let mut defined = Vec::from_iter(judge.defines_online_judge.then_some(ONLINE_JUDGE));
    let mut branches = Vec::new();
    for directive in before.lines().filter_map(|line| line.trim_start().strip_prefix('#')) {
        let words: Vec<_> = directive.split([' ', '\t', '(', ')']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["define", name, ..] if !branches.contains(&false) => defined.push(name),
            ["ifndef", name, ..] => branches.push(!defined.contains(&name)),
            ["if" | "ifdef", ref condition @ ..] => branches.push(holds(&condition.concat(), &defined)),
            ["else" | "elif", ..] => branches.last_mut().into_iter().for_each(|branch| *branch = !*branch),
            ["endif", ..] => drop(branches.pop()),
            _ => {}
        }
    }
    !branches.contains(&false)
}

/// A condition of names, `!`, `&&` and `||`, without its blanks and parentheses.
fn holds(condition: &str, defined: &[&str]) -> bool {
    let is_true = |term: &str| {
        let name = term.trim_start_matches('!').trim_start_matches("defined");
        (name == "1" || defined.contains(&name)) != term.starts_with('!')
    };
    condition.split("||").any(|all| all.split("&&").all(is_true))
}
