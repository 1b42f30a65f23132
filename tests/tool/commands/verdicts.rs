//! The header lines and options that decide a verdict, and what a failure shows.

use crate::common::{suspect, Folder, Outcome};

/// A project with the problem `odd`, whose header has `lines`, and one case for it.
fn with_header(name: &str, lines: &str, input: &str, expected: &str) -> Folder {
    let project = Folder::project(name);
    set_header(&project, lines);
    project.write_case("inputs/odd/one", input, expected);
    project
}

fn set_header(project: &Folder, lines: &str) {
    let header: String = lines.lines().map(|line| ["//! - ", line, "\n"].concat()).collect();
    project.write("src/bin/odd/main.rs", format!("{header}fn main() {{}}"));
}

fn test(project: &Folder, arguments: &[&str]) -> Outcome {
    project.judge(&[&["test", "odd"], arguments].concat())
}

#[test]
fn a_tolerance_comes_from_the_header_or_the_option() {
    let project = with_header("tolerance", "Judge: BOJ", "1 3", "0.33333333333333333333333333333333");
    let third = suspect("print 0.3333333333333333");
    test(&project, &["--run", &third]).expect(1, &["WA ", "input:\n        1 3"]);
    test(&project, &["--run", &third, "--tolerance", "1e-9"]).expect(0, &["AC "]);
    set_header(&project, "Judge: BOJ\nTolerance: 1e-9");
    test(&project, &["--run", &third]).expect(0, &["AC "]);
    test(&project, &["--run", &suspect("print NaN")]).expect(1, &["WA "]);
    test(&project, &["--run", &suspect("print 99"), "--tolerance", "1e6"]).expect(0, &["warning: a tolerance of"]);
}

#[test]
fn a_difference_in_white_space_alone_is_named() {
    let project = with_header("white-space", "Judge: BOJ", "", "1 2");
    test(&project, &["--run", &suspect(r"print '1\n2'")]).expect(1, &["WA ", "only white space differs, which BOJ"]);
    test(&project, &["--run", &suspect("print 12")]).expect(1, &["WA "]).without(&["white space"]);
}

