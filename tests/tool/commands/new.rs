//! `cargo judge new`, and the header comments that users keep.

use crate::common::{list, run, suspect, Folder};

#[test]
#[ignore = "needs time, to build solutions"]
fn a_new_problem_goes_all_the_way() {
    let project = Folder::project("new");
    project.judge(&["new", "boj1000", "--for", "boj"]).expect(0, &["inputs/boj1000/"]);
    project.judge(&["test", "boj1000"]).expect(1, &["no cases"]);

    // The problem: add up the numbers that are at most 900.
    project.write_case("inputs/boj1000/sample1", "3\n1 2 901\n", "3\n");
    project.judge(&["test", "boj1000"]).expect(1, &["RE ", "not solved yet"]);
    let solve = "read!(input, numbers: [i32; n]);
                 output.number(numbers.iter().filter(|&&number| number <= 900).sum::<i32>()); Ok(())";
    project.edit("src/bin/boj1000/main.rs", "writeln!(output, \"{n}\");\n    todo!(\"not solved yet\")", solve);
    project.judge(&["test", "boj1000"]).expect(0, &["1 of 1"]);
    project.judge(&["export", "boj1000"]).expect(0, &["no generator, so no other input was tried"]);

    // The error's example is a whole generator.
    let generator = "src/bin/boj1000/gen.rs";
    let error = project.judge(&["stress", "boj1000"]).expect(2, &["no generator", "gen.rs"]).stderr;
    project.write(generator, error.split_once("\n\n").unwrap().1);
    project.judge(&["stress", "boj1000", "--rounds=5"]).expect(0, &["No answers were compared", "brute.*"]);

    let stress = |limit| {
        project.judge(&[
            "stress",
            "boj1000",
            "--seed",
            "1",
            "--rounds",
            "50",
            "--shrink-time",
            "600",
            "--run",
            &suspect(limit),
        ])
    };
    stress("sum 900").expect(0, &["no difference"]);
    stress("sum 1000").expect(1, &["input:\n    1\n    901\n"]);

    // A generator that counts its own loop shrinks too.
    let own_loop =
        "let numbers: Vec<_> = (0..random.amount(20..=100) - 19).map(|_| random.number(0..=999)).collect(); //";
    project.edit(generator, "let numbers = ", own_loop);
    stress("sum 1000").expect(1, &["input:\n    1\n    901\n"]);

    let code = project.judge(&["export", "boj1000"]).expect(0, &["Checked: 1 of 1 case and 8", "Rust 2021"]).stdout;
    assert!(code.starts_with("//! # boj1000") && !code.contains("struct Grid") && !code.contains("trait Value"));

    // A long list that cannot get shorter must not keep shrinking from its end.
    project.edit(generator, "random.amount(20..=100) - 19", "300_000");
    project.judge(&["stress", "boj1000", "--shrink-time", "1", "--run", &suspect("print no")]).expect(1, &["WA in"]);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn every_shape_is_one_file_that_builds_without_warnings() {
    let project = Folder::project("shapes");
    for (judge, input) in [("boj", "1"), ("swea", "1 1"), ("programmers", "[1, 2]")] {
        project.judge(&["new", judge, "--for", judge]).expect(0, &[]);
        assert_eq!(list(&project.0.join("src/bin").join(judge)).len(), 1);
        project.write_case(&format!("inputs/{judge}/sample1"), input, "3");
    }
    let phrases = ["RE ", "not solved yet", "boj/sample1", "swea/sample1", "programmers/sample1", "0 of 3 cases"];
    assert_eq!(project.judge(&["test", "boj", "swea", "programmers"]).expect(1, &phrases).stderr, "");
    project.judge(&["test"]).expect(1, &["boj/sample1", "swea/sample1", "programmers/sample1"]);
}

#[test]
#[ignore = "needs clippy and rustfmt"]
fn every_shape_is_formatted_and_passes_the_linter() {
    let project = Folder::project("lints");
    project.copy(&crate::common::root().join(".rustfmt.toml"), ".rustfmt.toml");
    project.write("tests/benchmarks/figures.rs", "fn main() {}\n");
    for judge in ["boj", "swea", "programmers"] {
        project.judge(&["new", judge, "--for", judge]).expect(0, &[]);
    }
    let parameters = "int N, String type, int self, long[][] theSecondTableOfValues, double a, int b, int c, int match";
    let starter = format!("class Solution {{\n public double[] solution({parameters}) {{}} }}");
    project.write("page.html", crate::commands::pages::programmers("[PCCP] &lt;b&gt; `x", &starter, ""));
    project.judge(&["new", "odd", "--from", "page.html"]).expect(0, &[]);
    run(project.command("cargo").args(["fmt", "--check"]), "").expect(0, &[]);
    run(project.command("cargo").args(["clippy", "--", "-D", "warnings"]), "").expect(0, &[]);
}

#[test]
fn bad_names_are_refused_and_nothing_is_touched() {
    let project = Folder::project("names");
    project.write("src/bin/My_Sum.rs", "mine");
    let before = [list(&project.0.join("src/bin")), list(&project.0.join("inputs"))];
    for (names, cause) in [
        (&["../up", "a b", "1000", "문제", "Sum", "a--b", "", "a\"b"][..], "is not plain"),
        (&["build", "deps", "examples", "con", "nul", "com1", "judge", "gridkit", "test"], "is reserved"),
        (&["ricochet", "my-sum"], "is taken"),
    ] {
        names.iter().for_each(|name| _ = project.judge(&["new", name, "--for", "boj"]).expect(2, &[cause]));
    }
    project.judge(&["new", "fine"]).expect(2, &["--for"]);
    assert_eq!([list(&project.0.join("src/bin")), list(&project.0.join("inputs"))], before);

    // Here the cases' folder cannot be made, after the solution's was.
    project.write("inputs/blocked", "a file");
    project.judge(&["new", "blocked", "--for", "boj"]).expect(1, &["blocked"]);
    assert_eq!(list(&project.0.join("src/bin")), before[0]);

    project.write("inputs/early/mine.in", "kept");
    project.judge(&["new", "early", "--for", "swea"]).expect(0, &[]);
    assert_eq!(project.read("inputs/early/mine.in"), "kept");
}

/// Users' files hold this format, so whatever passes here must go on passing.
#[test]
fn the_header_format() {
    let project = Folder::project("header");
    project.write_case("inputs/old/one", "[[1], []] \"a\" true 5", "[\"x\", \"y\"]");
    let test = |header: &str, manner| {
        project.write("src/bin/old.rs", format!("{header}\n\nfn main() {{}}\n"));
        project.judge(&["test", "old", "--run", &suspect(manner)])
    };
    let signature = "vector<string> solution(vector<vector<int>> a, const std::string& b, bool c, long long d)";
    let full = format!(
        "//! # Old\r\n//!\r\n//! - Judge: Programmers 1\r\n//! - Time limit: 60 s\r\n//! - Signature: `{signature}`"
    );
    test(&full, "print '[\"x\",\"y\"]'").expect(0, &["AC "]);
    test("//! Judge: Codeforces 1A\n//! time limit: 0.05s", "spin").expect(1, &["TLE "]);

    for limit in
        ["Time limit: 0.05 초", "Time limit: `50 ms`", "Timelimit: 0.05 s", "시간 제한: 0.05 초 (추가 시간 없음)"]
    {
        test(&format!("//! - Judge: BOJ\n//! - {limit}"), "spin").expect(1, &["time limit of 0.05 s"]);
    }
    // These were prose before they had a meaning, and must not keep a problem from opening.
    let prose =
        "//! - Judge: BOJ\n//! Memory limit: plenty\n//! Tolerance: none\n//! Checker: my eyes\n//! Time limt: 5 s";
    let warnings =
        ["line 2: found \"plenty\"", "line 3: found", "line 4: found", "line 5: \"Time limt\" is ignored", "AC "];
    test(prose, r#"print '["x", "y"]'"#).expect(0, &warnings);

    project.judge(&["gen", "old"]).expect(2, &["old has no generator"]);
    for judge in ["BOJ1000", "백준 1000"] {
        project.write("src/bin/old.rs", format!("//! - Judge: {judge}\nfn main() {{}}"));
        project.judge(&["export", "old", "--no-check"]).expect(0, &["pick Rust 2021"]);
    }

    test("//! No judge", "echo").expect(1, &["line 1: the header names no judge"]);
    test("//! - Judge: BOJ\n//! - Time limit: soon", "echo").expect(1, &["line 2: found \"soon\""]);
    test("//! - Judge: BOJ\n//! - Signature: `float f(int a)`", "echo").expect(1, &["line 2: found \"float f\""]);
    test("//! - Judge: BOJ\n//! - Signature: `int f(int a);int g(int b)`", "echo").expect(1, &["line 2: found"]);
}

#[test]
fn cases_of_a_problem_that_was_only_started_are_not_left_behind() {
    let project = Folder::project("no-bin");
    std::fs::remove_dir_all(project.0.join("src/bin")).unwrap();
    project.write("src/bin", "nothing can be made in here");
    project.judge(&["new", "stuck", "--for", "boj"]).expect(1, &["bin"]);
    assert!(!project.0.join("inputs/stuck").exists());
}

#[test]
fn with_no_page_the_header_has_only_what_the_path_says() {
    let project = Folder::project("made-up");
    for (name, file, header) in [
        ("boj1753.py", "boj1753.py", "# - Judge: BOJ 1753\n\n"),
        ("swea/new/d3.cpp", "swea/new/d3.cpp", "// - Judge: SWEA\n\n"),
        ("백준/2024_mock.c", "백준/2024_mock.c", "// - Judge: BOJ\n\n"),
        ("programmers/A.java", "programmers/A.java", "// - Judge: Programmers\n\n"),
        ("pgs169198", "src/bin/pgs169198/main.rs", "//! # pgs169198\n//!\n//! - Judge: Programmers 169198\n\n"),
    ] {
        project.judge(&["new", name]).expect(0, &[]);
        assert!(project.read(file).starts_with(header), "{}", project.read(file));
    }
    assert!(project.read("src/bin/pgs169198/main.rs").contains("run_function(solution)"));
    project.judge(&["new", "boj/a.py", "--for=swea"]).expect(0, &["for SWEA"]);
}

#[test]
#[ignore = "needs Java and a C++ compiler"]
fn a_starter_for_programmers_takes_the_real_function() {
    let project = Folder::project("real-function");
    project.write_case("inputs/pgs/one", "\"ab\" 1", "3");
    project.judge(&["new", "pgs.java"]).expect(0, &[]);
    project.edit("pgs.java", "int[] numbers) {", "String word, int more) { if (true) return word.length() + more;");
    project.judge(&["test", "pgs.java"]).expect(0, &["AC "]).without(&["warning"]);

    let function = "#include <string>\nusing Word = std::string;\nint solution(Word word, int more) { return 3; }";
    project.write("pgs.cpp", function);
    let error = project.judge(&["test", "pgs.cpp"]).expect(1, &["are not known here"]).stderr;
    let line = error.lines().find(|line| line.contains("- Signature: ")).unwrap();
    project.write("pgs.cpp", format!("{line}\n{function}"));
    project.judge(&["test", "pgs.cpp"]).expect(1, &["one.in", "edit the `Signature` line at pgs.cpp: line 1"]);
    project.edit("pgs.cpp", "vector<int> numbers", "string word, int more");
    project.judge(&["test", "pgs.cpp"]).expect(0, &["AC "]);
}
