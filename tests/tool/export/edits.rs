//! An edit keeps a program the same on every input, or it is not made.

use crate::common::{binary, run, Folder, Outcome};

fn folder(name: &str, input: &str, output: &str) -> Folder {
    let folder = Folder::new(name);
    folder.write_case("one", input, output);
    folder
}

fn export(folder: &Folder, judge: &str, name: &str, source: &str) -> Outcome {
    folder.write(name, source);
    folder.judge(&["export", name, "--for", judge])
}

#[test]
#[ignore = "needs Python"]
fn only_the_path_of_a_redirect_is_changed() {
    let folder = folder("strings", "1", "/../ /tmp ~/a");
    let source = "def tidyPath(s): return s\nopen('log', 'w')\ninput()\nprint(tidyPath('/../'), '/tmp', '~/a')";
    assert_eq!(export(&folder, "boj", "a.py", source).expect(0, &["needs no change"]).stdout, source);
}

#[test]
#[ignore = "needs Python"]
fn readline_keeps_its_line_end_and_its_end_of_input() {
    let folder = folder("readline", "ab\n", "['ab\\n', '', '']");
    for source in [
        "'A docstring.'\nimport sys; input = sys.stdin.readline\ndef f():\n    input = sys.stdin.readline\n    return input()\nprint([f(), input(), f()])",
        "from sys import stdin\nread_line = lambda: stdin.readline()\nprint([read_line() for _ in 'abc'])",
    ] {
        let paste = export(&folder, "swea", "a.py", source).expect(0, &["Checked: 1 of 1"]).stdout;
        assert!(!paste.contains("sys") && paste.starts_with(if source.starts_with('\'') { "'A" } else { "def" }), "{paste}");
    }
    // The paste cannot see that the last line has no end, and so nor does `test`.
    folder.write("one.in", "ab");
    export(&folder, "swea", "a.py", "import sys\nprint([sys.stdin.readline() for _ in 'abc'])").expect(0, &[]);
    folder.judge(&["test", "a.py", "--for=swea"]).expect(0, &["AC "]);
    export(&folder, "swea", "a.py", "import sys\nprint([sys.stdin.readline(3), '', ''])")
        .expect(1, &["line 2 uses `sys.stdin`"]);
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn a_file_that_is_not_the_answer_never_becomes_standard_output() {
    let folder = folder("logs", "1", "2");
    let cpp = |head: &str| {
        format!("#include <fstream>\n#include <iostream>\n{head}\nint main() {{ int n; std::cin >> n; if (n > 9) notes << n; out << n + 1; }}")
    };
    let logging = cpp("std::ofstream notes(\"debug.txt\"); auto& out = std::cout;");
    export(&folder, "swea", "a.cpp", &logging).expect(1, &["line 3 uses `ofstream`"]);
    assert_eq!(export(&folder, "boj", "a.cpp", &logging).expect(0, &[]).stdout, logging);
    for head in [
        "std::ofstream notes(\"debug.txt\"); std::ofstream out(\"o.txt\");",
        "std::ofstream out(\"o.txt\"); std::ofstream notes(\"debug.txt\");",
    ] {
        export(&folder, "boj", "a.cpp", &cpp(head)).expect(0, &["notes(\"debug.txt\")", "out = std::cout"]);
        export(&folder, "boj", "a.cpp", &cpp(head).replace("n > 9", "n")).expect(1, &["either may be the answer"]);
    }
    let unmade = "log = open('logs/debug.txt', 'w')\nn = int(input())\nif n > 9: print(n, file=log)\nprint(n + 1)";
    export(&folder, "boj", "a.py", unmade).expect(1, &["line 1 writes a file that a judge cannot make"]);
    let any = "def w(name): open(name, 'a').write('2')\nif int(input()) > 9: w('log')\nw('out')";
    export(&folder, "boj", "a.py", any).expect(1, &["line 1 may write any file"]);
    folder.write("notes.txt", "kept");
    let named = format!("PATH = {:?}\nopen(PATH, 'w')\nprint(int(input()) + 1)", folder.path("notes.txt"));
    export(&folder, "boj", "a.py", &named).expect(1, &["line 2 writes a file"]);
    assert_eq!(folder.read("notes.txt"), "kept");
    let branches = "n = int(input())\nif n > 9: open('o', 'w').write('0')\nelse: open('o', 'w').write('2')";
    assert_eq!(export(&folder, "boj", "a.py", branches).expect(0, &[]).stdout.matches("open(1").count(), 2);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_header_is_put_in_wherever_the_compiler_would_read_it() {
    let folder = folder("headers", "", "3");
    folder.write("once.h", "#pragma once\nint one = 1;");
    folder.write("guarded.h", "#ifndef G\n#define G\n#include \"once.h\"\nint two = 2;\n#endif");
    folder.write("each.h", "#ifndef UNSET\n#endif\n+ 1");
    folder.write("far/lib/three.h", "int three = 3;");
    let main =
        |head: &str, value: &str| format!("#include <cstdio>\n{head}\nint main() {{ printf(\"%d\", {value}); }}");
    for (head, value) in [
        ("#ifdef NO\n#include \"guarded.h\"\n#endif\n#include \"once.h\"\n#include \"guarded.h\"", "one + two"),
        ("#ifndef NO\n#include \"once.h\"\n#endif\n#include \"guarded.h\"\n#include \"guarded.h\"", "one + two"),
        ("int sum = 1\n#include \"each.h\"\n#include \"each.h\"\n;", "sum"),
        ("#include \"lib/three.h\"", "three"),
        ("#include <lib/three.h>", "three"),
    ] {
        folder.write("a.cpp", main(head, value));
        let mut tool = folder.command(binary("judge"));
        let paste =
            run(tool.env("CPLUS_INCLUDE_PATH", "far").args(["export", "a.cpp", "--for=boj"]), "").expect(0, &[]).stdout;
        assert_eq!(paste.matches("#include").count(), 1, "{paste}");
    }
}

#[test]
fn a_paste_has_just_what_its_judge_starts() {
    let folder = Folder::new("starts");
    let export = |judge, name: &str, source: &str| {
        folder.write(name, source);
        folder.judge(&["export", name, "--for", judge, "--no-check"])
    };
    export("boj", "A.java", "class Main {}").expect(1, &["it has no `main`"]);
    export("boj", "a.c", "int f() { return 0; }").expect(1, &["it has no `main`"]);
    export("boj", "a.py", "# nothing yet\n").expect(1, &["it has no code"]);
    let function = "int solution(int a) { return a; }\n";
    let with_main = format!("{function}int main() {{ if (1) {{ solution(1); }} }}");
    assert_eq!(export("programmers", "a.cpp", &with_main).expect(0, &["line 2 now has no `main`"]).stdout, function);
    let by_stream = "class Solution { public static void main(String[] a) throws Exception {\njava.io.File f = new java.io.File(\"a\"); } }";
    export("swea", "A.java", by_stream).expect(1, &["line 2 uses `File`"]);
}