#[test]
#[ignore = "needs Python"]
fn programs_get_line_feeds() {
    let project = with_header("line-feeds", "Judge: BOJ", "ab\r\n", "3");
    project.write("length.py", "print(len(open(0, 'rb').read()))");
    project.write("three.py", "print(3)");
    project.write("gen.py", "open(1, 'wb').write(b'ab\\r\\n')");
    test(&project, &["length.py"]).expect(0, &["AC "]);
    project.judge(&["stress", "length.py", "--brute", "three.py", "--gen", "gen.py", "--rounds", "1"]).expect(0, &[]);

    project.write("silent.py", "def solution(): return 1");
    let stress = ["stress", "silent.py", "--brute", "silent.py", "--gen", "gen.py", "--rounds", "2"];
    project.judge(&stress).expect(1, &["no program printed anything"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_checker_may_crash_only_on_a_wrong_output() {
    let project = with_header("asserting", "Judge: BOJ", "", "3");
    let checker = "#include <assert.h>\n#include <stdio.h>\nint main(int n, char** v) { assert(fgetc(fopen(v[2], \"r\")) == '3'); }";
    for (text, phrase) in [(checker, "WA "), (&checker.replace("'3'", "'5'"), "the checker failed")] {
        project.write("check.c", text);
        test(&project, &["--run", &suspect("print 4"), "--checker", "check.c"]).expect(1, &[phrase]);
    }
}

#[test]
fn memory_is_shown_and_limited() {
    let project = with_header("memory", "Judge: BOJ\nTime limit: 60 s", "", "");
    let hog = |megabytes| suspect(&format!("hog {megabytes}"));
    let report = test(&project, &["--run", &hog(70)]).expect(0, &["AC "]).stdout;
    assert!((70..90).contains(&report.split_whitespace().nth(1).unwrap().parse().unwrap()), "{report}");
    test(&project, &["--run", &hog(70), "--memory-limit", "64"]).expect(1, &["MLE ", "memory limit of 64 MB"]);
    set_header(&project, "Judge: BOJ\nTime limit: 60 s\nMemory limit: 32 MB");
    test(&project, &["--run", &hog(100_000)]).expect(1, &["MLE ", "memory limit of 32 MB"]);

    // The tool holds the case, and that is not the program's memory.
    project.write("inputs/odd/one.in", vec![b' '; 50 << 20]);
    test(&project, &["--run", &hog(1)]).expect(0, &["AC "]);
}

#[test]
#[ignore = "needs 2 GB of memory"]
fn a_runaway_is_stopped_without_any_limit() {
    let project = with_header("runaway", "Judge: BOJ\nTime limit: 60 s", "", "");
    test(&project, &["--run", &suspect("hog 6000")]).expect(1, &["MLE ", "over 2048 MB"]);
}

#[test]
#[cfg(unix)]
fn a_command_gets_a_file_and_its_languages_allowance() {
    let project = with_header("allowance", "Judge: BOJ\nTime limit: 2 s\nMemory limit: 100 MB", "", "");
    project.stand_in("python3", "test -f /dev/stdin && test $PYTHONIOENCODING = utf-8");
    project.stand_in("java", "test $1 = -Dfile.encoding=UTF-8 && test $(ulimit -s) != 1024");
    for command in ["./python3", "./java"] {
        test(&project, &["--run", command]).expect(0, &[]).without(&["allowance"]);
    }
    project.stand_in("python3", &suspect("hog 400"));
    test(&project, &["--run", "./python3"]).expect(1, &["of 232 MB", "Python has an allowance: 2 x 100 MB + 32 MB\n"]);

    project.stand_in("java", "sleep 60");
    set_header(&project, "Judge: SWEA\nTime limit: 0.1 s");
    let phrases = ["limit of 1.2 s", "Java has an allowance: 2 x 0.1 s + 1 s. What SWEA allows is not known"];
    test(&project, &["--run", "./java"]).expect(1, &phrases).without(&["BOJ"]);
    test(&project, &["--run", "./java", "--time-limit=0.1"]).expect(1, &["limit of 0.1 s"]).without(&["allowance"]);
    for lines in
        ["SWEA\nTime limit: 0.1 s, no extra time", "SWEA\nTime limit: 2 s, Java 0.1 s", "AtCoder\nTime limit: 0.1 s"]
    {
        set_header(&project, &format!("Judge: {lines}"));
        test(&project, &["--run", "./java"]).expect(1, &["limit of 0.1 s"]).without(&["allowance"]);
    }
    project.stand_in("python3", "sleep 60");
    set_header(&project, "Judge: SWEA\nTime limit: 50 s, Jaba 5 s, Python 0.1 s");
    test(&project, &["--run", "./python3"]).expect(1, &["time limit of 0.1 s", "\"Jaba\" is ignored"]);
}

#[test]
#[ignore = "needs Python"]
fn a_checker_decides_and_is_heard() {
    let project = with_header("checker", "Judge: BOJ\nChecker: check.py", "3", "1 2 3");
    let checker = "import sys\ngiven, output, answer = (open(path).read().split() for path in sys.argv[1:])\n\
                   print('of', given[0], 'got', *output)\nsys.exit(sorted(output) != answer)";
    project.write("src/bin/odd/check.py", checker);
    test(&project, &["--run", &suspect("print '2 1 3'")]).expect(0, &["AC ", "the checker says: of 3 got 2 1 3"]);
    test(&project, &["--run", &suspect("print '2 2 3'")]).expect(1, &["WA ", "got 2 2 3"]);
    for (checker, cause) in
        [("exit(3)", "the checker failed"), ("misspelt", "the checker failed"), ("def", "does not compile")]
    {
        project.write("other.py", checker);
        test(&project, &["--run", &suspect("echo"), "--checker", "other.py"]).expect(1, &[cause]).without(&["WA "]);
    }

    project.edit("src/bin/odd/main.rs", "{}", "{ println!(\"3 2 1\") }");
    project.judge(&["export", "odd"]).expect(0, &["Checked: 1 of 1"]);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_rust_solutions_overflow_is_found() {
    let project = with_header("overflow", "Judge: BOJ", "50000", "2500000000");
    let body = "{\n    let side: i32 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();\n    \
                eprintln!(\"side {side}\");\n    println!(\"{}\", side * side);\n}";
    project.edit("src/bin/odd/main.rs", "{}", body);
    for arguments in [&[][..], &["src/bin/odd/main.rs"]] {
        test(&project, arguments)
            .expect(1, &["WA ", "an integer overflows at ", "main.rs:5:", "multiply", "side 50000"]);
    }
    project.write("inputs/odd/one.in", "5");
    test(&project, &[]).expect(1, &["WA "]).without(&["overflow"]);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn exit_ends_the_line_and_loses_nothing() {
    let project = with_header("streams", "Judge: SWEA", "2 5 0", "#1\n5 5\n#2");
    let solve = r#"let n: u8 = input.number("n")?; if n == 0 { output.exit() }
                   output.text("\n").number(n).text(" ").number(n); Ok(())"#;
    project.edit("src/bin/odd/main.rs", "{}", &format!("{{ gridkit::run_numbered(|input, output| {{ {solve} }}) }}"));
    test(&project, &[]).expect(0, &["AC "]);
}

#[test]
#[ignore = "needs Python"]
fn a_missing_last_line_end_is_named_where_it_matters() {
    let project = with_header("last-line-end", "Judge: BOJ", "abc", "3");
    project.write("cuts.py", "import sys\nprint(len(sys.stdin.readline()[:-1]))");
    test(&project, &["cuts.py"]).expect(1, &["WA ", "the input has no last line end"]);
    project.write("wrong.py", "print(len(input()) + 1)");
    test(&project, &["wrong.py"]).expect(1, &["WA "]).without(&["line end"]);
}
