//! Java.

use super::code::{Code, Redirect, Syntax};
use super::{Built, Job, Launch};
use crate::base::failure::Result;
use crate::base::files;
use crate::problem::judges::Judge;
use crate::run::harness;
use crate::run::process::PATIENCE;
use crate::run::tools::{self, Tool};
use std::env;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};
use std::process::Command;

const LAUNCHER: &str = "GridkitLauncher";

/// Each version of Java heeds some of these.
pub const UTF8: &[&str] = &[
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

/// The `java` beside `javac`. Another on the path may be too old for its classes.
pub fn find(_: &Judge) -> std::result::Result<Tool, String> {
    let in_home = env::var_os("JAVA_HOME").map(|home| PathBuf::from(home).join("bin").join(tools::executable("javac")));
    let compilers = tools::on_path("javac").into_iter().chain(in_home).filter(|javac| javac.is_file());
    let mut runners = compilers.map(|javac| Tool::at(javac.with_file_name(tools::executable("java"))));
    runners.find_map(|java| java.answering(&["-version"])).ok_or("javac".into())
}

pub fn build(job: &Job, folder: &Path) -> Result<Built> {
    // The copy keeps the user's file name for the messages, and a class that is not public fits any name.
    let copy = format!("{}.java", files::stem(job.path).trim_start_matches(['-', '@']));
    files::write(&folder.join(&copy), without_public_types(job.text))?;
    files::write(&folder.join(format!("{LAUNCHER}.java")), harness::JAVA)?;
    let mut javac = Command::new(Path::new(&job.tool.words[0]).with_file_name(tools::executable("javac")));
    javac.args(UTF8.iter().chain(&["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]).map(|option| format!("-J{option}")));
    javac.args(["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", ".", &copy, &format!("{LAUNCHER}.java")]);
    let built = tools::compile(with_any_file_names(&mut javac), folder)?;
    job.write_launch(folder, &(classes(folder).join(" ") + "\n"), " ")?;
    Ok(built)
}

pub fn launch(launch: &Launch) -> Result<Command> {
    let mut java = launch.tool.command();
    java.args(UTF8).args(["-XX:+UseSerialGC", "-XX:-UsePerfData", &format!("-Xss{}k", launch.limits.stack.0 >> 10)]);
    // Without this it would collect its garbage only far past the limit.
    java.args((launch.limits.memory != PATIENCE.memory).then(|| format!("-Xmx{}m", launch.limits.memory.0 >> 20)));
    with_any_file_names(&mut java).arg("-cp").arg(launch.built).arg(LAUNCHER);
    Ok(java)
}

/// In the C locale, Java cannot open a file whose name is not ASCII.
fn with_any_file_names(command: &mut Command) -> &mut Command {
    command.envs(cfg!(target_os = "linux").then_some(("LC_ALL", "C.UTF-8")))
}

fn without_public_types(text: &str) -> String {
    let (code, mut text) = (Code::new(text, Syntax::Braces), text.to_owned());
    let is_at_top = |at: usize| code.bare[..at].matches('{').count() == code.bare[..at].matches('}').count();
    for word in code.words("public").filter(|word| is_at_top(word.start)) {
        text.replace_range(word.clone(), &" ".repeat(word.len()));
    }
    text
}

/// The solution's classes, with the judges' two names first and nested ones last.
fn classes(folder: &Path) -> Vec<String> {
    let files = files::walk(folder).into_iter().filter(|path| files::has_extension(path, "class"));
    let name =
        |path: PathBuf| Some(path.with_extension("").strip_prefix(folder).ok()?.to_str()?.replace(MAIN_SEPARATOR, "."));
    let mut classes: Vec<_> = files.filter_map(name).filter(|name| name != LAUNCHER).collect();
    classes.sort_by_key(|name| (name.contains('$'), !matches!(name.rsplit('.').next(), Some("Main" | "Solution"))));
    classes
}

pub fn redirects(code: &Code, _: &Judge) -> Vec<Redirect> {
    // A file that is read becomes the case. That keeps every type, and every exception that is caught.
    let is_scanned = |at: usize| code.before(at).trim_end_matches("new").trim_end().ends_with("Scanner(");
    let scanned = code.calls("File").filter(|call| is_scanned(call.name.start));
    let mut redirects = Vec::new();
    for call in code.calls("FileInputStream").chain(code.calls("FileReader")).chain(scanned) {
        let name = code.written(&call.arguments[0]);
        if !name.contains("FileDescriptor") {
            redirects.push(Redirect::to_case(call.arguments[0].clone(), !name.contains("/dev/stdin")));
        }
    }
    let to_files = code.calls("System.setOut").filter(|call| code.bare[call.name.end..call.end].contains('"'));
    for call in code.calls("System.setIn").chain(to_files) {
        // Any method will do that takes an object and does nothing with it.
        redirects.push(Redirect { range: call.name, replacement: "System.identityHashCode".into(), is_live: true });
    }
    redirects
}
