//! A problem that is a file in the user's own folder: `new`, `test`, `run` and `export`, with no project.

use crate::commands::pages::programmers;
use crate::common::{binary, list, run, suspect, with_own_cache, Folder, Outcome};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// Outside this project, as `Folder::new` is not.
pub fn outside(name: &str) -> Folder {
    Folder::at(&std::env::temp_dir().join(format!("gridkit-test-{name} 연습")))
}

pub fn run_on(folder: &Folder, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    run(folder.command(binary("judge")).arg("run").args(arguments), input)
}

const SUM: &str = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); \
                   println!(\"{}\", text.split_whitespace().map(|word| word.parse::<f64>().unwrap()).sum::<f64>()) }";

#[test]
#[ignore = "needs time, to build solutions"]
fn a_file_with_a_header_is_a_problem() {
    let folder = outside("header");
    folder.write("a.rs", SUM);
    folder.judge(&["test", "a.rs"]).expect(1, &["no cases", "judge run"]);
    folder.write_case("beside", "1 2", "3.01");
    folder.judge(&["test", "a.rs"]).expect(1, &["WA ", "a/beside"]);
    for header in [
        "// - Judge: BOJ 1000\n// - Tolerance: 0.1\n",
        "#![allow(unused)]\n\n/*\n * Judge: 백준 1000\n * Tolerance: 0.1 */\n",
        "use std as s;\n// Time limit: not known\n// - Tolerance: 0.1\n",
    ] {
        folder.write("a.rs", format!("{header}{SUM}"));
        folder.judge(&["test", "a.rs"]).expect(0, &["AC "]).without(&["warning"]);
    }
    // Beside a header of `//!` lines, other comments have never counted.
    folder.write("a.rs", format!("//! - Judge: BOJ\n// - Tolerance: 0.1\n{SUM}"));
    folder.judge(&["test", "a.rs"]).expect(1, &["WA "]);
    folder.write("beside.rs", "");
    folder.write_case("inputs/a/own", "1 2", "3");
    folder.judge(&["test", "a.rs", "--for", "swea"]).expect(0, &["a/own", "into C++ for SWEA"]).without(&["a/beside"]);
    folder.judge(&["export", "a.rs"]).expect(0, &["pick Rust", "Checked: 1 of 1"]);
    folder.write("a.rs", format!("// - Judge: BOJ\n// - Time limit: soon\n{SUM}"));
    folder.judge(&["test", "a.rs"]).expect(1, &["a.rs: line 2: found \"soon\""]);
}

#[test]
fn messages_say_what_is_missing() {
    let folder = outside("missing");
    folder.judge(&["test", "Main\u{2005}1.java"]).expect(2, &["there is no file Main\u{2005}1.java"]);
    folder.judge(&["new", "boj1000", "--for", "boj"]).expect(2, &["a FILE with its extension"]);
    folder.judge(&["new", "a.js", "--for", "swea"]).expect(2, &["choose Java, Python, C, C++ or Rust"]);
    folder.judge(&["run"]).expect(2, &["NAME, or your FILE, is missing"]);
    folder.judge(&["--version"]).expect(0, &[env!("CARGO_PKG_VERSION")]);
    assert!(list(&folder.0).is_empty());
}

#[test]
fn new_overwrites_nothing_and_finds_the_number() {
    let folder = outside("new");
    folder
        .judge(&["new", "ps/d3_1873.py", "--for", "swea"])
        .expect(0, &["ps/inputs/d3_1873/", "judge test ps/d3_1873.py"]);
    assert!(folder.read("ps/d3_1873.py").starts_with("# - Judge: SWEA 1873\n"));
    folder.write_case("inputs/abc300/old", "", "");
    folder.judge(&["new", "abc300.c", "--for", "atcoder"]).expect(0, &["already had 1 other case"]);
    assert!(folder.read("abc300.c").starts_with("// - Judge: AtCoder\n"));
    folder.write("ps/d3_1873.py", "mine");
    folder.judge(&["new", "ps/d3_1873.py", "--for", "boj"]).expect(2, &["exists"]);
    assert_eq!(folder.read("ps/d3_1873.py"), "mine");
}

#[test]
#[ignore = "needs Java, Python, Node, a C and a C++ compiler"]
fn every_starter_builds_and_solves_nothing() {
    let folder = outside("starters");
    let starter = "class Solution { public long solution(int[][] in, String lambda, boolean b) { } }";
    let examples = "<table><tr><td>in<td>lambda<td>b<td>result<tr><td>[[1]]<td>x<td>true<td>0</table>";
    folder.write("page.html", programmers("coding: x \\u000a ??/ 🙂\\", starter, examples));
    folder.write_case("inputs/boj/one", "0", "0");
    folder.write_case("inputs/swea/one", "1\n0", "#1 0");
    for extension in ["java", "py", "js", "c", "cpp", "rs"] {
        for (judge, origin) in
            [("boj", ["--for", "boj"]), ("swea", ["--for", "swea"]), ("call", ["--from", "page.html"])]
        {
            let name = format!("{judge}.{extension}");
            let made = folder.judge(&[&["new", &name][..], &origin].concat());
            if ["swea.js", "call.c"].contains(&&name[..]) {
                made.expect(2, &["cannot be used"]);
                continue;
            }
            let outcome =
                folder.judge(&["test", &name, "--time-limit=60"]).expect(1, &["RE ", "not solved yet", "of 1 case"]);
            assert_eq!(outcome.stderr.contains("warning"), extension == "rs", "{}", outcome.stderr);
        }
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn run_shows_both_streams_and_needs_no_output() {
    let folder = outside("run");
    let source = "fn main() { for line in std::io::stdin().lines() { let line = line.unwrap(); \
                  assert!(line != \"stop\"); println!(\"{line}!\"); eprintln!(\"seen\") } }";
    folder.write("a.rs", source);
    let outcome = run_on(&folder, &["a.rs"], "\u{feff}a\r\nb").expect(0, &[]);
    assert_eq!((&outcome.stdout[..], &outcome.stderr[..]), ("a!\nb!\n", "seen\nseen\n"));
    run_on(&folder, &["a.rs"], "a\nstop").expect(1, &["a!", "did not end well", "panicked"]);
    folder.write("input.txt", "c");
    folder.write("lone.in", "d");
    for (case, printed) in [("input", "c!\n"), ("lone", "d!\n"), (&folder.path("lone.in"), "d!\n")] {
        assert_eq!(run_on(&folder, &["a.rs", "--case", case], "").expect(0, &[]).stdout, printed);
    }
    run_on(&folder, &["a.rs", "--case", "absent"], "").expect(2, &["no case \"absent\""]);
    if cfg!(target_os = "linux") {
        let mut tool = folder.command(binary("judge"));
        let output = tool.args(["run", "a.rs"]).stdin(std::fs::File::open(".").unwrap()).output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains("cannot read the input: Is a directory"));
    }

    // Each answer comes before the next line is typed.
    let mut tool = with_own_cache(binary("judge"));
    let mut tool =
        tool.args(["run", &folder.path("a.rs")]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keys, mut screen) = (tool.stdin.take().unwrap(), BufReader::new(tool.stdout.take().unwrap()).lines());
    for word in ["x", "y"] {
        writeln!(keys, "{word}").unwrap();
        assert_eq!(screen.next().unwrap().unwrap(), format!("{word}!"));
    }
    drop(keys);
    assert!(tool.wait().unwrap().success());

    folder.write_case("cases/one", "", "");
    folder.judge(&["test", "--run", &suspect("crash"), "--cases", "cases"]).expect(1, &["cut short (`judge run`"]);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn run_draws_a_function_with_trace() {
    let folder = outside("trace");
    folder.write("a.rs", "fn solution(n: i32) -> i32 { gridkit::trace!(gridkit::Grid::new(1, 2, n), \"all {n}\"); n }");
    assert_eq!(
        run_on(&folder, &["a.rs", "--for=programmers", "--trace"], "7").expect(0, &["all 7\n7 7\n"]).stdout,
        "7\n"
    );
    run_on(&folder, &["a.rs", "--for=programmers"], "7").expect(0, &[]).without(&["all 7"]);
    folder.write("grid.rs", "fn solution(rows: gridkit::Grid<u8>) -> usize { rows.height() }");
    run_on(&folder, &["grid.rs", "--for=programmers"], r#"["ab", "c"]"#).expect(1, &["line 1: row 2 has length 1"]);
    // Each line is sent at once, so even an abort hides none.
    folder.write("b.rs", "fn main() { gridkit::run(|_, o| { writeln!(o, \"before\"); std::process::abort() }) }");
    assert_eq!(run_on(&folder, &["b.rs"], "").expect(1, &[]).stdout, "before\n");
    folder.write("a.rs", "fn solution(n: i32) -> i32 { n }");
    run_on(&folder, &["a.rs", "--trace"], "7").expect(0, &["nothing was drawn"]);
}

#[test]
#[ignore = "needs Java"]
fn a_usual_file_for_swea_passes_in_five_lines() {
    let folder = outside("short-pass");
    let source =
        "package d3;\nimport java.io.*;\npublic class Sum {\npublic static void main(String[] a) throws Exception {\n\
                  System.setIn(new FileInputStream(\"input.txt\"));\nSystem.out.println(System.in.read()); } }";
    for (name, text) in [("Sum.java", source), ("input.txt", "1"), ("output.txt", "49")] {
        folder.write(&format!("swea/{name}"), text);
    }
    let outcome = folder.judge(&["test", "swea/Sum.java"]).expect(0, &["`export` mends lines 1, 3 and 5 for SWEA"]);
    assert_eq!(outcome.stderr.lines().chain(outcome.stdout.lines()).count(), 5, "{outcome:?}");
}
