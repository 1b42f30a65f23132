//! A solver and its fast version give the same bytes, and those are the judge's.

use crate::common::{self, binary, cases, root, run, PROBLEMS};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// `cargo test` has built the examples, but does not say where. A second build only reports that.
fn fast_version(problem: &str) -> PathBuf {
    static PATHS: OnceLock<[String; 3]> = OnceLock::new();
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let build = |problem| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root()).env("CARGO_TARGET_DIR", target);
        common::build(&mut cargo, &["--example", &format!("{problem}-fast")])
    };
    PATHS.get_or_init(|| PROBLEMS.map(build))[PROBLEMS.iter().position(|&name| name == problem).unwrap()].clone().into()
}

/// What both versions print, with nothing on standard error.
#[track_caller]
pub fn answer(problem: &str, input: impl AsRef<[u8]>) -> String {
    let [plain, fast] = [binary(problem), fast_version(problem)].map(|path| run(&mut Command::new(path), &input));
    let input = String::from_utf8_lossy(input.as_ref());
    for outcome in [&plain, &fast] {
        assert_eq!((outcome.status, &outcome.stderr[..]), (Some(0), ""), "{problem} on\n{input:.2000}");
    }
    assert!(plain.stdout == fast.stdout, "{problem} and {problem}-fast differ on\n{input:.2000}");
    plain.stdout
}

#[test]
fn both_print_the_exact_bytes_of_every_case() {
    for problem in PROBLEMS {
        for case in cases::of(problem).unwrap() {
            // A user may have saved the expected output with CRLF or trailing blanks.
            let expected = cases::lines(&case.expected).join("\n") + "\n";
            for path in [binary(problem), fast_version(problem)] {
                let printed = run(&mut Command::new(&path), &case.input).expect(0, &[]).stdout;
                assert!(printed == expected, "{} on {}", path.display(), case.name);
            }
        }
    }
}
