//! Rust in a file of its own, with or without the library.

pub mod entry;
pub mod output;
pub mod signature;
pub mod starter;

use super::job::{Job, Purpose, DEPFILE, PROGRAM};
use super::objection::Objection;
use super::redirect::{Redirect, Target};
use super::refusals::Submission;
use super::source::Source;
use crate::base::{cache, files, reads, CacheKind, Code, Entry, Failure, Result, Syntax};
use crate::problem::project::LIBRARY;
use crate::problem::Project;
use crate::process::{toolchain, tools};
use std::ffi::OsString;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Each function that takes a file's name, and what stands for its call.
const FILES: [(&str, Target, &str); 3] = [
    ("File::open", Target::ReadFile, "std::io::Result::Ok(std::io::stdin())"),
    ("fs::read_to_string", Target::ReadFile, "std::io::read_to_string(std::io::stdin())"),
    ("File::create", Target::WrittenFile, "std::io::Result::Ok(std::io::stdout())"),
];

/// What one version of rustc or another says.
const LACKS_CRATE: [&str; 4] = ["unlinked crate", "undeclared crate", "missing crate", "can't find crate"];

pub fn build(job: &Job, draft: &mut Entry) -> Result<()> {
    let text = entry::with_main(&job.source.text, job.function.is_some());
    let code = Code::new(&text, Syntax::Rust);
    let mut switches: Vec<OsString> = Vec::new();
    if job.purpose != Purpose::Export && uses_library(&job.source.with_text(text.clone()))? {
        let library = build_library(job)?;
        switches.extend([
            "--extern".into(),
            tools::prefixed(&format!("{LIBRARY}="), &library.folder.join(format!("lib{LIBRARY}.rlib"))),
        ]);
        draft.read = library.read;
    }
    let (folder, copy) = (&draft.folder, "main.rs");
    files::write(&folder.join(copy), &text)?;
    let mut modules = module_files(&code, &job.source.folder());
    // The copy of any other would lie outside this build's folder.
    modules.retain(|path| files::identity(path).starts_with(files::identity(&job.source.folder())));
    let has_other_encoding = modules.iter().any(|path| fs::read_to_string(path).is_err());
    if has_other_encoding {
        copy_as_utf8(&modules, &job.source.folder(), folder)?;
        draft.read.extend(modules);
    }
    let has_own_files = job.purpose != Purpose::Export && own_file_uses(&code).next().is_some() && !has_other_encoding;
    let home = if has_own_files { job.source.folder() } else { folder.clone() };
    // Modules are found from the source's folder. So a changed text is compiled there, from standard input.
    let is_unchanged = fs::read_to_string(&job.source.path).is_ok_and(|saved| saved.replace("\r\n", "\n") == text);
    let outcome = job.in_any_standard(folder, |standard| {
        let rustc = &mut job.compiler(standard);
        rustc.args(["--crate-name=solution", "-Awarnings", "-Cstrip=debuginfo"]).args(&switches);
        if has_own_files {
            rustc.args(["--emit=link,dep-info", "-o"]).arg(folder.join(PROGRAM));
            rustc.current_dir(&home).arg("--").arg(if is_unchanged {
                files::name(&job.source.path)
            } else {
                "-".into()
            });
            tools::compiled(tools::output_on(rustc, &folder.join(copy))?)
        } else {
            rustc.arg(format!("--remap-path-prefix={copy}={}", job.source.name().replace('=', "_")));
            tools::compile(rustc.args(["--emit=link,dep-info", "-o", PROGRAM, copy]), folder)
        }
    });
    draft.read.extend(reads::listed_in(&folder.join(DEPFILE), &home));
    outcome.map_err(|failure| match failure {
        Failure::Compile(messages) if has_other_encoding && messages.contains("couldn't read") => {
            Failure::Compile(messages + "\nTo use `include_str!` or the like, save all your modules as UTF-8")
        }
        Failure::Compile(messages) if LACKS_CRATE.iter().any(|phrase| messages.contains(phrase)) => {
            let advice = "\nOther crates are not built, since a judge gets one file. \
                          Bring your code in as a module, as in `#[path = \"../lib.rs\"] mod mine;`";
            job.renamed(Failure::Compile(messages + advice), "<anon>")
        }
        failure => job.renamed(failure, "<anon>"),
    })
}

/// The solution, and then its modules to any depth.
fn with_modules(solution: &Source) -> Result<Vec<Source>> {
    let (mut sources, mut done) = (vec![solution.clone()], 0);
    while let Some(source) = sources.get(done).cloned() {
        for path in module_files(&Code::new(&source.text, Syntax::Rust), &source.folder()) {
            if sources.iter().all(|known| files::identity(&known.path) != files::identity(&path)) {
                sources.push(Source::read(&path)?);
            }
        }
        done += 1;
    }
    Ok(sources)
}

