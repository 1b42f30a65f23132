//! Solutions in files of their own, as people keep them.

use crate::commands::test::watched;
#[cfg(unix)]
use crate::common::{binary, run};
use crate::common::{list, Folder, Outcome};
use std::fs;

/// `한글` in CP949.
const CP949: &[u8] = b"\xc7\xd1\xb1\xdb";

const SIGNATURE: &str =
    "vector<string> solution(vector<vector<int>> a, long long b, double c, bool d, string e, vector<double> f)";
const ARGUMENTS: &str = r#"[[1, -2], []] 9007199254740991 0.5 true "한 \"글\\\n" [2]"#;
const RESULT: &str = r#"["-2", "9007199254740991", "2.5", "yes", "한 \"글\\\n"]"#;

/// A project with a problem that adds 1 to a number and says so in Korean, and one with a signature.
fn project(name: &str) -> Folder {
    let project = Folder::project(name);
    project.write("src/bin/next.rs", "//! - Judge: BOJ\n//! - Time limit: 30 s\nfn main() {}");
    project.write("src/bin/deep.rs", "//! - Judge: SWEA\n//! - Time limit: 30 s\nfn main() {}");
    project.write_case("inputs/next/one", "41\n", "한글 42");
    project.write_case("inputs/deep/one", "41\n", "한글 42");
    project.write(
        "src/bin/call.rs",
        format!("//! - Judge: Programmers\n//! - Time limit: 30 s\n//! - Signature: `{SIGNATURE}`"),
    );
    project.write_case("inputs/call/one", ARGUMENTS, RESULT);
    project
}

/// Judges `source`, and sees that its folder stays as it was.
fn test(project: &Folder, problem: &str, name: &str, source: impl AsRef<[u8]>) -> Outcome {
    let path = format!("내 풀이/{name}");
    project.write(&path, &source);
    project.write("내 풀이/input.txt", "7\n");
    let before = list(&project.0.join("내 풀이"));
    let outcome = project.judge(&["test", problem, &path]);
    assert_eq!(list(&project.0.join("내 풀이")), before);
    assert!(fs::read(project.path(&path)).unwrap() == source.as_ref());
    outcome
}

/// Judges a right `source` in each encoding. Its line `redirect` is the only redirect to be warned of.
fn accepts_as_kept(project: &Folder, name: &str, source: &str, redirect: usize) {
    let cp949 = source.split("한글").map(str::as_bytes).collect::<Vec<_>>().join(CP949);
    for bytes in [source.into(), format!("\u{feff}{}", source.replace('\n', "\r\n")).into_bytes(), cp949] {
        let outcome =
            test(project, "next", name, bytes).expect(0, &["AC ", &format!("{name}: line {redirect} redirects")]);
        assert_eq!(outcome.stderr.matches("redirects").count(), 1, "{}", outcome.stderr);
    }
}

