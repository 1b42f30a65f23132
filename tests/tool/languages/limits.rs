//! The stack and the memory that each language gets, and what its failures show.

use super::table::{java, judge_all, project};

#[test]
#[ignore = "needs Java, Python, Node and a C++ compiler"]
fn a_failure_names_its_cause_and_its_line() {
    let deep = "#include <cstdio>\nvolatile int sink;\nvoid down(int n) { if (n) down(n - 1); sink = n; }\n\
                int main() { down(1000000); puts(\"3\"); }";
    let called = "class Lesson { int solution(int a, int b) { return a > 50_000 ? 3 : solution(a + 1, b) + 0 * b; } }";
    let rows = [
        (
            "swea",
            "R.java",
            &java("down(-1);")[..],
            "RE | StackOverflowError | at Main.down(Main.java:1) | out of stack",
        ),
        ("boj", "Main.java", &java("down(-1);"), "stack"),
        ("call", "Lesson.java", called, "RE | out of stack, of which it has 1 MB"),
        ("boj", "B.java", "class B {\n int x = ; }", "B.java:2 | does not compile"),
        ("boj", "a.py", "\n[][1]", "RE | a.py\", line 2 | IndexError | no launcher"),
        ("boj", "a.py", "def f(n): return f(n - 1) if n else 3\nprint(f(996))", "AC"),
        ("swea", "a.js", "const f = () => f() + 1; f()", "RangeError | out of stack"),
        ("boj", "a.cpp", deep, "AC"),
        ("swea", "a.cpp", deep, "RE | ran out of stack, of which it has 1 MB"),
        ("boj", "a.cpp", &deep.replace("n - 1", "n + 2").replace("1000000", "1"), "stack"),
        #[cfg(unix)]
        ("swea", "a.cpp", "int main() { return *(volatile int*)8; }", "RE | SIGSEGV | no stack"),
    ];
    judge_all(&project("failures"), &rows);
}

#[test]
#[ignore = "needs Java and Node"]
fn a_runtimes_own_memory_is_not_counted() {
    let then_3 = |body: &str| java(&format!("{body} System.out.println(3);"));
    let rows = [
        ("small", "Main.java", &then_3("new java.util.Scanner(System.in).nextInt();")[..], "AC"),
        ("small", "Main.java", &then_3("for (int i = 0; i < 300; i++) kept = new int[1 << 20];"), "AC"),
        ("boj", "Main.java", &then_3("kept = new byte[260 << 20];"), "AC | no allowance"),
        (
            "boj",
            "Main.java",
            &then_3("kept = new byte[280 << 20];"),
            "MLE | of 272 MB | Java has an allowance: 2 x 128 MB + 16 MB",
        ),
        ("boj", "Main.java", &then_3("kept = new byte[320][1 << 20];"), "MLE"),
        ("swea", "Main.java", &then_3("kept = new byte[250 * 16][1 << 16];"), "AC  <256 MB"),
        ("swea", "Main.java", &then_3("kept = new byte[260 * 16][1 << 16];"), "MLE | only a default"),
        ("swea", "Main.java", &then_3(""), "AC | no  1 MB"),
        ("small", "a.js", "console.log(3)", "AC"),
        ("small", "a.js", "Buffer.alloc(40 << 20, 1); console.log(3)", "MLE | no default"),
    ];
    judge_all(&project("memory-of-runtimes"), &rows);
}
