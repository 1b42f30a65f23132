//! A Programmers function is called in each language, and only its result counts.

use super::table::{fails, judge_all, passes, project};
use crate::commands::own_folder::{outside, run_on};

const SIGNATURE: &str =
    "vector<string> solution(vector<vector<int>> a, long long b, double c, bool d, string e, vector<double> f)";
const ARGUMENTS: &str = r#"[[1, -2], []] 9007199254740991 0.5 true "한 \"글\\\n" [2]"#;
const RESULT: &str = r#"["-2", "9007199254740991", "2.5", "yes", "한 \"글\\\n"]"#;

const JAVA: &str = r#"import java.util.*; class Solution {
    public List<String> solution(int[][] a, long b, double c, boolean d, String e, double[] f) {
        System.out.print("[]");
        return Arrays.asList("" + a[0][1 + a[1].length], "" + b, "" + (c + f[0]), d ? "yes" : "no", e); } }"#;
const PYTHON: &str = "def solution(a, b, c, d, e, f):\n    print(7)\n    \
    return str(a[0][1]), str(b), str(c + f[0]), 'yes' if d is True else 'no', e\n\
    if __name__ == '__main__':\n    input()\n    exit(1)\n";
const JAVASCRIPT: &str = "const solution = (a, b, c, d, e, f) => {\n console.log(7)\n \
    return [`${a[0][1]}`, `${b}`, `${c + f[0]}`, d === true ? 'yes' : 'no', e] } // no line end";
const CPP: &str = r#"#include <bits/stdc++.h>
    using namespace std;
    vector<string> solution(vector<vector<int>> a, long long b, double c, bool d, string e, vector<double> f) {
        cout << 7;
        return {to_string(a[0][1]), to_string(b), to_string(c + f[0]).substr(0, 3), d ? "yes" : "no", e}; }"#;

#[test]
#[ignore = "needs Java, Python, Node, a C and a C++ compiler"]
fn it_takes_every_type_and_must_return() {
    let project = project("functions");
    let header = format!("//! - Judge: Programmers\n//! - Time limit: 30 s\n//! - Signature: `{SIGNATURE}`");
    project.write("src/bin/all.rs", header);
    project.write_case("inputs/all/one", ARGUMENTS, RESULT);
    let returning = |kind: &str, value: &str| format!("{kind} solution(int a, int b) {{ return {value}; }}");
    let rows = [
        ("all", "Lesson.java", JAVA, passes(&[])),
        (
            "all",
            "Outer.java",
            &(JAVA.replace("class Solution", "public class Outer { class Solution") + "}"),
            passes(&[]),
        ),
        (
            "all",
            "Lesson.java",
            &JAVA.replace("System.out.print(\"[]\")", "System.exit(0)"),
            fails(&["RE", "returned nothing"]),
        ),
        ("all", "a.py", PYTHON, passes(&[])),
        ("all", "a.py", &PYTHON.replace("print(7)", "exit(0)"), fails(&["RE", "returned nothing"])),
        ("all", "a.js", JAVASCRIPT, passes(&[])),
        ("all", "a.js", &JAVASCRIPT.replace("console.log(7)", "null.x"), fails(&["RE", "TypeError"])),
        ("all", "a.cpp", CPP, passes(&[])),
        ("all", "a.cpp", &CPP.replace("cout << 7", "exit(0)"), fails(&["RE", "returned nothing"])),
        ("call", "a.cpp", &returning("double", "3.5"), fails(&["0 of 1 case"])),
        ("call", "a.cpp", &returning("long long", "3 + (1LL << 32)"), fails(&["0 of 1 case"])),
        ("call", "a.cpp", &returning("double", "3"), passes(&[])),
        ("call", "a.cpp", &returning("long", "3"), passes(&[])),
        ("call", "a.c", &returning("int", "a + b"), fails(&["a function in C cannot be called here"])),
    ];
    judge_all(&project, &rows);
}

#[test]
#[ignore = "needs Java, Python, Node and a C++ compiler"]
fn a_function_is_called_by_its_own_declaration() {
    let folder = outside("declared");
    folder.write_case("one", "[[1, 2], [3]] 'x' 0.5", "[3.0, 0.5]");
    for (name, source) in [
        ("a.py", "def solution(a, s, x, unused=0): return [a[1][0], x]"),
        ("a.js", "function solution(a, s, x) { return [a[1][0], x] }"),
        ("a.cpp", "#include <string>\n#include <vector>\nusing namespace std;\nvector<double> solution(const vector<vector<long long>> &a,\n string s, double x) { return {1.0 * a[1][0], x}; }"),
        ("a.java", "import java.util.*; class Solution { public List<Double> solution(int a[][], String s, double x) { return Arrays.asList(1.0 * a[1][0], x); } }"),
        ("a.rs", "fn solution(a: Vec<Vec<i32>>, _s: String, x: f64) -> Vec<f64> { vec![a[1][0].into(), x] }"),
    ] {
        folder.write(name, source);
        folder.judge(&["test", name, "--for", "programmers"]).expect(0, &["AC "]);
        let shown = run_on(&folder, &[name, "--for", "programmers"], "[[], [7]] \"\" 1.5").expect(0, &[]).stdout;
        assert!(["[7,1.5]\n", "[7.0,1.5]\n"].contains(&&shown[..]), "{shown}");
    }
    // A number too large for the judge's types is a row of a board.
    folder.write("rows.py", "def solution(rows): return rows[0]");
    run_on(&folder, &["rows.py", "--for=programmers"], "10101010101010101011\n1")
        .expect(0, &["\"10101010101010101011\""]);
    let header = "# - Judge: Programmers\n# - Signature: `public double[] solution(int[][] a, String s, double x)`\n";
    folder.write("b.py", format!("{header}def solution(a, s, x):\n    print('debug')\n    return [3, x]"));
    assert_eq!(
        run_on(&folder, &["b.py", "--case", "one"], "").expect(0, &[]).stdout.replace('\r', ""),
        "debug\n[3.0,0.5]\n"
    );
    folder.write("gen.py", "print('[[], [4]] \"\" 2')");
    let stress = ["stress", "a.py", "--for", "programmers", "--gen", "gen.py", "--rounds", "1", "--brute"];
    folder.judge(&[&stress[..], &["a.cpp"]].concat()).expect(0, &["no difference"]);
    folder.judge(&[&stress[..], &["b.py"]].concat()).expect(1, &["WA "]);
}

#[test]
#[ignore = "needs Python and Node"]
fn a_functions_file_has_nothing_to_read() {
    for (name, source, place) in [
        ("a.py", "def solution(k): return k\ndef main(): input()\nmain()", ".py\", line 2"),
        ("a.js", "const solution = (k) => k\nJSON.parse(require('fs').readFileSync(0, 'utf8'))", "JSON"),
    ] {
        let folder = outside("top-level");
        folder.write(name, source);
        let phrases = [place, "nothing on standard input"];
        assert_eq!(folder.judge(&["export", name, "--for=programmers"]).expect(1, &phrases).stdout, "");
        folder.write_case("one", "1", "1");
        folder.judge(&["test", name, "--for=programmers"]).expect(1, &phrases).expect(1, &["RE "]);
    }
}
