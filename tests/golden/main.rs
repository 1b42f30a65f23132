//! The golden tests: each case in `inputs/` is a test of its own, such as `bomberman::sample1`.

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod harness;

/// These files of the tool need only `std`. So cases are found, read and compared as it does, with no wait for its build.
#[allow(unused)]
#[path = "../../src/judge"]
mod base {
    #[path = "verdict/difference.rs"]
    pub mod difference;
    #[path = "base/encoding.rs"]
    pub mod encoding;
    #[cfg_attr(unix, path = "base/os/unix_text.rs")]
    #[cfg_attr(windows, path = "base/os/windows_text.rs")]
    mod os;
    #[path = "problem/cases/pairs.rs"]
    pub mod pairs;
    #[path = "base/text.rs"]
    pub mod text;
}

use base::pairs::{self, Pair};
use cases::Problem;
use common::{list, root, stem};
use harness::Test;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    // Paths are then short enough to read.
    std::env::set_current_dir(root()).expect("the project is where it was built");
    let problems = Problem::all();
    let mut tests: Vec<_> = problems.iter().flat_map(tests_of).collect();

    // A file in another language, such as boj1000.py, may be a problem too.
    let files = list(root()).into_iter().filter(|path| path.is_file()).map(|path| stem(&path));
    let names: Vec<_> = problems.into_iter().map(|problem| problem.name).chain(files).collect();
    for folder in list("inputs".as_ref()).iter().filter(|path| path.is_dir()) {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !names.contains(&name) && !name.starts_with('.') {
            tests.push(failing(name, format!("{} belongs to no problem", folder.display())));
        }
    }
    harness::main(tests)
}

fn tests_of(problem: &Problem) -> Vec<Test> {
    let folder = Path::new("inputs").join(&problem.name);
    let (pairs, mut tests) = (pairs::find(&folder), Vec::new());
    if !pairs.iter().any(Pair::is_required) {
        let cause = format!("{}: no cases; add a pair like sample1.in and sample1.out", folder.display());
        tests.push(failing(problem.name.clone(), cause));
    }
    for pair in pairs {
        let (name, problem) = (name_for(problem, pair.present(), &tests), problem.clone());
        tests.push(if pair.is_required() {
            Test { name, ignored: None, run: Box::new(move || problem.judge(&pair.input, &pair.output)) }
        } else {
            Test { ignored: Some(pair.warning()), ..failing(name, pair.warning()) }
        });
    }
    tests
}

/// Two files may have one stem. Then the later one keeps its extension.
fn name_for(problem: &Problem, file: &Path, earlier: &[Test]) -> String {
    let short = format!("{}::{}", problem.name, stem(file));
    if earlier.iter().all(|test| test.name != short) {
        return short;
    }
    format!("{short}.{}", file.extension().unwrap_or_default().to_string_lossy())
}

fn failing(name: String, cause: String) -> Test {
    Test { name, ignored: None, run: Box::new(|| Err(cause)) }
}
