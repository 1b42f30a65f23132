//! A file where it lies: its judge, its cases, and its export when there are none.

use crate::commands::own_folder::outside;
use crate::common::{binary, run, Folder};
use std::collections::BTreeSet;

const SUM: &str = "import sys\nsys.stdin = open('$')\nprint(sum(map(int, input().split())))\n";

fn with_files(name: &str, files: &[(&str, &str)]) -> Folder {
    let folder = outside(name);
    files.iter().for_each(|(name, text)| folder.write(name, text));
    folder
}

#[test]
fn the_judge_comes_from_the_option_the_header_a_link_or_the_path() {
    let folder = outside("which-judge");
    let link = "# https://www.acmicpc.net/problem/1000\n";
    for (path, comment, option, line) in [
        ("swea/a.py", "# - Judge: BOJ\n", &["--for=atcoder"][..], "AtCoder, from --for"),
        ("swea/a.py", &format!("# - Judge: PGS\n{link}")[..], &[], "Programmers, from the header"),
        ("swea/a.py", "# - Judge: Jungol\n", &[], "one whose rules are not known, from the header"),
        ("swea/a.py", link, &[], "BOJ, from a link in a comment"),
        ("swea/a.py", "\"\"\"\nboj.kr/1000\n\"\"\"\n", &[], "BOJ, from a link"),
        ("swea/a.py", "site = 'https://www.acmicpc.net/'\n", &[], "SWEA, from 'swea' in the path"),
        ("swea/a.py", &format!("{link}# https://atcoder.jp\n"), &[], "SWEA, from 'swea'"),
        ("swea/Bj1000.py", "", &[], "BOJ, from 'Bj1000.py'"),
        ("atcoder/pG.py", "", &[], "AtCoder, from"),
        ("boj/SWExpertAcademy/objects.py", "", &[], "SWEA, from"),
        ("swea/BOJGold/OBJ1/a.py", "", &[], "BOJ, from 'BOJGold'"),
        ("SweaD3/백준호/a.py", "", &[], "SWEA, from"),
        ("SW Experts/a.py", "", &[], "SWEA, from"),
        ("SWExperts_Problems/a.py", "", &[], "SWEA, from"),
        ("sw-expert/a.py", "", &[], "SWEA, from"),
        ("swea/[백준]1000.py", "", &[], "BOJ, from"),
        ("swea/\u{1107}\u{1162}\u{11a8}\u{110c}\u{116e}\u{11ab}/a.py", "", &[], "BOJ, from"),
    ] {
        folder.write(path, format!("{comment}print(1)"));
        folder.judge(&[&["export", path, "--no-check"], option].concat()).expect(0, &[&format!("Judge: {line}")]);
    }
    for path in ["a.py", "rust/cpp/a.py", "swea/boj-swea/a.py"] {
        folder.write(path, "print(1)");
        assert_eq!(folder.judge(&["export", path, "--no-check"]).expect(2, &["add --for boj"]).stdout, "");
    }
}

#[test]
fn a_judge_from_the_path_must_fit_the_code() {
    let folder = outside("misfit");
    let java = "class B { public static void main(String[] a) { new java.util.Scanner(System.in); } }";
    for (path, source, fits) in [
        ("programmers/B.java", java, false),
        ("programmers/a.py", "def solution(): print(input())\nsolution()", false),
        ("boj/a.py", "def solution(k): return k\nprint(solution(1))", false),
        ("boj/a.py", "def solution(input): return input", false),
        ("swea/a.cpp", "int solution(int k) { return k; }", false),
        ("boj/a.rs", "fn solution(k: i32) -> i32 { k }\nfn main() { gridkit::run_function(solution) }", false),
        ("boj/a.py", "def solution(k): return k\nprint(solution(input()))", true),
        ("programmers/a.py", "def solution(k): return k", true),
        ("programmers/a.py", "def solution(k): return k\nprint(solution(1))", true),
        ("programmers/a.py", "def solution(k): return k\nprint(solution(input()))", false),
        ("programmers/a.cpp", "int solution(int k) { return k; } int main() { return solution(getchar()); }", false),
    ] {
        folder.write(path, source);
        let outcome = folder.judge(&["export", path, "--no-check"]);
        outcome.expect(if fits { 0 } else { 2 }, if fits { &["in the path"] } else { &["but the code", "add --for"] });
    }
}

