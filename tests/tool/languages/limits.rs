//! The stack and the memory that each language gets, and what its failures show.

use super::table::{fails, java, judge_all, passes, project};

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
            fails(&["RE", "StackOverflowError", "at Main.down(Main.java:1)", "out of stack"]),
        ),
        ("boj", "Main.java", &java("down(-1);"), fails(&["stack"])),
        ("call", "Lesson.java", called, fails(&["RE", "out of stack, of which it has 1 MB"])),
        ("boj", "B.java", "class B {\n int x = ; }", fails(&["B.java:2", "does not compile"])),
        ("boj", "a.py", "\n[][1]", fails(&["RE", "a.py\", line 2", "IndexError"]).without(&["launcher"])),
        ("boj", "a.py", "def f(n): return f(n - 1) if n else 3\nprint(f(996))", passes(&[])),
        ("swea", "a.js", "const f = () => f() + 1; f()", fails(&["RangeError", "out of stack"])),
        ("boj", "a.cpp", deep, passes(&[])),
        ("swea", "a.cpp", deep, fails(&["RE", "ran out of stack, of which it has 1 MB"])),
        ("boj", "a.cpp", &deep.replace("n - 1", "n + 2").replace("1000000", "1"), fails(&["stack"])),
        #[cfg(unix)]
        ("swea", "a.cpp", "int main() { return *(volatile int*)8; }", fails(&["RE", "SIGSEGV"]).without(&["stack"])),
    ];
    judge_all(&project("failures"), &rows);
}

#[test]
#[ignore = "needs Java and Node"]
fn a_runtimes_own_memory_is_not_counted() {
    let then_3 = |body: &str| java(&format!("{body} System.out.println(3);"));
    let rows = [
        ("small", "Main.java", &then_3("new java.util.Scanner(System.in).nextInt();")[..], passes(&[])),
        ("small", "Main.java", &then_3("for (int i = 0; i < 300; i++) kept = new int[1 << 20];"), passes(&[])),
        ("boj", "Main.java", &then_3("kept = new byte[260 << 20];"), passes(&[]).without(&["allowance"])),
        (
            "boj",
            "Main.java",
            &then_3("kept = new byte[280 << 20];"),
            fails(&["MLE", "of 272 MB", "Java has an allowance: 2 x 128 MB + 16 MB"]),
        ),
        ("boj", "Main.java", &then_3("kept = new byte[320][1 << 20];"), fails(&["MLE"])),
        ("swea", "Main.java", &then_3("kept = new byte[250 * 16][1 << 16];"), passes(&["AC  <256 MB"])),
        ("swea", "Main.java", &then_3("kept = new byte[260 * 16][1 << 16];"), fails(&["MLE", "only a default"])),
        ("swea", "Main.java", &then_3(""), passes(&[]).without(&[" 1 MB"])),
        ("small", "a.js", "console.log(3)", passes(&[])),
        ("small", "a.js", "Buffer.alloc(40 << 20, 1); console.log(3)", fails(&["MLE"]).without(&["default"])),
    ];
    judge_all(&project("memory-of-runtimes"), &rows);
}
