//! Java.

mod classes;
mod redirects;
pub mod starter;

pub use classes::{package, start};
pub use redirects::redirects;

use super::job::{Job, Launch, Wanted};
use crate::base::text::is_word_character;
use crate::base::{edit, files, Bytes, Code, Edit, Entry, Failure, Result, Syntax};
use crate::process::{tools, Tool};
use std::env;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};
use std::process::Command;

const LAUNCHER: &str = "GridkitLauncher";

/// Each version of Java uses some of these, and ignores the rest.
pub const UTF8: &[&str] = &[
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];
const FOR_THE_COMPILER: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.language=en"];

/// The `java` beside `javac`. Another on the path may be too old for its classes.
pub fn find(_: &Wanted) -> std::result::Result<Tool, String> {
    let in_home = env::var_os("JAVA_HOME")
        .map(|home| files::absolute(home.as_ref()).join("bin").join(tools::executable("javac")));
    let compilers = tools::on_path("javac").into_iter().chain(in_home).filter(|javac| javac.is_file());
    let mut runners = compilers.map(|javac| Tool::at(javac.with_file_name(tools::executable("java"))));
    runners.find_map(|java| java.answering(&["-version"])).ok_or("javac".into())
}

/// 8 for `version "1.8.0"`, and 17 for `version "17.0.2"`.
fn release(java: &Tool) -> Option<u32> {
    let version = java.version.split_once("version \"")?.1;
    version.trim_start_matches("1.").split(|next: char| !next.is_ascii_digit()).next()?.parse().ok()
}

pub fn build(job: &Job, draft: &mut Entry) -> Result<()> {
    let (folder, code) = (&draft.folder, Code::new(&job.source.text, Syntax::Braces));
    let types = classes::top_level(&code);
    // A file takes its name from its public type, and may have only one.
    let mut public = types.iter().filter_map(|found| Some((found.name, found.public.clone()?)));
    let usual = job.class.unwrap_or("Main");
    let stem = Some(files::stem(&job.source.path)).filter(|stem| is_name(stem)).unwrap_or(usual.into());
    let copy = format!("{}.java", public.next().map_or(&stem[..], |(name, _)| name));
    let edits: Vec<_> = public.map(|(_, word)| Edit::new(word, "")).collect();
    files::write(&folder.join(&copy), edit::apply(code.text, &edits))?;
    files::write(&folder.join(format!("{LAUNCHER}.java")), include_str!("GridkitLauncher.java"))?;

    let mut javac = Command::new(Path::new(&job.tool.words[0]).with_file_name(tools::executable("javac")));
    javac.args(UTF8.iter().chain(&FOR_THE_COMPILER).map(|option| format!("-J{option}")));
    if let Some(version) = job.version.filter(|&version| Some(version) < release(job.tool)) {
        javac.args(["--release", &version.to_string()]);
    }
    javac.args(["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", &copy, &format!("{LAUNCHER}.java")]);
    tools::compile(with_any_file_names(&mut javac), folder).map_err(|failure| match job.renamed(failure, &copy) {
        Failure::Compile(messages) => Failure::Compile(with_other_files(messages, &job.source.folder())),
        other => other,
    })?;

    let method = job.function.map_or("main", |signature| &signature.name);
    let first = classes::owner(&code, &types, method, job.class.unwrap_or(&stem));
    job.write_launch(folder, &(built_classes(folder, first.map(|found| found.name)).join(" ") + "\n"), " ")
}

/// The compiler's `messages`, and a line for each missing class that a file in `folder` has.
fn with_other_files(mut messages: String, folder: &Path) -> String {
    let symbols = messages.lines().filter_map(|line| line.trim().strip_prefix("symbol:")?.rsplit(' ').next());
    let mut missing: Vec<_> = symbols.map(String::from).collect();
    for path in files::list(folder).iter().filter(|path| files::has_extension(path, "java")) {
        let text = files::read_source(path).unwrap_or_default();
        for found in classes::top_level(&Code::new(&text, Syntax::Braces)) {
            if missing.iter().any(|name| name == found.name) {
                missing.retain(|name| name != found.name);
                let (name, file) = (found.name, files::name(path));
                messages += &format!(
                    "\nThe class `{name}` is in another file, {file}, which is not built: a solution is one file"
                );
            }
        }
    }
    messages
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(is_word_character) && text != LAUNCHER
}

/// The solution's classes, with the one named `first` first, and nested ones last.
fn built_classes(folder: &Path, first: Option<&str>) -> Vec<String> {
    let files = files::walk(folder).into_iter().filter(|path| files::has_extension(path, "class"));
    let name =
        |path: PathBuf| Some(path.with_extension("").strip_prefix(folder).ok()?.to_str()?.replace(MAIN_SEPARATOR, "."));
    let mut classes: Vec<_> = files.filter_map(name).filter(|name| name != LAUNCHER).collect();
    classes.sort_by_key(|name| (name.rsplit('.').next() != first, name.contains('$')));
    classes
}

pub fn launch(launch: &Launch) -> Result<Command> {
    let mut java = launch.tool.command();
    java.args(UTF8).args(launch.defines);
    java.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", &format!("-Xss{}k", launch.limits.stack.0 >> 10)]);
    // The heap is the limit, so what is live cannot pass it. Nearly all of it is the old generation, to fit one large array.
    if let Some(limit) = launch.limits.memory {
        let heap = limit.0.max(8 << 20) >> 20;
        let young = (heap / 32).clamp(2, 16);
        java.args([format!("-Xmn{young}m"), format!("-Xms{}m", heap / 2 + young), format!("-Xmx{heap}m")]);
    }
    with_any_file_names(&mut java).arg("-cp").arg(launch.built).arg(LAUNCHER);
    Ok(java)
}

/// The heap holds a program to its limit. Beside that come the collector's tables and the JIT.
pub fn memory_margin(limit: Bytes) -> Bytes {
    Bytes(limit.0 / 16 + Bytes::megabytes(48).0)
}

/// In the C locale, Java cannot open a file whose name is not ASCII.
fn with_any_file_names(command: &mut Command) -> &mut Command {
    command.envs(cfg!(target_os = "linux").then_some(("LC_ALL", "C.UTF-8")))
}