#[test]
#[ignore = "needs Python"]
fn a_files_cases_are_those_that_it_names() {
    let (input, other) = (("input.txt", "1 2"), [("x_input.txt", "x"), ("x_output.txt", "x"), ("src/b.py", "")]);
    for (path, files, status, phrase) in [
        ("in/a.txt", &[("src/in/a.txt", "1 2"), ("src/in/a.ans", "3")][..], 0, "a.txt', which its redirect names"),
        (r"in\\input.txt", &[(".git", ""), ("in/input.txt", "1 2"), ("in/output.txt", "3")], 0, "1 of 1"),
        ("input.txt", &[(".project", ""), input, ("output.txt", "4")], 1, "WA "),
        ("input.txt", &[(".project", ""), input], 1, "output.txt: missing; input.txt needs"),
        ("input.txt", &[input, ("output.txt", "3")], 1, "no cases"),
        ("1.in", &[("src/1.in", "1 2"), ("src/1.out", "3"), ("src/2.in", "x"), ("src/2.out", "")], 0, "1 left out"),
        ("input.txt", &[("src/Input.txt", "1 2"), ("src/OUTPUT.txt", "3")], 0, "1 of 1 case accepted\n"),
    ] {
        let folder = with_files("named", &[files, &other, &[("src/a.py", &SUM.replace('$', path))]].concat());
        folder.judge(&["test", "src/a.py"]).expect(status, &[phrase]).without(&["x_input"]);
    }
    let folder = with_files("named", &[input, ("a.py", &SUM.replace('$', "input.txt"))]);
    for (piped, printed) in [("", "3"), ("4 5", "9")] {
        let outcome = run(folder.command(binary("judge")).args(["run", "a.py"]), piped).expect(0, &[]);
        assert_eq!((outcome.stdout.trim(), outcome.stderr.contains("Input: input.txt")), (printed, piped.is_empty()));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_case_beside_a_file_must_be_shown_to_be_its_own() {
    for (own, other, inputs, counted) in [
        // The folder holds one problem.
        ("a.py", "A.cpp", "1.in input.txt", "1 input"),
        ("a.py", "a_slow.py", "input.txt", "input"),
        ("a_fast.py", "a.py", "a.in input.txt", "a input"),
        ("a.py", "gen.py", "gen1.in input.txt", "gen1 input"),
        ("a.py", "a.brute.c", "1.in", "1"),
        ("a.py", "mine.py", "1.in", "1"),
        ("solution.py", "Main.java", "input.txt", "input"),
        ("1000.py", "boj1000.cpp", "boj1000.in input.txt", "boj1000 input"),
        ("boj1000.py", "1000.py", "1000.in", "1000"),
        ("solution.py", "sol.py", "sol.in", "sol"),
        ("a.py", "make.py", "1.in", "1"),
        ("1260_bfs.py", "1260_dfs.py", "input.txt", "input"),
        // It holds another.
        ("a.py", "Main.java", "1.in input.txt", ""),
        ("a.py", "big.py", "big.in small.in", ""),
        ("1873.py", "1954.py", "input.txt input(1).txt sample_input_1873.txt", "sample_input_1873"),
        ("p1.py", "p2.py", "p1.in p2.in P1_2.in input_p2.txt p10.in", "p1 P1_2"),
        ("1.py", "2.py", "1.in 2.in 1_2.in 2_1.in input(1).txt", "1 1_2"),
        ("a.py", "a2.py", "a1.in a2.in input_a2.txt a2_in1.txt", "a1"),
        ("별 2.py", "별.py", "별.in 별_2.in", "별_2"),
        ("a_slow.py", "b.py", "a.in b.in", "a"),
        ("boj1000.py", "Main_1001.java", "1000.in 1000-2.in 1001.in", "1000 1000-2"),
        ("cf1850A.py", "1850B.py", "1850a.in 1850b.in 1850_1.in input.txt", "1850a"),
        ("0814_maze.py", "0814_stack.py", "input.txt", ""),
        ("1014_maze.py", "1014_stack.py", "1014_stack_input.txt", ""),
        ("12100_2048.py", "2048.py", "2048_1.in", ""),
        ("boj_01000.py", "boj_01001.py", "01000.in 01001.in", "01000"),
        ("swea_1873_d3.py", "b.py", "1873.in", "1873"),
        ("0814_1000.py", "0814_10998.py", "1.in 1000.in", "1000"),
        ("3_2_double.py", "3_1_add.py", "input_3_add.txt", ""),
    ] {
        let folder = with_files("beside", &[(own, "# - Judge: BOJ\ndef unused(): import mine"), (other, "")]);
        folder.write_case(&format!("inputs/{}/own", own.trim_end_matches(".py")), "", "");
        inputs
            .split(' ')
            .flat_map(|name| [name.into(), name.replace("in", "out")])
            .for_each(|it| folder.write(&it, ""));
        let outcome = folder.judge(&["test", own]).expect(0, &["/own\n"]);
        let judged: Vec<_> = outcome.stdout.lines().skip(1).filter_map(|line| Some(line.split_once('/')?.1)).collect();
        assert_eq!(BTreeSet::from_iter(judged.clone()), counted.split_whitespace().collect(), "{own} beside {other}");
        let left_out = inputs.split(' ').count() - judged.len();
        assert_eq!(outcome.stderr.contains("Left out"), left_out > 0);
        assert_eq!(outcome.stdout.ends_with(&format!("accepted, {left_out} left out\n")), left_out > 0);
    }
}

#[test]
#[ignore = "needs Python"]
fn half_a_case_beside_a_file_stops_nothing() {
    let files = [("a.py", "print(int(input()))"), ("big.in", "1"), ("b_out.txt", "1")];
    let folder = with_files("halves", &files);
    folder.write_case("inputs/a/Sample1", "1", "1");
    folder.judge(&["test", "a.py"]).expect(0, &["big.in is not judged", "b_out.txt is not", "accepted, 1 left out"]);
    folder.judge(&["export", "a.py", "--for=boj"]).expect(0, &["accepted. 1 case left out."]);
    folder.write_case("1", "1", "1");
    folder.judge(&["test", "a.py", "--cases=."]).expect(0, &["1 of 1 case accepted, 1 left out"]);
    folder.write("b.py", "");
    folder.judge(&["test", "a.py", "--case=sample1"]).expect(0, &["1 of 1"]).without(&["warning"]);
    folder.write("inputs/a/2.in", "x");
    folder.judge(&["test", "a.py"]).expect(1, &["2.out: missing"]);
    folder.write("inputs/a/2.out", "x");
    folder.judge(&["export", "a.py", "--for=boj"]).expect(1, &["a.py\", line 1"]).without(&["export.py"]);
}

#[test]
#[ignore = "needs Python"]
fn headers_tell_two_problems_with_like_names_apart() {
    let files = [("star.py", "# - Judge: BOJ 2438\nprint(1)"), ("star_fast.py", "# - Judge: BOJ 2439\nprint(2)")];
    let folder = with_files("like-names", &files);
    folder.write_case("2438", "", "1");
    folder.write_case("2439", "", "2");
    for (name, _) in files {
        folder.judge(&["test", name]).expect(0, &["1 of 1 case accepted, 1 left out"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn neither_a_program_nor_the_solutions_own_output_is_expected() {
    let folder = with_files("not-expected", &[("a.py", &SUM.replace('$', "a.txt")), ("a.txt", "1 2")]);
    for program in [&b"\x7fELF\x02\x01\x01\0"[..], b"MZ\x90\0", b"\xcf\xfa\xed\xfe\x0c\0"] {
        folder.write("a.out", program);
        folder.judge(&["test", "a.py"]).expect(1, &["a.ans: missing"]).without(&["WA"]);
    }
    folder.write("a.py", "print('MZ')");
    folder.write("a.in", "");
    folder.write("a.ans", "MZ");
    folder.write_case("b", "", "MZ");
    folder.judge(&["test", "a.py"]).expect(0, &["2 of 2"]);

    let writer = SUM.replace('$', "input.txt").replace("print", "sys.stdout = open('output.txt', 'w')\nprint");
    let folder = with_files("own-output", &[("a.py", &writer), ("input.txt", "1 2"), ("output.txt", "3")]);
    let export = |more: &[&str]| folder.judge(&[&["export", "a.py", "--for=boj"], more].concat());
    for options in [&[][..], &["--cases=."]] {
        export(options)
            .expect(0, &["itself writes output.txt", "true answer into 'inputs", "1 input run"])
            .without(&["accepted"]);
    }
    export(&["-o", "output.txt"]).expect(2, &["is part of"]);
    folder.write("a.py", format!("task = 'out'\n{}", writer.replace("'output.txt'", "task + 'put.txt'")));
    export(&[]).expect(0, &["itself writes output.txt"]);
    for path in ["(lambda: task)() + '.txt'", "f'{task}.txt'", "'%s.txt' % task"] {
        folder.write("a.py", format!("for task in ['output']: pass\n{}", writer.replace("'output.txt'", path)));
        export(&[]).expect(0, &["itself writes output.txt"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn with_inputs_alone_a_paste_prints_what_its_original_prints() {
    let folder = with_files("inputs-alone", &[("swea/input.txt", "1 2\n3")]);
    let sum = SUM.replace('$', "input.txt");
    for (source, status, phrase) in [
        (&sum[..], 0, "Checked: 1 input run"),
        (&sum.replace("print", "sys.stdout = open('out', 'w')\nprint"), 0, "Checked: 1 input run"),
        ("print(input())", 0, "Checked: 1 input run"),
        (&format!("{sum}input(); input()"), 1, "a.py failed on input.txt"),
        // The paste cannot go back to the start of its input.
        (&format!("{sum}sys.stdin = open('input.txt')\nprint(input())"), 1, "WA "),
        (
            &format!("{sum}sys.stdin = open('input.txt')\nsys.stdout = open('o', 'w')\nprint(input())")
                .replace("print(sum", "(sum"),
            1,
            "WA ",
        ),
        ("import time\nprint(input(), time.time_ns())", 0, "no answer was compared"),
        ("import pathlib\nfor file in pathlib.Path().glob('in*'): print(file.read_text())", 1, "prints nothing"),
        (
            "import pathlib\nprint(sum(len(file.read_text()) for file in pathlib.Path().glob('in*')))",
            1,
            "reads no input",
        ),
        (&SUM.replace('$', "/input.txt"), 0, "once its redirects are undone"),
        (&format!("{sum}while 1: pass"), 1, "only a default"),
    ] {
        folder.write("swea/a.py", source);
        assert_eq!(folder.judge(&["export", "swea/a.py"]).expect(status, &[phrase]).stdout.is_empty(), status == 1);
    }
    folder.judge(&["export", "swea/a.py", "--time-limit=0.2"]).expect(1, &["limit of 0.2 s"]).without(&["default"]);
    // A paste with no change is run too, and without the user's search path.
    folder.write("lib/mine.py", "");
    folder.write("swea/a.py", "if input(): import mine; print(1)");
    let mut tool = folder.command(binary("judge"));
    run(tool.env("PYTHONPATH", folder.path("lib")).args(["export", "swea/a.py"]), "").expect(1, &["RE "]);
    folder.write("swea/b.py", "print(input())");
    folder
        .judge(&["export", "swea/b.py"])
        .expect(0, &["solutions there: input.txt", "Built and not run", "1 case left out"]);
    folder.write("swea/b.gen.py", "print(1)");
    folder.judge(&["export", "swea/b.py"]).expect(0, &["8 generated inputs run"]);
    folder.write("swea/b.py", "input()");
    folder.judge(&["export", "swea/b.py"]).expect(1, &["prints nothing"]);
}

#[test]
#[ignore = "needs Java, Python, Node and a C++ compiler"]
fn with_no_input_a_paste_is_built_and_only_sure_edits_are_made() {
    let folder = with_files("no-input", &[("boj/Other.java", "class Other {}")]);
    let java = |body: &str| format!("class A {{ public static void main(String[] a) throws Exception {{ {body} }} }}");
    let unknown = "only a run can tell";
    for (name, source, status, phrase) in [
        ("a.py", "import sys\nsys.stdin = open('in')\nsys.stdout = open('out', 'w')\nprint(1)", 0, "sys\n\n\nprint"),
        ("a.py", "print(open('/dev/stdin').read())", 0, "needs no change"),
        ("a.py", "words = open('words').read()\nprint(input() in words)", 1, unknown),
        ("a.py", "import io, sys\ntext = sys.stdin.read().strip('x')\nsys.stdin = io.StringIO(text)", 1, unknown),
        ("a.py", "open('a', 'w').write(input())", 1, unknown),
        ("a.py", "import os, sys\nsys.stdout = open(os.devnull, 'w')", 1, unknown),
        ("a.py", "import pathlib\ndef read_text(): pathlib.Path('a').read_text() # '/dev/stdin'", 1, "line 2 uses `read_text`"),
        ("a.py", "import math\nfrom my_utils.io import read", 1, "no module `my_utils.io`"),
        ("a.py", "import pathlib\npathlib.Path('/dev/stdin').read_text()", 0, "needs no change"),
        ("a.py", "read = open('input.txt').readline\nprint(read())", 0, "open(0).readline"),
        ("a.py", "words = open('words').read()\ninput = int(input())", 1, unknown),
        ("a.py", "import os\nopen('words'), os.fdopen(0)", 1, unknown),
        ("a.js", "require('fs').readFileSync('words'); const stdin = process.stdin", 1, unknown),
        ("a.cpp", "#include <fstream>\nvoid f() { std::ifstream cin(\"a\"); }\n#include <iostream>\nint main() { std::cin.get(); }", 1, unknown),
        ("a.cpp", "#include <fstream>\nint main() { std::ifstream in(\"a\"); std::string s; getline(in, s); }", 0, "in = std::cin"),
        ("A.java", &java("String text = \"1\"; new java.util.Scanner(text);"), 1, unknown),
        ("pgs/A.java", "class Solution { int solution(String s) { String t = \"0\" + s; return new java.util.Scanner(t).nextInt(); } }", 0, "no change"),
        ("a.py", "print(", 1, "does not compile"),
        ("a.js", "const readFile = (input) => input; readFile(require('fs').readFileSync('./in'))", 0, "readFileSync(0)"),
        ("a.cpp", "#include <cstdio>\nint main() { freopen(\"in\", \"r\", stdin); }", 0, "main() { }"),
        ("A.java", &java("new java.util.Scanner(new java.io.File(\"a\"));"), 0, "Scanner(System.in)"),
        ("A.java", &java("new Other();"), 1, "`Other` is in another file, Other.java, which is not built"),
        ("a.rs", "fn main() { panic!() }", 0, "panic!"),
    ] {
        folder.write(&format!("boj/{name}"), source);
        let outcome = folder.judge(&["export", &format!("boj/{name}")]).expect(status, &[phrase]);
        let last = outcome.stderr.lines().last().unwrap();
        assert_eq!(last.starts_with("Built and not run") && last.contains("To add a case"), status == 0, "{last}");
    }
}
