//! A Rust solution's output is never lost or out of order.

use crate::common::Folder;

#[test]
#[ignore = "needs time, to build solutions"]
fn a_solution_with_two_writers_gets_a_verdict_and_no_export() {
    let folder = Folder::new("order");
    folder.write_case("inputs/a/one", "", "1");
    folder.write("part.rs", "pub fn show() {\nprint!(\"\") }");
    folder.write("far/away.rs", "pub fn show() { print!(\"\") }");
    let alias =
        "use gridkit::Output as Out; fn f(out: &mut Out) { write!(out, \"1\"); print!(\"\") } fn main() { run(|_, o| Ok(f(o))) }";
    for (source, place) in [
        (
            "fn main() { run(|_, o| { o.text(\"1\").flush();\nstd::process::exit(0) }) }",
            "line 3 has `exit`; type `output.exit()`",
        ),
        (
            "fn main() { run(|_, o| { o.number(1).flush(); println!(); Ok(()) }) }",
            "line 2 has `println!`; type `writeln!(",
        ),
        ("use std::print as say; fn main() { run(|_, o| { o.number(1); Ok(say!(\"\")) }) }", "line 2 has `print`"),
        ("fn main() { run(|_, o| { print!(\"1\"); o.exit() }) }", "line 2 has `print!`"),
        ("use std::process::exit; trait T { fn exit(); } fn main() { run(|_, o| { o.number(1).flush();\nexit(0) }) }", "line 3 has `exit`"),
        (alias, "a.rs: line 2 has `print!`; type `write!("),
        ("fn main() { run(|_, o| { o.flush(); o.number(1); Ok(drop(std::io::stdout())) }) }", "line 2 has `stdout`"),
        (
            "fn main() { run(|_, o| { o.number(1); let open = std::io::stdout; Ok(drop(open())) }) }",
            "line 2 has `stdout`",
        ),
        ("use std::process::exit as quit; fn main() { run(|_, o| { o.value(&1); Ok(()) }) }", "line 2 has `exit`"),
        ("mod part; fn main() { run(|_, o| { o.number(1); Ok(part::show()) }) }", "part.rs: line 2 has `print!`"),
        (
            "#[path = \"far/away.rs\"] mod m; fn main() { run(|_, o| { o.number(1); Ok(m::show()) }) }",
            "away.rs: line 1",
        ),
    ] {
        folder.write("a.rs", format!("use gridkit::*;\n{source}"));
        let outcome = folder.judge(&["test", "a.rs"]).expect(0, &["AC ", place]);
        assert_eq!(outcome.stderr.matches("warning").count(), 1);
        assert_eq!(folder.judge(&["export", "a.rs", "--for=boj", "--no-check"]).expect(1, &[place]).stdout, "");
    }
    folder.write("a.rs", "fn main() { gridkit::run_numbered(|_, _| Ok(print!(\"1\"))) }");
    folder.judge(&["export", "a.rs", "--for=swea"]).expect(1, &["line 1 has `print!`"]);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_solution_with_one_writer_is_exported() {
    let folder = Folder::new("in-order");
    folder.write_case("one", "1", "1\n2");
    for source in [
        "fn main() { run(|i, o| { for n in i.size(\"n\")?..3 { println!(\"{n}\") } o.flush(); Ok(()) }) }",
        "use std::io::stdout; fn main() { run(|_, stdout| { stdout.numbers([1]).number(2).exit() }) }",
        "fn main() { run(|_, o| { o.text(\"1\\n2\"); if 1 > 2 { std::process::exit(-1) } Ok(()) }) }",
        "fn main() { run(|_, o| Ok(writeln!(o, \"1\\n2\"))) }\n#[cfg(test)]\nmod tests { fn f() { println!() } }",
    ] {
        folder.write("a.rs", format!("use gridkit::*;\n{source}"));
        folder.judge(&["export", "a.rs", "--for=boj"]).expect(0, &["Checked: 1 of 1"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn what_a_function_prints_is_never_its_result() {
    use crate::common::{binary, run};
    let folder = Folder::new("printing");
    folder.write_case("one", "500", "501");
    let function =
        |body: &str| folder.write("a.rs", format!("// - Judge: Programmers\nfn solution(a: i32) -> i32 {{\n{body} }}"));
    function("print!(\"{a}\"); dbg!(a);\neprintln!(); a + 1");
    folder.judge(&["test", "a.rs"]).expect(0, &["AC "]);
    folder.judge(&["export", "a.rs"]).expect(0, &["Checked: 1 of 1", "line 3 has `dbg!`", "line 4 has `eprintln!`"]);
    assert_eq!(run(folder.command(binary("judge")).args(["run", "a.rs"]), "1").stdout, "12\n");
    function("println!(\"{}\", a + 1); std::process::exit(0)");
    folder.judge(&["test", "a.rs"]).expect(1, &["RE ", "returned nothing"]);
}
