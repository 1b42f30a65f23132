//! Each judge's versions, limits and refusals, for a file of the user's.

use crate::common::{binary, run, Folder, Outcome};
use std::env;

/// A project with a problem on each judge. Each gets `1 2`, and the answer is `3`.
fn project(name: &str) -> Folder {
    let project = Folder::project(name);
    for (problem, header) in [
        ("boj", "BOJ\n//! - Time limit: 30 s\n//! - Memory limit: 128 MB"),
        ("small", "BOJ\n//! - Time limit: 30 s\n//! - Memory limit: 8 MB"),
        ("swea", "SWEA\n//! - Time limit: 30 s"),
        ("call", "Programmers\n//! - Signature: `int solution(int a, int b)`"),
        ("atcoder", "AtCoder\n//! - Time limit: 30 s"),
    ] {
        project.write(
            &format!("src/bin/{problem}.rs"),
            format!("//! - Judge: {header}\nfn main() {{ println!(\"3\") }}\n"),
        );
        project.write_case(&format!("inputs/{problem}/one"), "1 2\n", "3");
    }
    project
}

fn test(project: &Folder, problem: &str, name: &str, source: &str) -> Outcome {
    project.write(name, source);
    project.judge(&["test", problem, name])
}

/// `source` gets AC and a warning with `line`. Its export is refused with that, and with `advice`.
#[track_caller]
fn is_refused(project: &Folder, problem: &str, name: &str, source: &str, line: &str, advice: &str) {
    test(project, problem, name, source).expect(0, &["AC ", "would not accept", "`export`", line]);
    assert_eq!(project.judge(&["export", problem, name]).expect(1, &[line, advice, "nothing was exported"]).stdout, "");
}

fn main_with(body: &str) -> String {
    format!("public class Main {{ static Object kept; static int down(int n) {{ return n == 0 ? 3 : down(n - 1) / 1; }}\npublic static void main(String[] a) {{ {body} }} }}")
}

#[test]
#[ignore = "needs Java"]
fn java_is_held_to_each_judges_rules() {
    let project = project("rules-java");
    let newer = main_with("var three = 3; System.out.println(three);");
    test(&project, "boj", "Main.java", &newer).expect(0, &[]).without(&["warning"]);
    is_refused(
        &project,
        "swea",
        "Main.java",
        &newer,
        "line 2 is not Java 8: cannot find symbol (class var)",
        "as Java 8 allows",
    );
    let not_static = main_with("System.out.println(3);").replace("public static", "public");
    is_refused(&project, "boj", "Main.java", &not_static, "line 2 has a `main` that", "public static void main");
    is_refused(
        &project,
        "boj",
        "Main.java",
        &not_static.replace("public void", "static void"),
        "has a `main`",
        "public static",
    );
    let later_catch = "try { System.in.read(); } catch (NumberFormatException | java.io.IOException e) {}";
    let redirect = format!("System.setIn(new java.io.FileInputStream(\"a\")); {later_catch} System.out.println(3);");
    project.write("Main.java", main_with(&redirect).replace("a) {", "a) throws Exception {"));
    project.judge(&["export", "boj", "Main.java"]).expect(0, &[later_catch]);
    let property = main_with("System.out.println(System.getProperty(\"ONLINE_JUDGE\") == null ? 3 : 4);");
    test(&project, "boj", "Main.java", &property).expect(1, &["WA "]);
    test(&project, "swea", "Main.java", &property).expect(0, &["line 1 names its class `Main`, and not `Solution`"]);

    let deep = "class Lesson { int solution(int a, int b) { return a > 50_000 ? 3 : solution(a + 1, b) + 0 * b; } }";
    test(&project, "call", "Lesson.java", deep).expect(1, &["RE ", "out of stack, of which it has 1 MB"]);
    project.write("Lesson.java", deep.replace("50_000", "5"));
    assert!(project.judge(&["export", "call", "Lesson.java"]).expect(0, &[]).stdout.starts_with("class Solution {"));
    test(&project, "boj", "Main.java", &main_with("down(-1);")).expect(1, &["stack"]);
}