#[test]
#[ignore = "needs Java"]
fn java() {
    let project = project("java");
    let source = r#"package swea.연습;
        import java.io.*; import swea.연습.Other_1873.Inner;
        class First {}
        public final class Other_1873 { // System.setIn(null);
            static class Inner {}
            public static void main(String[] args) {
                try { System.setIn(new FileInputStream("C:\\res\\input (1).txt")); } catch (FileNotFoundException e) { return; }
                System.out.println("한글 " + (new java.util.Scanner(System.in).nextInt() + 1));
            }
        }"#;
    accepts_as_kept(&project, "풀이 (1).java", &source.replace("연습", "p").replace("swea.p;", "swea.p; // 한글"), 7);
    test(&project, "next", "Main.java", source).expect(0, &["Java gets BOJ's allowance: 61 s"]);

    let others = r#"import java.io.*; class Main { public static void main(String[] a) {} }
        public class Kept { static String src = "7"; public static void main(String[] a) throws Exception {
            PrintStream file = new PrintStream(new FileOutputStream("output.txt")); System.setOut(file);
            BufferedReader reader = new BufferedReader(new StringReader(src));
            System.out.println("한글 " + (Integer.parseInt(reader.readLine()) + 1)); } }"#;
    test(&project, "next", "a.java", others).expect(0, &["line 3 redirects", "line 4 redirects"]);

    let endless =
        "class R { static int f(int n) { return f(n + 1) + 1; } public static void main(String[] a) { f(0); } }";
    test(&project, "deep", "R.java", endless)
        .expect(1, &["RE ", "StackOverflowError", "at R.f(R.java:1)", "out of stack"]);
    let greedy = "class G { public static void main(String[] a) { long[] all = new long[90_000_000]; } }";
    test(&project, "deep", "G.java", greedy).expect(1, &["MLE "]);
    test(&project, "next", "B.java", "class B {\n int x = ; }").expect(1, &["B.java:2", "does not compile"]);

    let function = r#"import java.util.*; class Solution {
        public List<String> solution(int[][] a, long b, double c, boolean d, String e, double[] f) {
            System.out.print("[]");
            return Arrays.asList("" + a[0][1 + a[1].length], "" + b, "" + (c + f[0]), d ? "yes" : "no", e);
        } }"#;
    test(&project, "call", "Lesson.java", function).expect(0, &["AC "]);
    let inner = function.replace("class Solution", "public class Outer { class Solution") + "}";
    test(&project, "call", "Outer.java", inner).expect(0, &["AC "]);
    let quitter = function.replace("\"[]\");", "\"[]\"); System.exit(0);");
    test(&project, "call", "Lesson.java", quitter).expect(1, &["RE ", "returned nothing"]);
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let project = project("python");
    project.write("내 풀이/heapq.py", "raise Exception('not the library')");
    project.write("내 풀이/helper.py", "ONE = 1");
    let source = "import heapq, helper, os, sys  # sys.stdin = open('a')\nsys.stdin = open('input.txt', 'r')\n\
                  if os.path.exists('x'):\n    sys.stdin = open('x')\n\
                  if __name__ == '__main__':\n    print('한글', int(input()) + helper.ONE)\n";
    accepts_as_kept(&project, "풀이 1.py", source, 2);
    test(&project, "next", "a.py", "print('한글', int(open(0).read()) + 1)").expect(0, &[]).without(&["warning"]);
    let beside = "import pathlib, sys\nhere = pathlib.Path(__file__).parent\nLOCAL = True\nif LOCAL:\n    \
                  sys.stdin = (here /\n 'input.txt').open()\nfile = open(file=here / 'output.txt', mode='w')\n\
                  sys.stdout = file\nprint('한글', int(input()) + 1)";
    test(&project, "next", "a.py", beside).expect(0, &["line 5 redirects", "line 8 redirects"]);
    let fast = "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\nsys.stdout = io.StringIO()\n\
                print('한글', int(input()) + 1)\nsys.__stdout__.write(sys.stdout.getvalue())";
    test(&project, "next", "a.py", fast).expect(0, &[]).without(&["warning"]);
    test(&project, "next", "a.py", "\n[][1]")
        .expect(1, &["RE ", "a.py\", line 2", "IndexError"])
        .without(&["launcher"]);

    let function = "def solution(a, b, c, d, e, f):\n    print(7)\n    \
                    return str(a[0][1]), str(b), str(c + f[0]), 'yes' if d is True else 'no', e\n\
                    if __name__ == '__main__':\n    input()\n    exit(1)\n";
    test(&project, "call", "a.py", function).expect(0, &["AC "]);
    test(&project, "call", "a.py", function.replace("print(7)", "exit(0)")).expect(1, &["RE ", "returned nothing"]);

    project.write_case("cases/one", "", "2");
    project.write("mine.py", "print(1)");
    let seen = watched(&project, &["mine.py"], &[("mine.py", "print(1 + 1)")]);
    assert_eq!(seen, ["0 of 1 case accepted", "1 of 1 case accepted"]);
}

