//! Rust in a file of its own, with or without the library.

use super::{follow, Built, Job};
use crate::base::cache::{self, Shelf};
use crate::base::code::{Code, Syntax};
use crate::base::failure::{Failure, Result};
use crate::base::files;
use crate::problem::project::{Project, LIBRARY};
use crate::run::{toolchain, tools};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

const EDITIONS: [&[&str]; 2] = [&["--edition", "2021", "-O"], &["--edition", "2024", "-O"]];

/// The `main` for a file that has none, by the function that it has instead.
const MAINS: [(&str, &str); 2] = [
    ("solution", "fn main() { gridkit::run_function(solution) }"),
    (
        "generate",
        "fn main() {
            let seed = std::env::args().nth(1).and_then(|seed| seed.parse().ok()).unwrap_or(0);
            gridkit::run(|_, output| Ok(generate(&mut gridkit::local::Random::new(seed), output)))
        }",
    ),
];

pub fn build(job: &Job, folder: &Path) -> Result<Built> {
    let main = missing_main(&Code::new(job.text, Syntax::Rust));
    // The file is built where it lies if it can be, so that its modules are found.
    let mut source = job.path.to_owned();
    if main.is_some() || files::read_source(job.path).ok().as_deref() != Some(job.text) {
        source = "main.rs".into();
        copy_own_files(job.path, folder)?;
        files::write(&folder.join(&source), format!("{}\n{}", job.text, main.unwrap_or_default()))?;
    }
    let mut library = OsString::from(format!("{LIBRARY}="));
    let library_files = library_sources(job.path);
    let has_library = !library_files.is_empty();
    if has_library {
        library.push(build_library(job, &library_files)?);
    }
    job.compile_as_any(&EDITIONS, folder, |rustc| {
        rustc.args(["--crate-name", "solution", "-Awarnings", "-Cstrip=debuginfo"]).arg(&source);
        if has_library {
            rustc.arg("--extern").arg(&library);
        }
    })
}

fn copy_own_files(path: &Path, folder: &Path) -> Result<()> {
    let home = path.with_file_name("").canonicalize().unwrap_or_default();
    for file in own_files(path) {
        let Ok(copy) = file.strip_prefix(&home).map(|relative| folder.join(relative)) else { continue };
        let copied = fs::create_dir_all(copy.with_file_name("")).and_then(|()| fs::write(&copy, fs::read(&file)?));
        copied.map_err(|cause| Failure::in_file(&file, cause))?;
    }
    Ok(())
}

fn missing_main(code: &Code) -> Option<&'static str> {
    let has = |name| code.words(name).any(|word| code.before(word.start).ends_with("fn"));
    MAINS.iter().find(|(name, _)| has(name) && !has("main")).map(|&(_, main)| main)
}

/// The file's modules and the files that it includes, and the library if it uses that.
pub fn sources(path: &Path) -> Vec<PathBuf> {
    [own_files(path), library_sources(path)].concat()
}

fn own_files(path: &Path) -> Vec<PathBuf> {
    follow(path, |file, text| {
        let code = Code::new(text, Syntax::Rust);
        let modules =
            code.words("mod").filter_map(|word| code.after(word.end).split_once(';')).map(|(name, _)| name.trim());
        let modules = modules.filter(|name| !name.contains('{')).flat_map(|name| [format!("{name}.rs"), name.into()]);
        // Any string may be the path in a `#[path]` or an `include!`.
        let named = text.split('"').map(|string| file.with_file_name("").join(string)).filter(|path| path.is_file());
        modules.flat_map(|name| files::walk(&file.with_file_name(name))).chain(named).collect()
    })
}

/// The project's, or outside one, that of the project that this tool was built from.
fn library_folder() -> PathBuf {
    Project::find().map_or(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), |project| project.sources())
}

/// The library's files, if `path` uses it. Its root comes first, whether or not it is there.
fn library_sources(path: &Path) -> Vec<PathBuf> {
    let text = String::from_utf8_lossy(&files::read(path).unwrap_or_default()).into_owned();
    let code = Code::new(&text, Syntax::Rust);
    let mentions: Vec<_> = code.words(LIBRARY).collect();
    let has_own_copy = mentions.iter().any(|word| code.before(word.start).ends_with("mod"));
    if has_own_copy || mentions.is_empty() && missing_main(&code).is_none() {
        return Vec::new();
    }
    let folder = library_folder();
    let parts = files::list(&folder).into_iter().filter(|part| !["bin", "judge"].contains(&&files::name(part)[..]));
    [folder.join("lib.rs")].into_iter().chain(parts.flat_map(|part| files::walk(&part))).collect()
}

fn build_library(job: &Job, sources: &[PathBuf]) -> Result<PathBuf> {
    let advice = |cause| Failure::in_file(&sources[0], format!("{cause}; run this inside a {LIBRARY} project"));
    sources[0].metadata().map_err(advice)?;
    let texts: Vec<_> = sources.iter().map(|path| files::read(path).ok()).collect();
    let folder = cache::folder(Shelf::Builds, (job.tool, sources, texts), |folder| {
        let mut rustc = toolchain::rustc(job.tool);
        rustc.args(["-O", "--crate-type=rlib", "--crate-name", LIBRARY, "--cfg", "feature=\"local\""]);
        tools::compile(rustc.arg(&sources[0]), folder)?.map_err(Failure::Check)
    })?;
    Ok(folder.join(format!("lib{LIBRARY}.rlib")))
}