#[test]
#[ignore = "needs Java and Node"]
fn a_runtimes_own_memory_is_not_counted() {
    let project = project("rules-memory");
    let java = |problem, body: &str| {
        test(&project, problem, "Main.java", &main_with(&format!("{body} System.out.println(3);")))
    };
    java("small", "new java.util.Scanner(System.in).nextInt();").expect(0, &["AC "]);
    java("small", "for (int i = 0; i < 300; i++) kept = new int[1 << 20];").expect(0, &["AC "]);
    java("boj", "kept = new byte[260 << 20];").expect(0, &["AC "]);
    let held = |megabytes| java("swea", &format!("kept = new byte[{megabytes} * 16][1 << 16];"));
    held(250).expect(0, &["AC  <256 MB"]);
    held(260).expect(1, &["MLE "]);
    held(0).expect(0, &[]).without(&[" 1 MB"]);
    java("boj", "kept = new byte[280 << 20];").expect(1, &["MLE "]);
    java("boj", "kept = new byte[320][1 << 20];").expect(1, &["MLE "]);
    test(&project, "small", "a.js", "console.log(3)").expect(0, &["AC "]);
    test(&project, "small", "a.js", "Buffer.alloc(40 << 20, 1); console.log(3)").expect(1, &["MLE "]);
    test(&project, "boj", "a.js", "console.log(3)").expect(0, &["JavaScript gets BOJ's allowance: 92 s"]);
}

#[test]
#[ignore = "needs JDK 25, in the folder that NEWEST_JDK names"]
fn a_compact_java_file_runs_and_is_warned_of() {
    let project = project("rules-compact");
    project.write("a (1).java", "void main() { IO.println(3); }");
    let mut tool = project.command(binary("judge"));
    tool.env("PATH", format!("{}/bin", env::var("NEWEST_JDK").expect("NEWEST_JDK")));
    run(tool.args(["test", "boj", "a (1).java"]), "").expect(0, &["AC ", "line 1 is not Java 15"]);
}

