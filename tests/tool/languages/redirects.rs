//! Right programs, with the packages, redirects, headers and encodings that a seed picks. Each gets AC, a warning for just the lines
//! that its judge would fail, and an export that passes with the bare compiler.

use crate::common::{executable, run, utf16, Dice, Folder};
use std::collections::BTreeSet;

const ROUNDS: usize = 8;

/// In a program, `$0` stands for one choice of `slots[0]`, and so on. A line with `¡` is one that any judge fails, and
/// one with `¿` only SWEA. `$C` is the class that the judge wants.
struct Variants {
    extension: &'static str,
    comment: &'static str,
    judges: &'static [&'static str],
    program: &'static str,
    slots: &'static [&'static [&'static str]],
    /// The user's other files.
    beside: &'static [(&'static str, &'static str)],
    /// The commands that build and run `$C` with the extension.
    bare: &'static [&'static str],
}

fn try_all(variants: &Variants) {
    let project = Folder::project(&format!("redirects-{}", variants.extension));
    for judge in variants.judges {
        project.write(&format!("src/bin/{judge}.rs"), format!("//! - Judge: {judge}\n//! - Time limit: 30 s"));
        project.write_case(&format!("inputs/{judge}/one"), "41\r\n", "한글 42");
        project.write_case(&format!("inputs/{judge}/two"), "-1\n", "한글 0");
    }
    let users_files = [("input.txt", "7\n"), ("output.txt", "kept")];
    for (name, text) in users_files.iter().chain(variants.beside) {
        project.write(&format!("내 풀이/{name}"), text);
    }
    let mut dice = Dice(0x5eed);
    // Each slot goes through its choices in turn, so that all are tried, and the seed says which meet.
    let starts: Vec<_> = variants.slots.iter().map(|choices| dice.below(choices.len())).collect();
    let most = variants.slots.iter().map(|choices| choices.len()).max().unwrap();
    for round in 0..ROUNDS.max(most) {
        let judge = dice.pick(variants.judges);
        let class = if judge == "swea" { "Solution" } else { "Main" };
        let mut marked =
            format!("{} 한글 open(\"input.txt\")\n", variants.comment).repeat(dice.below(3)) + variants.program;
        for (slot, choices) in variants.slots.iter().enumerate() {
            marked = marked.replace(&format!("${slot}"), choices[(starts[slot] + round) % choices.len()]);
        }
        let folder = project.path("내 풀이").replace('\\', "/");
        let is_failed = |line: &str| line.contains('¡') || judge == "swea" && line.contains('¿');
        let failed: BTreeSet<_> =
            (1..).zip(marked.lines()).filter(|(_, line)| is_failed(line)).map(|(at, _)| at).collect();
        let text = marked.replace(['¡', '¿'], "").replace("$C", class).replace("$HERE", &folder);
        let bytes = match dice.below(3) {
            0 => text.clone().into_bytes(),
            1 => format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            _ => utf16(&text, u16::to_le_bytes),
        };
        let name = format!("BOJ_1_풀이 {round}.{}", variants.extension);
        let path = format!("내 풀이/{name}");
        project.write(&path, &bytes);
        println!("round {round}, for {judge}:\n{text}");

        let report = project.judge(&["test", judge, &path]).expect(0, &["2 of 2 cases accepted"]).stderr;
        let numbers = report.split("`export` mends line").nth(1).unwrap_or_default().split([' ', ',']);
        assert_eq!(numbers.filter_map(|word| word.parse().ok()).collect::<BTreeSet<usize>>(), failed, "{report}");
        assert_eq!(report.matches("warning").count(), usize::from(!failed.is_empty()), "{report}");

        let export = project.judge(&["export", judge, &path]).expect(0, &["Checked: 2 of 2"]);
        failed
            .iter()
            .for_each(|line| assert!(export.stderr.contains(&format!("line {line} now")), "{}", export.stderr));
        assert_eq!(export.stdout == text, failed.is_empty(), "{}", export.stdout);
        assert_eq!(export.stdout.matches("한글").count(), text.matches("한글").count());
        let empty = Folder::new(&format!("redirects-{}-bare", variants.extension));
        empty.write(&format!("{class}.{}", variants.extension), &export.stdout);
        let printed = variants.bare.iter().fold(String::new(), |_, command| {
            let words: Vec<_> = command
                .split(' ')
                .map(|word| word.replace("$C", class).replace("$EXE", &empty.path(&executable("a"))))
                .collect();
            run(empty.command(&words[0]).args(&words[1..]), "41\n").expect(0, &[]).stdout
        });
        assert_eq!(printed.trim_end(), "한글 42", "{}", export.stdout);

        assert!(std::fs::read(project.path(&path)).unwrap() == bytes);
        users_files.iter().for_each(|(name, text)| assert_eq!(project.read(&format!("내 풀이/{name}")), *text));
    }
}

