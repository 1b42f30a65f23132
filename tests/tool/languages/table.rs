//! Tables of files to judge, and the problems that they are for.

use crate::common::{list, Folder};

/// A problem, a file's name, its text, and its report.
pub type Row<'a> = (&'a str, &'a str, &'a str, Report<'a>);

pub struct Report<'a> {
    status: i32,
    present: &'a [&'a str],
    absent: &'a [&'a str],
}

pub fn passes<'a>(present: &'a [&'a str]) -> Report<'a> {
    Report { status: 0, present, absent: &[] }
}

pub fn fails<'a>(present: &'a [&'a str]) -> Report<'a> {
    Report { status: 1, present, absent: &[] }
}

impl<'a> Report<'a> {
    pub fn without(self, absent: &'a [&'a str]) -> Self {
        Self { absent, ..self }
    }
}

/// Each problem gets `1 2`, and its answer is `3`.
pub fn project(name: &str) -> Folder {
    let project = Folder::project(name);
    for (problem, header) in [
        ("boj", "BOJ\n//! - Time limit: 30 s\n//! - Memory limit: 128 MB"),
        ("small", "BOJ\n//! - Time limit: 30 s\n//! - Memory limit: 8 MB"),
        ("swea", "SWEA\n//! - Time limit: 30 s"),
        ("call", "Programmers\n//! - Signature: `int solution(int a, int b)`"),
        ("atcoder", "AtCoder\n//! - Time limit: 30 s"),
    ] {
        project
            .write(&format!("src/bin/{problem}.rs"), format!("//! - Judge: {header}\nfn main() {{ print!(\"3\") }}"));
        project.write_case(&format!("inputs/{problem}/one"), "1 2\n", "3");
    }
    project.write("내 풀이/input.txt", "7 7\n");
    project
}

/// Judges each row, and sees that the user's folder stays as it was.
pub fn judge_all(project: &Folder, rows: &[Row]) {
    for (problem, name, source, report) in rows {
        let (path, folder) = (format!("내 풀이/{name}"), project.0.join("내 풀이"));
        println!("{name} for {problem}:\n{source:.500}");
        project.write(&path, source);
        let (before, outcome) = (list(&folder), project.judge(&["test", problem, &path]));
        assert!(list(&folder) == before && project.read(&path) == *source);
        outcome.expect(report.status, report.present).without(report.absent);
    }
}

/// A Java program whose line 2 has `body`.
pub fn java(body: &str) -> String {
    format!("public class Main {{ static Object kept; static int down(int n) {{ return n == 0 ? 3 : down(n - 1) / 1; }}\npublic static void main(String[] a) {{ {body} }} }}")
}
