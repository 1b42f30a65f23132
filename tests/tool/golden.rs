//! The golden test itself, in a project where it must fail.

use crate::common::{run, utf16, Folder, Outcome};

fn golden(project: &Folder, options: &[&str]) -> Outcome {
    run(project.command("cargo").args(["test", "--test", "golden", "--"]).args(options), "")
}

#[test]
#[ignore = "needs time, to build solutions"]
fn each_case_is_a_test_that_a_filter_finds() {
    let project = Folder::project("harness");
    golden(&project, &[]).expect(0, &["running 23 tests", "test bomberman::sample1 ... ok", "ok. 23 passed; 0 failed"]);

    project.write_case("inputs/bomberman/new one", "2 1 1 O .", "O\nO");
    project.write("inputs/bomberman/input (1).txt", "1 1 1 O");
    let failure = ["test bomberman::new one ... FAILED", "new one.in\nfirst difference at row 2, column 1", "  ^  "];
    golden(&project, &["bomberman"])
        .expect(101, &failure)
        .expect(101, &["FAILED. 9 passed; 1 failed; 1 ignored; 0 measured; 14 filtered out"])
        .without(&["Compiling", "ricochet"]);
    for (options, status, phrase) in [
        (&["--skip", "new", "--skip=ricochet", "--nocapture", "--test-threads", "1"][..], 0, "17 passed; 0 failed"),
        (&["sample", "--exact"], 0, "0 passed; 0 failed; 0 ignored; 0 measured; 25 filtered out"),
        (&["--exact", "ricochet::sample1", "ricochet::sample2", "--show-output"], 0, "2 passed"),
        (&["ricochet", "-q", "--color=never"], 0, "\n......\n"),
        (&["ricochet", "--format=json", "-Z", "unstable-options"], 0, r#""event": "ok", "passed": 6"#),
        (&["--ignored"], 101, "there is no output (1).txt"),
        (&["--list", "winding"], 0, "ricochet::winding: test\n\n1 test, 0 benchmarks"),
        (&["--fast"], 101, "unknown option --fast"),
    ] {
        golden(&project, options).expect(status, &[phrase]);
    }
    // This is how nextest asks.
    let listed = golden(&project, &["--list", "--format", "terse", "--ignored"]).expect(0, &[]).stdout;
    assert_eq!(listed, "bomberman::input (1): test\n");

    project.write("src/bin/bare.rs", "fn main() {}");
    project.write_case("inputs/stray/one", "", "");
    golden(&project, &["bare", "stray"]).expect(101, &["test bare ... FAILED", "no cases", "belongs to no problem"]);
}

#[test]
#[ignore = "needs time, to build the tool from nothing"]
fn cold_it_fails_where_it_should_and_nowhere_else() {
    let project = Folder::project("golden");
    let problem = |name: &str, header: &str, body: &str| {
        project.write(&format!("src/bin/{name}.rs"), format!("//! - Judge: BOJ\n{header}\nfn main() {{ {body} }}"));
        project.write_case(&format!("inputs/{name}/one"), "1", "4");
    };
    problem("near", "//! - Tolerance: 0.1", "println!(\"4.01\")");
    project.write_case("inputs/bomberman/encoded", "2 1 1 O .", utf16("O \r\n.\r\n\r\n", u16::to_le_bytes));
    problem(
        "call",
        "//! - Signature: `vector<double> solution(int n)`",
        "gridkit::run_function(|n: i32| vec![n as f64, 0.5])",
    );
    project.write_case("inputs/call/one", "1", "{1, 0.50}");
    problem("korean", "", "println!(\"한\")");
    project.write_case("inputs/korean/one", "", b"\xc7\xd1");
    project.write("inputs/bomberman/input (1).txt", "1 1 1 O");
    golden(&project, &[]).expect(0, &["input (1).txt is not judged"]);

    // An optimised build wraps twice, and prints the 4.
    let overflow = "println!(\"{}\", std::hint::black_box(1u32) - 2 + 5)";
    problem("panics", "//! It colours a checkerboard: black and white.", overflow);
    problem("panics-too", "//! - Tolerance: 0.1", overflow);
    problem("near", "//! - Tolerance: 0.001", "println!(\"4.01\")");
    project.write("inputs/bomberman/output (1).txt", ".");
    project.write_case("inputs/bomberman/short", "2 1 1 O .", "O");
    project.write("inputs/battlefield/lonely.in", "1 1 1 ^ 1 S");
    project.write_case("inputs/call/two", "1", "[1, 0.6]");
    let failed = "battlefield::lonely, bomberman::input (1), bomberman::short, call::two, near::one, panics::one, \
                  panics-too::one";
    let outcome = golden(&project, &[]).expect(101, &["panics.rs:3", "panics-too.rs:3", "(no line)", "lonely.out: "]);
    let lines = outcome.stdout.lines().filter_map(|line| line.strip_prefix("test ")?.strip_suffix(" ... FAILED"));
    let mut names = Vec::from_iter(lines);
    names.sort_by_key(|name| name.split_once("::"));
    assert_eq!(names.join(", "), failed);
}
