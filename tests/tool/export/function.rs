//! A paste for Programmers is the function that its judge calls, with the judge's types.

use crate::common::{run, Folder};

const CALLER: &str = "#include <cstdio>\n#include <vector>\nint solution(int, std::vector<int>);\n\
                      int main() { printf(\"%d\", solution(70, {8, 9})); }";

/// Compiles the caller apart, as the judge does. Its values are in no case.
#[track_caller]
fn can_be_called(folder: &Folder, paste: &str) {
    folder.write("build/paste.cpp", paste);
    folder.write("build/caller.cpp", CALLER);
    let compiler = std::env::var("CXX").unwrap_or("g++".into());
    run(folder.command(compiler).args(["build/paste.cpp", "build/caller.cpp", "-o", "build/called"]), "")
        .expect(0, &[]);
    assert_eq!(run(&mut folder.command(folder.path("build/called")), "").stdout, "87");
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn a_type_that_is_not_the_judges_needs_a_signature_line() {
    let folder = Folder::new("exact-types");
    folder.write_case("one", "3 [1]", "4");
    for (head, kind) in [("", "usize"), ("type N = i32;", "N")] {
        let code = format!("// - Judge: Programmers\n{head} fn solution(n: {kind}, a: Vec<{kind}>) -> {kind} {{ n + a.iter().sum::<{kind}>() }}");
        folder.write("a.rs", &code);
        folder.judge(&["test", "a.rs"]).expect(0, &["AC "]);
        let refusal = folder.judge(&["export", "a.rs"]).expect(2, &["the judge's page"]).without(&["run_function"]);
        folder.write("a.rs", format!("{}\n{code}", refusal.stderr.lines().last().unwrap()));
        can_be_called(&folder, &folder.judge(&["export", "a.rs"]).expect(0, &["Checked: 1 of 1"]).stdout);
    }
    let line = "// - Judge: Programmers\n// - Signature: `int solution(int n, vector<int> a)`\n#include <vector>\n";
    for kind in ["long long", "L", "const int&"] {
        let function = format!("typedef long L; int solution({kind} n, std::vector<int> a) {{ return n + a[0]; }}");
        folder.write("a.cpp", format!("{line}{function}"));
        folder.judge(&["export", "a.cpp"]).expect(1, &["needs exactly these parameters: (int, vector<int>)"]);
    }
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn a_main_that_does_not_call_run_function_is_ignored() {
    let project = Folder::project("ignored-main");
    project.write_case("inputs/own/one", "3 [1]", "4");
    project.write_case("inputs/own/two", "0 []", "0");
    let function = "fn solution(n: i32, a: Vec<i32>) -> i32 { n + a.iter().sum::<i32>() }";
    let line = "//! - Signature: `int solution(int n, vector<int> a)`";
    for (name, path, line, main) in [
        ("own.rs", "own.rs", "", "fn main() { println!(\"{}\", solution(3, vec![1])) }"),
        (
            "own",
            "src/bin/own.rs",
            line,
            "pub(crate) fn main() { gridkit::run(|_, o| Ok(drop(o.number(solution(3, vec![1]))))) }",
        ),
    ] {
        project.write(path, format!("//! - Judge: Programmers\n{line}\n{function}\n{main}"));
        project.judge(&["test", name]).expect(0, &["2 of 2"]);
        can_be_called(&project, &project.judge(&["export", name]).expect(0, &["Checked: 2 of 2"]).stdout);
    }
    project.write("own.rs", format!("//! - Judge: Programmers\n{function}"));
    project.judge(&["export", "own.rs", "--for=rust"]).expect(0, &["Checked: 2 of 2", "run_function(solution)"]);
    let indirect =
        "fn solution(n: i32) -> i32 { n } fn sum(n: i32, a: Vec<i32>) -> i32 { solution(n) + a.len() as i32 }
                    fn start() { gridkit::run_function(sum) } fn main() { start() }";
    project.write("own.rs", format!("//! - Judge: Programmers\n{indirect}"));
    project.judge(&["test", "own.rs"]).expect(0, &["2 of 2"]);

    project.write("own.rs", "//! - Judge: Programmers\nfn main() { let run = 4; print!(\"{run}\") }");
    project.judge(&["export", "own.rs", "--no-check"]).expect(2, &["Write `fn solution`"]);
    project.edit("own.rs", "fn main", &format!("{line}\nfn main"));
    project.judge(&["export", "own.rs", "--no-check"]).expect(1, &["nothing takes the judge's arguments"]);
}

#[test]
#[ignore = "needs Python, Rust's sources and a C++ compiler"]
fn only_a_grid_drops_the_spaces_of_plain_rows() {
    let folder = Folder::new("spaced-rows");
    for (name, source, lengths) in [
        ("a.py", "def solution(rows): return len(rows[0])", ["3", "5"]),
        ("a.rs", "fn solution(rows: Vec<String>) -> i32 { rows[0].len() as i32 }", ["3", "5"]),
        ("a.rs", "fn solution(rows: gridkit::Grid<u8>) -> i32 { rows.width() as i32 }", ["2", "2"]),
    ] {
        folder.write(name, source);
        folder.write_case("lines", "I 7\nD 1\n", lengths[0]);
        folder.write_case("one-line", "ab cd\n", lengths[1]);
        folder.judge(&["test", name, "--for=programmers"]).expect(0, &["2 of 2"]);
        folder.judge(&["export", name, "--for=programmers"]).expect(0, &["Checked: 2 of 2"]);
    }
}