#[test]
#[ignore = "needs Java"]
fn each_redirect_in_java_is_undone() {
    try_all(&Variants {
        extension: "java",
        comment: "//",
        judges: &["boj", "swea"],
        program: "$0\nimport java.io.*;\nimport java.util.*;\n$1\n    public static void main(String[] a) throws Exception {\n        \
                  $2\n        $3\n        out.println(\"한글 \" + (in.nextInt() + one()));\n        out.flush();\n    }\n}\n",
        slots: &[
            &["", "¡package swea.d3;", "¡package 연습; // 패키지"],
            &[
                "public class $C { static int one() { return 1; }",
                "¡public class Old_1 { static int one() { return new Old_1().size(\"Old_1\") - 4; } int size(String s) { return s.length(); }",
                "class $C { static class FileReader {} static int one() { new FileReader(); return 1; }",
                "¡public final class Old { static class $C {} static int one() { new $C(); return 1; }",
                "¡public class max { static int one() { int max = 1; max += 0; return Math.max(max, 0); }",
                "¡public class Other {}\nclass $C { static int one() { return 1; }",
            ],
            &[
                "Scanner in = new Scanner(System.in);",
                "¡System.setIn(new FileInputStream(\"$HERE/input.txt\"));\nScanner in = new Scanner(System.in);",
                "¡Scanner in = new Scanner(new File(\"input.txt\"));",
                "¿try { System.setIn(new FileInputStream(\"input.txt\")); } catch (FileNotFoundException e) {}\nScanner in = new Scanner(System.in);",
                "String sample = \"7\";\n¡Scanner in = new Scanner(new StringReader(sample));",
                "Scanner in;\n¡try { in = new Scanner(new FileInputStream(\"a\")); } catch (IOException e) { return; }",
                "¿if (a.length > 0) System.setIn(new FileInputStream(a[0]));\nScanner in = new Scanner(System.in);",
            ],
            &[
                "PrintStream out = System.out;",
                "¡PrintWriter out = new PrintWriter(\"$HERE/output.txt\");",
                "¡System.setOut(new PrintStream(new FileOutputStream(\"output.txt\")));\nPrintStream out = System.out;",
                "PrintWriter out = new PrintWriter(System.out);",
            ],
        ],
        beside: &[],
        bare: &["javac -encoding UTF-8 $C.java", "java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 $C"],
    });
}

const PYTHON: Variants = Variants {
    extension: "py",
    comment: "#",
    judges: &["boj"],
    program: "import sys\n$0\n$1\nprint('한글', int(read()) + 1, file=out, flush=True)\n",
    slots: &[
        &[
            "read = input",
            "¡sys.stdin = open('$HERE/input.txt')\nread = input",
            "DEBUG = 1\nif DEBUG:\n¡    sys.stdin = open('input.txt', 'r')\nread = input",
            "DEBUG = 0\nif DEBUG: sys.stdin = open('input.txt')\nread = input",
            "try:\n    read = open('input.txt').readline\nexcept FileNotFoundError:\n    read = input",
            "¡with open(file='input.txt') as file: read = file.read().strip",
            "import os\n¡sys.stdin = open(os.path.join(os.path.dirname(__file__),\n 'input.txt')); read = input",
            "read = open('/dev/stdin').read",
            "¡import io; sys.stdin = open('$HERE/input.txt'); read = input",
        ],
        &[
            "out = sys.stdout",
            "¡sys.stdout = open('output.txt', 'w')\nout = sys.stdout",
            "¡out = open('$HERE/output.txt', mode='w')",
            "out = sys.stdout\nimport pathlib; pathlib.Path(__file__).with_name('output.txt').write_text('log')",
            "out = sys.stdout\ntry:\n    import debug\nexcept ImportError:\n    pass",
        ],
    ],
    beside: &[("debug.py", "print('debugging')")],
    bare: &[if cfg!(windows) { "python -X utf8 $C.py" } else { "python3 -X utf8 $C.py" }],
};

#[test]
#[ignore = "needs Python"]
fn each_redirect_in_python_is_undone() {
    try_all(&PYTHON);
    try_all(&Variants {
        judges: &["swea"],
        program: "$0\ndef main():\n    $1\n    print('한글', int(input()) + 1)\nmain()\n",
        slots: &[
            &[
                "¿import sys",
                "¿import math, sys, os\n¿sys.stdin = open('input.txt')",
                "¿import sys; input = sys.stdin.readline",
            ],
            &["pass", "¿input = sys.stdin.readline", "¿if False: sys.stdin = open('a')", "# sys.stdin = open('a')"],
        ],
        ..PYTHON
    });
}

