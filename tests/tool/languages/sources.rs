//! A solution as people keep it: in CP949, with files of their own beside it, and with odd ways to read and write.

use super::table::{judge_all, passes, project};
use crate::common::Folder;

#[test]
#[ignore = "needs Java, Python, Node, a C and a C++ compiler"]
fn a_file_and_its_modules_may_be_cp949() {
    let folder = Folder::new("cp949-files");
    folder.write_case("inputs/a/one", "", "한글");
    folder.write_case("b", "", "한글");
    let in_c = "#include <stdio.h>\n#include \"word.h\"\nint main() { puts(WORD \"글\"); }";
    for (name, text) in [
        ("word.py", "WORD = '한'"),
        ("word.h", "#define WORD \"한\""),
        ("word.rs", "pub const WORD: &str = \"한\";"),
        ("a.py", "import word\nprint(word.WORD + '글')"),
        ("a.js", "console.log('한글')"),
        ("a.java", "class A { public static void main(String[] a) { System.out.println(\"한글\"); } }"),
        ("a.c", in_c),
        ("a.cpp", in_c),
        ("a.rs", "mod word; fn main() { let include = 1; if include != 0 { print!(\"{}글\", word::WORD) } }"),
    ] {
        let bytes = |letter| match letter {
            '한' => vec![0xc7, 0xd1],
            '글' => vec![0xb1, 0xdb],
            _ => vec![letter as u8],
        };
        folder.write(name, Vec::from_iter(text.chars().flat_map(bytes)));
        if name.starts_with('a') {
            folder.judge(&["test", name, "--time-limit=60"]).expect(0, &["AC "]);
        }
    }
    folder.write("b.py", b"# \xc7\xd1\nimport sys\nsys.stdin = open('in')\nprint('\xc7\xd1\xb1\xdb')");
    folder.judge(&["test", "b.py", "--for=boj", "--time-limit=60"]).expect(0, &["mends line 3 for"]);
    folder.judge(&["export", "a.rs", "--for", "rust"]).expect(0, &["한", "Checked: 1 of 1"]);
    folder.write("a.rs", "mod word; fn main() { print!(\"{}\", include_str!(\"b.out\")) }");
    folder.judge(&["test", "a.rs"]).expect(1, &["modules as UTF-8"]);
}

#[test]
#[ignore = "needs Java, Python, Node and a C++ compiler"]
fn only_a_redirect_that_takes_effect_is_named() {
    let project = project("odd-redirects");
    project.write("내 풀이/heapq.py", "raise Exception('not the library')");
    project.write("내 풀이/helper.py", "TWO = 2");
    let caught = r#"package swea.연습;
        import java.io.*; import swea.연습.Other_1873.Inner;
        class First {}
        public final class Other_1873 { // System.setIn(null);
            static class Inner {}
            public static void main(String[] args) {
                try { System.setIn(new FileInputStream("C:\\res\\input (1).txt")); } catch (FileNotFoundException e) { return; }
                System.out.println(new java.util.Scanner(System.in).nextInt() + 2); } }"#;
    let sample = r#"import java.io.*; class Main { public static void main(String[] a) {} }
        public class Kept { static String src = "7"; public static void main(String[] a) throws Exception {
            PrintStream file = new PrintStream(new FileOutputStream("output.txt")); System.setOut(file);
            BufferedReader reader = new BufferedReader(new StringReader(src));
            System.out.println(reader.readLine().length()); } }"#;
    let imports = "import heapq, helper, os, sys  # sys.stdin = open('a')\nsys.stdin = open('input.txt', 'r')\n\
                   if os.path.exists('x'):\n    sys.stdin = open('x')\n\
                   if __name__ == '__main__':\n    print(int(input()[0]) + helper.TWO)\n";
    let beside = "import pathlib, sys\nhere = pathlib.Path(__file__).parent\nLOCAL = True\nif LOCAL:\n    \
                  sys.stdin = (here /\n 'input.txt').open()\nfile = open(file=here / 'output.txt', mode='w')\n\
                  sys.stdout = file\nprint(int(input()[0]) + 2)";
    let fast = "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\nsys.stdout = io.StringIO()\n\
                print(len(input()))\nsys.__stdout__.write(sys.stdout.getvalue())";
    let module = "import fs from 'fs';\nconsole.log(fs.readFileSync('/dev/stdin').length - 1)";
    #[cfg(unix)]
    let mapped = "#include <cstdio>\n#include <cstdlib>\n#include <sys/mman.h>\nint main() { freopen(\"o.txt\", \"w\", stdout);\n\
                  printf(\"%d\", atoi((char*)mmap(0, 3, PROT_READ, MAP_SHARED, 0, 0)) + 2); }";
    let streams = "#include <fstream>\n#include <iostream>\nint main() {\n#if defined(LOCAL) || defined(DEBUG)\n\
                   freopen(\"a\", \"r\", stdin);\n#endif\nstd::ifstream in(\"input.txt\"); std::cin.rdbuf(in.rdbuf());\n\
                   int n; std::cin >> n; std::cout << n + 2; }";
    let rows = [
        ("boj", "풀이 (1).java", caught, passes(&["mends lines 1, 4 and 7 for"])),
        ("boj", "a.java", sample, passes(&["mends lines 2, 3 and 4 for"])),
        ("boj", "a.py", imports, passes(&["line 1 imports a file of yours", "mends line 2\n"])),
        ("boj", "a.py", beside, passes(&["mends lines 5 and 8 for"])),
        ("boj", "a.py", fast, passes(&[]).without(&["warning"])),
        ("boj", "a.py", "print(len(open(0).read()) - 1)", passes(&[]).without(&["warning"])),
        ("boj", "a.js", module, passes(&[]).without(&["mends"])),
        #[cfg(unix)]
        ("boj", "a.cpp", mapped, passes(&["mends line 4 for"])),
        ("boj", "a.cpp", streams, passes(&["mends line 7 for"])),
    ];
    judge_all(&project, &rows);
}
