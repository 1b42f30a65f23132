//! A solver and its fast version give the same bytes, and those are the judge's.

use crate::common::{binary, cases, example, run, PROBLEMS};
use std::process::Command;

/// What both versions print, with nothing on standard error.
#[track_caller]
pub fn answer(problem: &str, input: impl AsRef<[u8]>) -> String {
    let [plain, fast] =
        [binary(problem), example(&format!("{problem}-fast"))].map(|path| run(&mut Command::new(path), &input));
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
            for path in [binary(problem), example(&format!("{problem}-fast"))] {
                let printed = run(&mut Command::new(&path), &case.input).expect(0, &[]).stdout;
                assert!(printed == expected, "{} on {}", path.display(), case.name);
            }
        }
    }
}