/// The solution's text, and then that of its modules.
pub fn whole_text(solution: &Source) -> Result<String> {
    Ok(with_modules(solution)?.into_iter().map(|source| source.text + "\n").collect())
}

/// The files of each `mod name;` in `code`, with all that is in its folder.
pub fn module_files(code: &Code, folder: &Path) -> Vec<PathBuf> {
    let names = own_file_uses(code).map(|name| &code.text[name]).flat_map(|name| [format!("{name}.rs"), name.into()]);
    let is_path = |string: &Range<usize>| code.before(string.start).replace(' ', "").ends_with("#[path=\"");
    let moved = code.strings().filter(is_path).map(|string| code.text[string].to_owned());
    let paths = names.chain(moved).flat_map(|name| files::walk(&folder.join(name)));
    paths.filter(|path| files::has_extension(path, "rs")).collect()
}

/// rustc reads only UTF-8.
fn copy_as_utf8(paths: &[PathBuf], from: &Path, to: &Path) -> Result<()> {
    for path in paths {
        let copy = to.join(files::identity(path).strip_prefix(files::identity(from)).expect("it was found there"));
        fs::create_dir_all(copy.with_file_name("")).map_err(|cause| Failure::in_file(&copy, cause))?;
        files::write(&copy, Source::read(path)?.text)?;
    }
    Ok(())
}

fn build_library(job: &Job) -> Result<Entry> {
    let root = Project::of_library().sources().join("lib.rs");
    root.metadata()
        .map_err(|cause| Failure::in_file(&root, format!("{cause}; run this inside a {LIBRARY} project")))?;
    cache::entry(CacheKind::Builds, (job.tool, &root), |draft| {
        let mut rustc = toolchain::rustc(job.tool, toolchain::EDITION);
        rustc.args(["-O", "--crate-type=rlib", "--crate-name", LIBRARY, "--cfg", "feature=\"local\""]);
        let outcome = tools::compile(rustc.arg(format!("--emit=link,dep-info={DEPFILE}")).arg(&root), &draft.folder);
        draft.read = reads::listed_in(&draft.folder.join(DEPFILE), &draft.folder);
        outcome
    })
}

/// Whether the solution or one of its modules does.
fn uses_library(solution: &Source) -> Result<bool> {
    Ok(library_use(&Code::new(&whole_text(solution)?, Syntax::Rust)).is_some())
}

/// The first mention of the library, unless the code has its own copy.
fn library_use(code: &Code) -> Option<Range<usize>> {
    let has_own_copy = code.words(LIBRARY).any(|word| code.before(word.start).ends_with("mod"));
    code.words(LIBRARY).next().filter(|_| !has_own_copy)
}

/// The name in each `mod name;`, and each macro that includes a file.
fn own_file_uses<'a>(code: &'a Code) -> impl Iterator<Item = Range<usize>> + 'a {
    let modules = code.words("mod").map(|word| code.word_after(word.end));
    let macros = ["include", "include_str", "include_bytes"].into_iter().flat_map(|name| code.words(name));
    let modules = modules.filter(|name| code.after(name.end).starts_with(';'));
    modules
        .chain(macros.filter(|name| code.after(name.end).starts_with('!') && !code.after(name.end).starts_with("!=")))
}

/// A judge has no library. The export puts it in, so that needs no edit.
pub fn library(&Submission { code, .. }: &Submission) -> Vec<Objection> {
    let (what, change) =
        (format!("uses `{LIBRARY}`"), format!("has the parts of `{LIBRARY}` that it uses, at the end"));
    Vec::from_iter(library_use(code).map(|word| Objection::mendable(code, word.start, what, change, Vec::new())))
}

pub fn own_files(code: &Code, source: &Source, read: Option<&[PathBuf]>) -> Result<Vec<Objection>> {
    // A module under a `#[cfg]` may not be read at all.
    let is_read = |name: &str| {
        let is_named = |path: &PathBuf| {
            path.starts_with(source.folder()) && path.iter().any(|part| files::stem(part.as_ref()) == name)
        };
        !code.bare.contains("#[cfg(") || read.map_or(true, |read| read.iter().any(is_named))
    };
    let objection = |word: Range<usize>| {
        let name = &code.text[word.clone()];
        if code.after(word.end).starts_with('!') {
            Some(Objection::unmendable(
                Some(code.line(word.start)),
                "includes a file of yours",
                "put its text in this file",
            ))
        } else {
            let change = format!("has the text of the module `{name}`");
            is_read(name).then(|| Objection::mendable(code, word.start, "uses a module of yours", change, Vec::new()))
        }
    };
    Ok(own_file_uses(code).filter_map(objection).collect())
}

pub fn redirects(code: &Code) -> Vec<Redirect> {
    let redirects = FILES.into_iter().flat_map(|(function, target, stream)| {
        code.calls(function).map(move |call| Redirect::new(target, code.path_start(&call.name)..call.end, stream))
    });
    redirects.collect()
}