#[test]
#[ignore = "needs Node"]
fn javascript() {
    let project = project("javascript");
    let source = "const fs = require('fs');\nconsole.log(`한글 ${Number(fs.readFileSync('./input.txt')) + 1}`);";
    accepts_as_kept(&project, "풀이 1.js", source, 2);
    let named = format!("const path = 'a.txt'; // '/dev/stdin'\n{}", source.replace("'./input.txt'", "path"));
    test(&project, "next", "a.js", named).expect(0, &["line 3 redirects"]);
    let module = source.replace("const fs = require('fs')", "import fs from 'fs'").replace("./input.txt", "/dev/stdin");
    test(&project, "next", "a.js", module).expect(0, &[]).without(&["redirects"]);
    test(&project, "deep", "a.js", "const f = () => f() + 1; f()").expect(1, &["RangeError", "out of stack"]);

    let function = "const solution = (a, b, c, d, e, f) => {\n console.log(7)\n \
                    return [`${a[0][1]}`, `${b}`, `${c + f[0]}`, d === true ? 'yes' : 'no', e] } // no line end";
    test(&project, "call", "a.js", function).expect(0, &["AC "]);
    test(&project, "call", "a.js", function.replace("console.log(7)", "null.x")).expect(1, &["RE ", "TypeError"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C and a C++ compiler"]
fn c_and_cpp() {
    let project = project("cpp");
    let source = "#include <stdio.h>\n#include \"one.h\"\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif\n\
                  freopen(\"input.txt\", \"r\", stdin);\nint n; scanf(\"%d\", &n); printf(\"한글 %d\\n\", n + ONE); }";
    project.write("내 풀이/one.h", "#define ONE 1");
    accepts_as_kept(&project, "풀이 1.c", source, 7);
    accepts_as_kept(&project, "풀이 1.cpp", source, 7);
    project.write("내 풀이/one.h", "#define ONE 2");
    test(&project, "next", "풀이 1.cpp", source).expect(1, &["WA "]);

    let mapped = "#include <cstdio>\n#include <cstdlib>\n#include <sys/mman.h>\nint main() { freopen(\"o.txt\", \"w\", stdout);\n\
                  printf(\"한글 %d\", atoi((char*)mmap(0, 3, PROT_READ, MAP_SHARED, 0, 0)) + 1); }";
    test(&project, "next", "a.cpp", mapped).expect(0, &["AC ", "line 4 redirects"]);
    let streams = "#include <fstream>\n#include <iostream>\nint main() {\n#if defined(LOCAL) || defined(DEBUG)\n\
                   freopen(\"a\", \"r\", stdin);\n#endif\nstd::ifstream in(\"input.txt\"); std::cin.rdbuf(in.rdbuf());\n\
                   int n; std::cin >> n; std::cout << \"한글 \" << n + 1; }";
    test(&project, "next", "a.cpp", streams).expect(0, &["line 7 redirects"]).without(&["line 5"]);
    let deep = "#include <cstdio>\nvolatile int sink;\nvoid down(int n) { if (n) down(n - 1); sink = n; }\n\
                int main() { down(1000000); puts(\"한글 42\"); }";
    test(&project, "next", "a.cpp", deep).expect(0, &["AC "]);
    test(&project, "deep", "a.cpp", deep).expect(1, &["RE ", "ran out of stack, of which it has 1 MB"]);
    test(&project, "deep", "a.cpp", "int main() { return *(volatile int*)8; }")
        .expect(1, &["SIGSEGV"])
        .without(&["stack"]);

    let function = r#"#include <bits/stdc++.h>
        using namespace std;
        vector<string> solution(vector<vector<int>> a, long long b, double c, bool d, string e, vector<double> f) {
            cout << 7;
            return {to_string(a[0][1]), to_string(b), to_string(c + f[0]).substr(0, 3), d ? "yes" : "no", e};
        }"#;
    test(&project, "call", "a.cpp", function).expect(0, &["AC "]);
    test(&project, "call", "a.cpp", function.replace("cout << 7", "exit(0)")).expect(1, &["RE ", "returned nothing"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C compiler"]
fn a_file_is_built_only_when_it_has_changed() {
    let folder = Folder::new("rebuilds");
    folder.write_case("cases/one", "", "");
    folder.stand_in("cc", &format!("[ $1 = --version ] || echo built >> '{}'; exec cc \"$@\"", folder.path("log")));
    for source in ["int main() {}", "int main() {}", "int main() { }"] {
        folder.write("a.c", source);
        let mut tool = folder.command(binary("judge"));
        tool.env("CC", folder.path("cc")).env("XDG_CACHE_HOME", folder.path("cache"));
        run(tool.args(["test", "a.c", "--cases", "cases"]), "").expect(0, &["AC "]);
    }
    assert_eq!(folder.read("log"), "built\nbuilt\n");
}

#[test]
#[ignore = "needs time, to build solutions"]
fn rust() {
    let project = project("rust");
    project.write("내 풀이/one.rs", "pub const ONE: u8 = 1;");
    let source =
        r#"mod one; fn main() { gridkit::run(|i, o| Ok(write!(o, "한글 {}", i.number::<u8>("n")? + one::ONE))) }"#;
    test(&project, "next", "풀이 1.rs", source).expect(0, &["AC "]);
    project.write("내 풀이/one.rs", "pub const ONE: u8 = 2;");
    test(&project, "next", "풀이 1.rs", source).expect(1, &["WA "]);

    let far = source.replace("mod one;", "#[path = \"lib/far.rs\"] mod one;");
    let cp949 = far.split("한글").map(str::as_bytes).collect::<Vec<_>>().join(CP949);
    for (one, status) in [(1, 0), (2, 1)] {
        project.write("내 풀이/lib/far.rs", format!("pub const ONE: u8 = {one};"));
        test(&project, "next", "a.rs", &far).expect(status, &["of 1 case"]);
        test(&project, "next", "b.rs", &cp949).expect(status, &["of 1 case"]);
    }
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn modules_may_be_cp949_too() {
    let folder = Folder::new("cp949-modules");
    folder.write_case("one", "", "한글");
    for (name, source, module, text) in [
        ("a.py", "import word\nprint(word.WORD)", "word.py", "WORD = '$'"),
        ("a.c", "#include <stdio.h>\n#include \"word.h\"\nint main() { puts(WORD); }", "word.h", "#define WORD \"$\""),
        ("a.rs", "mod word; fn main() { print!(\"{}\", word::WORD) }", "word.rs", "pub const WORD: &str = \"$\";"),
    ] {
        folder.write(name, source);
        folder.write(module, text.split('$').map(str::as_bytes).collect::<Vec<_>>().join(CP949));
        folder.judge(&["test", name, "--time-limit=60"]).expect(0, &["AC "]);
    }
    folder.judge(&["export", "a.rs", "--for", "rust"]).expect(0, &["한글"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_compiler_gets_its_install_command() {
    let folder = Folder::new("missing");
    folder.write_case("cases/one", "", "");
    // Like the Microsoft Store's, it is there and does not work.
    folder.stand_in("python3", "exit 49");
    for (name, package) in
        [("a.java", "default-jdk"), ("a.py", "python3"), ("a.js", "nodejs"), ("a.c", "g++"), ("a.cpp", "g++")]
    {
        folder.write(name, "");
        let mut tool = folder.command(binary("judge"));
        tool.env_clear().env("PATH", &folder.0).args(["test", name, "--cases", "cases"]);
        run(&mut tool, "").expect(1, &["was not found", &format!("sudo apt install {package}")]);
    }
}
