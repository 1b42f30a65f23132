//! A verdict is the judge's, whatever the versions and the settings on this machine.

use super::table::{java, project};
use crate::common::{binary, run, Folder, Outcome};
use std::env;

fn folder(name: &str) -> Folder {
    let folder = Folder::new(name);
    folder.write_case("one", "", "3");
    folder
}

fn with(folder: &Folder, variable: (&str, &str), arguments: &[&str], source: &str) -> Outcome {
    folder.write(arguments[1], source);
    run(folder.command(binary("judge")).env(variable.0, variable.1).args(arguments), "")
}

#[test]
#[ignore = "needs Python 3.14, which NEWEST_PYTHON names"]
fn python_that_is_newer_than_the_judges_is_refused() {
    let (folder, python) = (folder("newer-python"), env::var("NEWEST_PYTHON").expect("NEWEST_PYTHON"));
    let export = |judge, line: &str| {
        with(&folder, ("PYTHON", &python), &["export", "a.py", "--for", judge], &format!("print(3)\n{line}"))
    };
    for (judge, line, name) in [
        ("swea", r#"f"{"a"}""#, "an f-string"),
        ("swea", r#"f"{'\n'.join([])}""#, "an f-string"),
        ("boj", "def f(a: List[int]): pass", "`List` before"),
        ("boj", "class Node:\n  def f(self) -> Node: pass", "`Node` before"),
        ("swea", "from itertools import *; pairwise([])", "`itertools.pairwise`"),
        ("swea", "(1).bit_count()", "`bit_count`"),
        ("swea", "import bisect as b; b.bisect_left([], 1, key=abs)", "`bisect.bisect_left` with"),
        ("swea", "def f(a: int | None): pass", "`|` of types"),
        ("swea", "{(1,): 2}[*[1]]", "`*` in an index"),
        ("swea", "(1).to_bytes()", "no `byteorder`"),
        ("swea", "from collections import Counter; a = Counter(); a <= Counter()", "of counters"),
        ("swea", "from dataclasses import *; dataclass(slots=True)", "`dataclasses.dataclass` with"),
        ("swea", "(8).is_integer()", "`is_integer` of"),
        ("programmers", "from itertools import batched", "`itertools.batched`"),
        ("boj", "frozendict()", "`frozendict`"),
    ] {
        export(judge, line).expect(1, &["is not Python 3.", name, "nothing was exported"]);
    }
    let older = "try: from itertools import pairwise\nexcept ImportError: pairwise = 0\nfrom math import *\nfrom typing import List\ndef lcm(a: List[int]): b: list[Later] = 1\nlcm([])\n\
                 list = [1]; list[0]; f'''{'a'} {f\"{1}\"}\\n'''; f'{1:\\n>3}'";
    export("swea", older).expect(0, &["was Python 3.14, and the judge has PyPy 7.3.9", "pypy3.9=7.3.9"]);
    export("swea", "from collections import *; Counter() | Counter(); 1.0.is_integer()").expect(0, &[]);
    export("programmers", "import math; math.lcm(1, 2); math.gcd(*(4, 6)); (1).bit_count()").expect(0, &["not known"]);
    export(
        "boj",
        "try: pass\nexcept OSError as sentinel: print(sentinel)\nmatch {}:\n  case {**frozendict}: frozendict",
    )
    .expect(0, &[]);
    export("programmers", "str(10 ** 5000)").expect(1, &["RE "]);
    export("swea", "class T:\n  def total(self): self.total = 0\nx = 5; x /= 2; x.is_integer()").expect(0, &[]);
    export("boj", "def first[T](items: list[T]) -> T: pass").expect(0, &[]);
    export("swea", "str(10 ** 5000)").expect(0, &[]);
    export("boj", "str(10 ** 5000)").expect(1, &["RE "]);
}

#[test]
#[ignore = "needs Python with pip, which NEWEST_PYTHON names"]
fn a_package_that_is_installed_here_is_not_on_boj_or_swea() {
    let (folder, python) = (folder("packages"), env::var("NEWEST_PYTHON").expect("NEWEST_PYTHON"));
    let tool = |command, judge, source| with(&folder, ("PYTHON", &python), &[command, "a.py", "--for", judge], source);
    for source in ["print(3)\nimport pip", "if __name__ == '__main__':\n    from pip import __version__\nprint(3)"] {
        for judge in ["boj", "swea"] {
            tool("test", judge, source).expect(0, &["AC ", "would not accept", "line 2", "no module `pip`"]);
            tool("export", judge, source).expect(1, &["line 2", "no module `pip`", "nothing was exported"]);
        }
        tool("export", "atcoder", source).expect(0, &["Checked"]);
    }
    tool("export", "boj", "try: import pip\nexcept ImportError: print(3)").expect(0, &["Checked"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python, and PyPy 3.9, which PYPY names"]
fn the_judges_python_is_used_where_it_is_installed() {
    let folder = folder("exact-python");
    folder.stand_in("tools/pypy3.9", &format!("exec '{}' \"$@\"", env::var("PYPY").expect("PYPY")));
    let path = format!("{}:{}", folder.path("tools"), env::var("PATH").unwrap());
    with(&folder, ("PATH", &path), &["export", "a.py", "--for=swea"], "print(3)")
        .expect(0, &["Checked"])
        .without(&["This was"]);
    with(&folder, ("PYTHON", &folder.path("tools/pypy3.9")), &["export", "a.py", "--for=boj"], "print(3)")
        .expect(0, &["pick PyPy3"]);
}

#[test]
#[ignore = "needs Node"]
fn node_runs_as_on_a_judge() {
    let folder = folder("node");
    let test = |judge, source: &str| with(&folder, ("FORCE_COLOR", "1"), &["test", "a.js", "--for", judge], source);
    let deep = "const f = (n) => (n ? f(n - 1) : 3); console.log(f(50000))";
    test("boj", deep).expect(0, &["AC "]);
    test("atcoder", deep).expect(0, &["AC "]);
    test("programmers", deep).expect(1, &["RE ", "ran out of stack"]);
    folder.write("one.out", "3\n".repeat(200_000));
    test("boj", "console.log('3\\n'.repeat(200000)); process.exit()").expect(0, &["AC "]);
    folder.judge(&["export", "a.js", "--for=boj"]).expect(0, &["This was Node "]);
}

#[test]
#[ignore = "needs a C compiler that is GCC 14 or later, which NEWEST_CC names"]
fn c_that_the_judges_only_warn_of_builds() {
    let source = "#include <stdio.h>\nf() { return; }\nmain() { printf(\"%d\", (int)strlen(\"abc\")); }";
    with(&folder("old-c"), ("CC", &env::var("NEWEST_CC").expect("NEWEST_CC")), &["test", "a.c", "--for=boj"], source)
        .expect(0, &["AC "]);
}

#[test]
#[ignore = "needs Java"]
fn java_runs_as_on_codeforces() {
    let folder = folder("codeforces");
    let test = |body: &str| {
        folder.write("Main.java", java(body));
        folder.judge(&["test", "Main.java", "--for=codeforces", "--time-limit=60"])
    };
    test("if (Boolean.getBoolean(\"ONLINE_JUDGE\")) System.out.println(down(300000));").expect(0, &[]);
    test("System.out.println(down(6000000));").expect(1, &["RE ", "of which it has 64 MB"]);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_crate_that_is_not_built_gets_a_line_that_says_so() {
    let folder = folder("crates");
    folder.write("a.rs", "use proconio::input;\nfn main() {}");
    folder.judge(&["test", "a.rs"]).expect(1, &["unresolved import", "Other crates are not built"]);

    let advice = folder.judge(&["export", "a.rs", "--for=boj"]).expect(1, &["as a module"]).without(&["--run"]).stderr;
    let module = advice.split('`').find(|code| code.starts_with("#[path")).unwrap();
    folder.write("src/lib.rs", "pub fn answer() -> i32 { 3 }");
    folder.write("src/bin/a.rs", format!("{module}\nfn main() {{ print!(\"{{}}\", mine::answer()) }}"));
    folder.judge(&["export", "src/bin/a.rs", "--for=boj", "--cases=."]).expect(0, &["Checked: 1 of 1", "fn answer"]);
}

#[test]
#[ignore = "needs g++ 11 or later"]
fn cpp23_builds_where_a_judge_offers_it() {
    let source = "#include <iostream>\nint main() { std::cout << 2 + std::string(\"a\").contains('a'); }";
    with(&folder("cpp23"), ("CXX", "g++"), &["export", "a.cpp", "--for=atcoder"], source)
        .expect(0, &["pick the version of -std=gnu++2b"]);
}

#[test]
#[ignore = "needs Clang with libc++, which LIBCXX names"]
fn cold_gnu_names_build_with_apples_library() {
    let source =
        "#include <algorithm>\n#include <cstdio>\nint main() { printf(\"%d\", std::__gcd(4, 6) + std::__lg(2)); }";
    with(&folder("libcxx"), ("CXX", &env::var("LIBCXX").expect("LIBCXX")), &["test", "a.cpp"], source)
        .expect(0, &["AC "]);
}

#[test]
#[cfg(unix)]
fn a_toolchain_file_beside_a_solution_names_its_compiler() {
    let folder = folder("pinned");
    // Like rustup, this one looks in the current folder.
    folder.stand_in(
        "tools/rustc",
        &format!("test -f rust-toolchain.toml && test -z \"$RUSTUP_TOOLCHAIN\" && echo '{}'", folder.path("old")),
    );
    folder.stand_in("old/bin/rustc", "test \"$1\" = -vV || ! echo 'the pinned one'");
    folder.write("mine/rust-toolchain.toml", "");
    with(&folder, ("PATH", &folder.path("tools")), &["test", "mine/a.rs", "--cases=."], "fn main() {}")
        .expect(1, &["the pinned one"]);
    with(&folder, ("RUSTC", "old/bin/rustc"), &["test", "a.rs"], "fn main() {}").expect(1, &["the pinned one"]);
}

#[test]
#[ignore = "needs Python"]
fn a_search_path_may_be_relative() {
    let folder = folder("search-path");
    folder.write("lib/mine.py", "print(3)");
    with(&folder, ("PYTHONPATH", "lib"), &["test", "a.py"], "import mine").expect(0, &["AC "]);
    folder.write("heapq.py", "");
    with(&folder, ("PYTHONPATH", ""), &["test", "a.py"], "from heapq import heappop; print(3)").expect(0, &["AC "]);
}

#[test]
#[ignore = "needs Python"]
fn a_stress_run_that_compared_nothing_is_an_error() {
    let folder = folder("unread");
    folder.write("a.gen.py", "import sys\nprint(sys.argv[1] if int(sys.argv[1]) % 2 else '')");
    for (source, status, phrase) in
        [("print(3)", 1, "no program read"), ("open(0).read(); print(3)", 0, "no difference")]
    {
        folder.write("a.brute.py", source);
        folder.write("a.py", source);
        folder.judge(&["stress", "a.py", "--rounds=3"]).expect(status, &[phrase]);
    }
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
    project.write("large.py", "kept = b'a' * (500 << 20)\nprint(3)");
    test("boj", "large.py", &pypy).expect(1, &["limit of 384 MB", "2 x 128 MB + 128 MB"]);
    project.write("nursery.py", "import os\nprint(3 if os.environ['PYPY_GC_NURSERY'] == '4MB' else 4)");
    test("boj", "nursery.py", &pypy).expect(0, &[]);
    test("swea", "newer.py", "").expect(0, &["line 1 is not Python 3.9"]);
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

#[test]
#[cfg(unix)]
#[ignore = "needs a C compiler"]
fn a_compiler_may_be_found_by_a_relative_path() {
    let (folder, source) = (folder("relative-tools"), "#include <stdio.h>\nint main() { printf(\"%d\", THREE); }");
    let path = env::var("PATH").unwrap();
    folder.stand_in("tools/gcc", &format!("PATH='{path}' exec cc -DTHREE=3 \"$@\""));
    with(&folder, ("PATH", &format!("tools:{path}")), &["test", "a.c"], source).expect(0, &["AC "]);
    with(&folder, ("CC", "tools/gcc -O1"), &["test", "a.c"], source).expect(0, &["AC "]);
}