#[test]
#[ignore = "needs Python 3.10 or later"]
fn python_is_held_to_each_judges_rules() {
    let project = project("rules-python");
    let newer = "match 3:\n    case n: print(n)\n";
    test(&project, "boj", "a.py", newer).expect(0, &[]).without(&["warning"]);
    is_refused(&project, "swea", "a.py", newer, "is not Python 3.9", "as Python 3.9 allows");
    let deep = "import sys\nsys.setrecursionlimit(10**6)\nprint(3)";
    is_refused(&project, "swea", "a.py", deep, "line 2 uses `sys.setrecursionlimit`", "a loop");
    is_refused(
        &project,
        "swea",
        "a.py",
        "from sys import stdin as s\ns.read()\nprint(3)",
        "line 2 uses `s.read`",
        "input()",
    );
    is_refused(&project, "swea", "a.py", "\nprint(eval('1 + 2'))", "line 2 uses `eval`", "your own code");
    is_refused(&project, "swea", "a.py", "print(3)  # 🙂", "line 1 has an emoji", "delete it");
    is_refused(
        &project,
        "swea",
        "a.py",
        &format!("print(3){}", "\n".repeat(102_400)),
        "the limit is 102400",
        "shorter",
    );
    is_refused(&project, "call", "a.py", "print(3)", "it has no `solution`", "write it as that function");
    is_refused(&project, "swea", "a.py", "import sys\nprint(f'{min(3, sys.maxsize)}')", "uses `sys.maxsize`", "inf");
    test(&project, "boj", "a.py", "path = '/tmp'\nprint(len(path) - 1)").expect(0, &[]);
    test(&project, "boj", "a.py", "def f(n): return f(n - 1) if n else 3\nprint(f(996))").expect(0, &[]);
    project.write("three.py", "THREE = 3");
    is_refused(&project, "boj", "a.py", "from three import *\nprint(THREE)", "line 1 imports a file", "put its code");
    test(&project, "swea", "a.py", "# import sys\nopened = 'import os'\nprint(3)").expect(0, &[]).without(&["warning"]);
    test(&project, "boj", "a.py", "import os\nprint(3 + len(os.listdir()))").expect(0, &[]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs PyPy, which PYPY names"]
fn swea_gets_pypy_unless_another_is_named() {
    let (project, pypy) = (project("rules-pypy"), env::var("PYPY").expect("PYPY"));
    project.stand_in("tools/pypy3", &format!("exec '{pypy}' \"$@\""));
    project.write("which.py", "import platform\nprint(3 if platform.python_implementation() == 'PyPy' else 4)");
    project.write("newer.py", "match 3:\n    case n: print(n)\n");
    let test = |problem, file, python: &str| {
        let mut tool = project.command(binary("judge"));
        tool.env("PATH", format!("{}:{}", project.path("tools"), env::var("PATH").unwrap())).env("PYTHON", python);
        run(tool.args(["test", problem, file]), "")
    };
    test("swea", "which.py", "").expect(0, &[]).without(&["warning"]);
    test("swea", "which.py", "python3").expect(1, &["WA "]);
    test("boj", "which.py", "").expect(1, &["WA "]);
    test("boj", "which.py", &pypy).expect(0, &["384 MB (x2 + 128 MB)"]);
    test("swea", "newer.py", "").expect(0, &["line 1 is not Python 3.9"]);
}

#[test]
#[ignore = "needs Node"]
fn javascript_is_held_to_each_judges_rules() {
    let project = project("rules-javascript");
    is_refused(&project, "swea", "a.js", "console.log(3)", "which SWEA does not take", "Java, Python, C or C++");
    let module = "\nimport fs from 'fs';\nconsole.log(3)";
    is_refused(&project, "boj", "a.js", module, "line 2 is not node.js: Cannot use import", "as node.js allows");
    project.write("lib/three.js", "module.exports = 3");
    is_refused(&project, "boj", "a.js", "console.log(require('./lib/three'))", "line 1 imports a file", "put its code");
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn c_and_cpp_are_held_to_each_judges_rules() {
    let project = project("rules-cpp");
    let newer = "#include <algorithm>\n#include <cstdio>\nint main() { printf(\"%d\", std::clamp(9, 1, 3)); }";
    test(&project, "boj", "a.cpp", newer).expect(0, &[]).without(&["warning"]);
    is_refused(&project, "swea", "a.cpp", newer, "line 3 is not C++14", "as C++14 allows");
    let pause = "#include <cstdio>\n#include <cstdlib>\nint main() { puts(\"3\"); system(\"\"); }";
    is_refused(&project, "swea", "a.cpp", pause, "line 3 calls `system`", "delete");
    project.write("kept.txt", "kept");
    let kept = project.path("kept.txt").replace('\\', "/");
    project.write("local.h", format!("#include <cstdio>\n\nvoid start() {{ freopen(\"{kept}\", \"w\", stdout); }}"));
    test(&project, "boj", "a.cpp", "\n#include \"local.h\"\nint main() { start(); puts(\"3\"); }")
        .expect(0, &["line 2 redirects"]);
    project.judge(&["export", "boj", "a.cpp"]).expect(0, &["void start() { }"]);
    assert_eq!(project.read("kept.txt"), "kept");
    project.write(
        "a.cpp",
        "#include <cstdio>\nconsteval int three() { return 3; }\nint main() { printf(\"%d\", three()); }",
    );
    project.judge(&["export", "boj", "a.cpp"]).expect(0, &["only with -std=gnu++2a"]);
    let endless = "volatile int sink;\nvoid down(int n) { if (n) down(n + 2); sink = n; }\nint main() { down(1); }";
    test(&project, "boj", "a.cpp", endless).expect(1, &["stack"]);

    for (function, status) in [("double", "3.5"), ("long long", "3 + (1LL << 32)"), ("double", "3"), ("long", "3")]
        .into_iter()
        .zip([1, 1, 0, 0])
    {
        test(&project, "call", "a.cpp", &format!("{} solution(int a, int b) {{ return {}; }}", function.0, function.1))
            .expect(status, &["1 case"]);
    }
    test(&project, "call", "a.c", "int solution(int a, int b) { return a + b; }")
        .expect(1, &["a function in C cannot be called here"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn an_export_never_replaces_the_users_own_files() {
    let folder = Folder::new("own-files");
    folder.write_case("samples/one", "", "3");
    let files = [
        ("a.c", "#include \"a.h\"\nint main() { freopen(\"o\", \"w\", stdout); puts(\"3\"); }\n"),
        ("a.h", "#include <stdio.h>\n"),
    ];
    files.iter().for_each(|(name, text)| folder.write(name, text));
    let export = |more: &[&str]| folder.judge(&[&["export", "a.c", "--for", "swea"], more].concat());
    for (name, text) in files {
        export(&["--cases", "samples", "-o", &format!("./{name}")]).expect(2, &["is part of your solution"]);
        export(&["--no-check", "-o", name]).expect(2, &["is part of your solution"]);
        assert_eq!(folder.read(name), text);
    }
    export(&["--cases", "samples", "-o", "samples/one.out"]).expect(2, &["or its cases"]);
    assert_eq!(
        export(&["--no-check"]).expect(0, &["unchecked"]).stdout,
        "#include <stdio.h>\nint main() { puts(\"3\"); }\n"
    );
    folder.write_case("samples/two", "", "4");
    export(&["--cases", "samples", "-o", "out.c"]).expect(1, &["only 1 of 2 cases accepted"]);
    assert!(!folder.0.join("out.c").exists());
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

    project.write("mine/sum.rs", "pub fn of(a: i32, b: i32) -> i32 { a + b }");
    let function = "mod sum;\nfn solution(a: i32, b: i32) -> i32 { sum::of(a, b) }";
    test(&project, "call", "mine/a.rs", function).expect(0, &["is Rust, which Programmers does not take"]);
    let export = project.judge(&["export", "call", "mine/a.rs"]).expect(0, &["Checked: 1 of 1"]).stdout;
    assert!(export.contains("int solution(int a, int b)"));

    project
        .judge(&["test", "bomberman", "src/bin/bomberman/brute.rs", "--case=sample1"])
        .expect(0, &["AC "])
        .without(&["warning"]);
}
