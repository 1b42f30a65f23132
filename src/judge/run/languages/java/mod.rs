//! Java.

use super::{Built, Job, Launch};
use crate::base::code::{Call, Code, Redirect, Syntax};
use crate::base::failure::Result;
use crate::base::files;
use crate::base::text::is_word_character;
use crate::problem::judges::Judge;
use crate::run::harness;
use crate::run::process::PATIENCE;
use crate::run::tools::{self, Tool};
use std::env;
use std::ops::Range;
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
    job.write_launch(folder, &(classes(job, folder).join(" ") + "\n"), " ")?;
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

/// Each `public` that belongs to a type which is not nested.
fn top_public_words<'a>(code: &'a Code) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_at_top = |at: usize| code.bare[..at].matches('{').count() == code.bare[..at].matches('}').count();
    code.words("public").filter(move |word| is_at_top(word.start))
}

fn without_public_types(text: &str) -> String {
    let (code, mut text) = (Code::new(text, Syntax::Braces), text.to_owned());
    for word in top_public_words(&code) {
        text.replace_range(word.clone(), &" ".repeat(word.len()));
    }
    text
}

/// The solution's classes: the public one first, then the one that the file or a judge names, and nested ones last.
fn classes(job: &Job, folder: &Path) -> Vec<String> {
    let files = files::walk(folder).into_iter().filter(|path| files::has_extension(path, "class"));
    let name =
        |path: PathBuf| Some(path.with_extension("").strip_prefix(folder).ok()?.to_str()?.replace(MAIN_SEPARATOR, "."));
    let mut classes: Vec<_> = files.filter_map(name).filter(|name| name != LAUNCHER).collect();
    let code = Code::new(job.text, Syntax::Braces);
    let declared = top_public_words(&code).filter_map(|word| {
        code.after(word.end).split_once("class ")?.1.trim_start().split(|next| !is_word_character(next)).next()
    });
    let stem = files::stem(job.path);
    let favourites: Vec<_> = declared.chain([&stem, "Main", "Solution"]).collect();
    let rank = |name: &str| favourites.iter().position(|&favourite| name.rsplit('.').next() == Some(favourite));
    classes.sort_by_key(|name| (name.contains('$'), rank(name).unwrap_or(usize::MAX)));
    classes
}

pub fn redirects(code: &Code, _: &Judge) -> Vec<Redirect> {
    let calls = |names: &'static [&str]| names.iter().flat_map(|name| code.calls(name));
    let first = |call: &Call| code.written(&call.arguments[0]);
    let is_inside = |call: &Call, owners: &[&str]| {
        let before = code.before(call.name.start).trim_end_matches("new").trim_end();
        before.strip_suffix('(').is_some_and(|before| owners.iter().any(|owner| before.ends_with(owner)))
    };
    let names_a_file = |call: &Call| !first(call).contains("FileDescriptor") && !first(call).contains("/dev/stdout");
    let is_literal = |call: &Call| first(call).starts_with('"') || code.assigns(first(call), "\"");
    let mut redirects = Vec::new();

    // Only a file's name changes. That keeps every type, and every exception that is caught.
    let printed = calls(&["PrintStream", "PrintWriter"]).filter(is_literal);
    let printed = printed.chain(calls(&["File"]).filter(|call| is_inside(call, &["PrintStream", "PrintWriter"])));
    for call in calls(&["FileOutputStream", "FileWriter"]).chain(printed).filter(names_a_file) {
        redirects.push(Redirect::to_nowhere(call.arguments[0].clone(), true));
    }
    let setters: &[&str] = if redirects.is_empty() { &["System.setIn"] } else { &["System.setIn", "System.setOut"] };
    let scanned = calls(&["File"]).filter(|call| is_inside(call, &["Scanner"]));
    for call in calls(&["FileInputStream", "FileReader"]).chain(scanned).filter(names_a_file) {
        redirects.push(Redirect::to_case(call.arguments[0].clone(), !first(&call).contains("/dev/stdin")));
    }
    for call in calls(setters) {
        // Any method will do that takes an object and does nothing with it.
        redirects.push(Redirect { range: call.name, replacement: "System.identityHashCode".into(), is_live: true });
    }
    // A sample that was pasted into the source.
    for call in
        calls(&["StringReader"]).filter(|call| is_literal(call) && is_inside(call, &["BufferedReader", "Scanner"]))
    {
        let replacement = "java.io.InputStreamReader(System.in)".into();
        redirects.push(Redirect { range: call.name.start..call.end, replacement, is_live: true });
    }
    redirects
}
