//! What each judge refuses in a file of the user's, and what its export then does.

use super::table::{fails, java, judge_all, passes, project};

const NEWER_PYTHON: &str = "match 3:\n    case n: print(n)\n";
const NEWER_CPP: &str = "#include <algorithm>\n#include <cstdio>\nint main() { printf(\"%d\", std::clamp(9, 1, 3)); }";

#[test]
#[ignore = "needs Java, Python 3.10 or later, Node and a C++ compiler"]
fn what_a_judge_refuses_gets_a_verdict_and_no_export() {
    let project = project("refused-files");
    project.write("내 풀이/three.py", "THREE = 3");
    project.write("내 풀이/lib/three.js", "module.exports = 3");
    let (three, newer) = (java("System.out.println(3);"), java("var three = 3; System.out.println(three);"));
    let deep = "import sys\nsys.setrecursionlimit(10**6)\nprint(3)";
    let pause = "#include <cstdio>\n#include <cstdlib>\nint main() { puts(\"3\"); system(\"\"); }";
    let module = "\nimport fs from 'fs';\nconsole.log(3)";
    for (problem, name, source, line, advice) in [
        ("swea", "Main.java", &newer[..], "line 2 is not Java 8: cannot find symbol (class var)", "as Java 8 allows"),
        ("boj", "Main.java", &three.replace("public static", "public"), "line 2 has a `main`", "public static void"),
        ("boj", "Main.java", &three.replace("public static", "static"), "line 2 has a `main`", "public static void"),
        ("swea", "a.py", NEWER_PYTHON, "is not Python 3.9", "as Python 3.9 allows"),
        ("swea", "a.py", deep, "line 2 uses `sys.setrecursionlimit`", "a loop"),
        ("swea", "a.py", "from sys import stdin as s\ns.read()\nprint(3)", "line 2 uses `s.read`", "input()"),
        ("swea", "a.py", "\nprint(eval('1 + 2'))", "line 2 uses `eval`", "your own code"),
        ("swea", "a.py", "print(3)  # 🙂", "line 1 has an emoji", "delete it"),
        ("swea", "a.py", &format!("print(3){}", "\n".repeat(102_400)), "the limit is 102400", "shorter"),
        ("swea", "a.py", "import sys\nprint(f'{min(3, sys.maxsize)}')", "uses `sys.maxsize`", "inf"),
        ("call", "a.py", "print(3)", "it has no `solution`", "write it as that function"),
        ("boj", "a.py", "from three import *\nprint(THREE)", "line 1 imports a file", "put its code"),
        ("swea", "a.js", "console.log(3)", "which SWEA does not take", "Java, Python, C or C++"),
        ("boj", "a.js", module, "line 2 is not node.js: Cannot use import", "as node.js allows"),
        ("boj", "a.js", "console.log(require('./lib/three'))", "line 1 imports a file", "put its code"),
        ("swea", "a.cpp", NEWER_CPP, "line 3 is not C++14", "as C++14 allows"),
        ("swea", "a.cpp", pause, "line 3 calls `system`", "delete"),
    ] {
        judge_all(&project, &[(problem, name, source, passes(&["would not accept", line, advice]))]);
        let export = project.judge(&["export", problem, &format!("내 풀이/{name}")]);
        assert_eq!(export.expect(1, &[line, advice, "nothing was exported"]).stdout, "");
    }
}

#[test]
#[ignore = "needs Java, Python 3.10 or later, and a C++ compiler"]
fn a_file_runs_as_on_its_own_judge() {
    let property = java("System.out.println(System.getProperty(\"ONLINE_JUDGE\") == null ? 3 : 4);");
    let rows = [
        ("boj", "Main.java", &java("var three = 3; System.out.println(three);")[..], passes(&[]).without(&["warning"])),
        ("boj", "Main.java", &property, fails(&["WA"])),
        ("swea", "Main.java", &property, passes(&["`export` mends line 1 for SWEA"]).without(&["BOJ"])),
        ("boj", "a.py", NEWER_PYTHON, passes(&[]).without(&["warning"])),
        ("boj", "a.py", "import os\nprint(3 + len(os.listdir()))", passes(&[])),
        ("swea", "a.py", "# import sys\nopened = 'import os'\nprint(3)", passes(&[]).without(&["warning"])),
        ("boj", "a.cpp", NEWER_CPP, passes(&[]).without(&["warning"])),
    ];
    judge_all(&project("own-judge"), &rows);
}

#[test]
#[ignore = "needs Java and a C++ compiler"]
fn an_export_changes_just_what_its_judge_needs() {
    let project = project("mended");
    let later_catch = "try { System.in.read(); } catch (NumberFormatException | java.io.IOException e) {}";
    let redirect = format!("System.setIn(new java.io.FileInputStream(\"a\")); {later_catch} System.out.println(3);");
    project.write("kept.txt", "kept");
    let kept = project.path("kept.txt").replace('\\', "/");
    project.write("local.h", format!("#include <cstdio>\n\nvoid start() {{ freopen(\"{kept}\", \"w\", stdout); }}"));
    let (with_header, newer) = ("\n#include \"local.h\"\n", "#include <cstdio>\nconsteval void f() {}\n");
    let main = "int main() { puts(\"3\"); }";
    for (problem, name, source, phrases) in [
        ("boj", "Main.java", java(&redirect).replace("a) {", "a) throws Exception {"), &[later_catch][..]),
        ("call", "A.java", "class A { int solution(int a, int b) { return 3; } }".into(), &["\nclass Solution {"]),
        ("boj", "a.cpp", with_header.to_owned() + &main.replace('{', "{ start();"), &["start() { }", "2 now uses"]),
        ("boj", "a.cpp", newer.to_owned() + main, &["pick the version of -std=gnu++2a"]),
    ] {
        project.write(name, source);
        project.judge(&["export", problem, name]).expect(0, phrases);
    }
    assert_eq!(project.read("kept.txt"), "kept");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a C++ compiler, and Rust's sources"]
fn rust_goes_to_each_judge_in_its_form() {
    let project = project("rules-rust");
    assert!(project.judge(&["export", "atcoder"]).expect(0, &["pick Rust"]).stdout.contains("fn main"));
    assert!(project.judge(&["export", "atcoder", "--for", "cpp"]).expect(0, &[]).stdout.contains("int main"));
    project.judge(&["export", "atcoder", "-o", "out.cpp"]).expect(0, &["pick C++"]);
    assert!(project.read("out.cpp").contains("int main"));

    project.write("내 풀이/sum.rs", "pub fn of(a: i32, b: i32) -> i32 { a + b }");
    let function = "mod sum;\nfn solution(a: i32, b: i32) -> i32 { sum::of(a, b) }";
    judge_all(
        &project,
        &[(
            "call",
            "a.rs",
            function,
            passes(&["`export` turns this into C++ for Programmers"]).without(&["would not"]),
        )],
    );
    let export = project.judge(&["export", "call", "내 풀이/a.rs"]).expect(0, &["Checked: 1 of 1"]).stdout;
    assert!(export.contains("int solution(int a, int b)"));

    project
        .judge(&["test", "bomberman", "src/bin/bomberman/brute.rs", "--case=sample1"])
        .expect(0, &["AC "])
        .without(&["warning"]);
}