#[test]
#[ignore = "needs Node"]
fn each_redirect_in_javascript_is_undone() {
    try_all(&Variants {
        extension: "js",
        comment: "//",
        judges: &["boj"],
        program: "const fs = require('fs');\n$0\nconst answer = `한글 ${Number(stdin) + 1}`;\n$1\n",
        slots: &[
            &[
                "const stdin = fs.readFileSync(0, 'utf8');",
                "¡const stdin = fs.readFileSync('$HERE/input.txt', 'utf8');",
                "const stdin = fs.readFileSync(process.platform === 'linux' ? 0 : 'input.txt');",
                "const path = __dirname + '/input.txt'; // '/dev/stdin'\n¡const stdin = fs.readFileSync(path);",
                "const stdin = fs.readFileSync(fs.existsSync('input.txt') ? 'input.txt' : 0);",
            ],
            &[
                "console.log(answer);",
                "console.log(answer); fs.writeFileSync('log', '');",
                "¡require('fs').writeFileSync('$HERE/output.txt', answer);",
            ],
        ],
        beside: &[],
        bare: &["node $C.js"],
    });
}

const C: Variants = Variants {
    extension: "c",
    comment: "//",
    judges: &["boj", "swea"],
    program: "#include <stdio.h>\n$0\nint main() {\n    int n = 0;\n    $1\n    $2\n}\n",
    slots: &[
        &["#define ONE 1", "¡#include \"lib/one.h\"", "#ifdef LOCAL\n#include \"lib/one.h\"\n#endif\n#define ONE 1"],
        &[
            "scanf(\"%d\", &n);",
            "¡freopen(\"$HERE/input.txt\", \"r\", stdin);\nscanf(\"%d\", &n);",
            "#ifndef ONLINE_JUDGE\n¿freopen(\"input.txt\", \"r\", stdin);\n#endif\nscanf(\"%d\", &n);",
            "¡FILE* in = fopen(\"input.txt\", \"r\");\nfscanf(in, \"%d\", &n);",
            "¡if (!freopen(\"input.txt\", \"r\", stdin)) return 1;\nscanf(\"%d\", &n);",
        ],
        &[
            "printf(\"한글 %d\", n + ONE);",
            "¡freopen(\"$HERE/output.txt\", \"w\", stdout);\nprintf(\"한글 %d\", n + ONE);",
        ],
    ],
    beside: &[
        ("lib/one.h", "#pragma once\n#include \"lib/value.h\"\n#include \"value.h\"\n#define ONE one\n"),
        ("lib/value.h", "#pragma once\nint one = 1;"),
    ],
    bare: &["gcc -DONLINE_JUDGE $C.c -o a", "$EXE"],
};

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn each_redirect_in_c_and_cpp_is_undone() {
    try_all(&C);
    try_all(&Variants {
        extension: "cpp",
        program: "#include <fstream>\n#include <iostream>\nusing namespace std;\nint main() {\n    int n = 0;\n    $0\n    $1\n}\n",
        slots: &[
            &[
                "cin >> n;",
                "¡ifstream in; in.open(\"input.txt\"); if (in.is_open()) in >> n; in.close();",
                "¡std::ifstream cin(\"$HERE/input.txt\");\ncin >> n;",
                "¡ifstream in{\"input.txt\"};\ncin.rdbuf(in.rdbuf()); cin >> n;",
            ],
            &["cout << \"한글 \" << n + 1;", "¡ofstream out(\"$HERE/output.txt\");\nout << \"한글 \" << n + 1;"],
        ],
        bare: &["g++ -std=c++14 $C.cpp -o a", "$EXE"],
        ..C
    });
}

#[test]
#[ignore = "needs time, to build solutions"]
fn each_redirect_in_rust_is_undone() {
    try_all(&Variants {
        extension: "rs",
        comment: "//",
        judges: &["boj"],
        program: "use std::io::*;\n$0\nfn solution<'a>(text: &'a str) -> i32 { text.trim().parse::<i32>().unwrap() + one::ONE }\n\
                  const WORD: &'static str = \"한글\"; fn main() {\n$1\n$2\nwrite!(out, \"{WORD} {}\", solution(&text)).unwrap(); }\n",
        slots: &[
            &["mod one { pub const ONE: i32 = 1; }", "¡mod one;"],
            &[
                "let text = read_to_string(stdin()).unwrap();",
                "¡let text = std::fs::read_to_string(\"$HERE/input.txt\").unwrap();",
                "let text = std::fs::read_to_string(\"input.txt\").or_else(|_| read_to_string(stdin())).unwrap();",
                "¡let text = gridkit::Input::new(read_to_string(stdin()).unwrap()).line(\"n\").unwrap();",
                "¡let text = read_to_string(std::fs::File::open(\"input.txt\").unwrap()).unwrap();",
            ],
            &["let mut out = stdout();", "let mut out = stdout();", "¡let mut out = std::fs::File::create(\"$HERE/output.txt\").unwrap();"],
        ],
        beside: &[("one.rs", "pub const ONE: i32 = 1;")],
        bare: &["rustc --edition=2021 $C.rs -o $EXE", "$EXE"],
    });
}
