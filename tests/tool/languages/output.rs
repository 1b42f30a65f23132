//! A Rust solution's output is never lost or out of order.

use crate::common::Folder;

#[test]
fn what_would_overtake_or_lose_buffered_output_is_refused_with_its_line() {
    let folder = Folder::new("order");
    folder.write_case("one", "", "");
    folder.write("part.rs", "pub fn show() {\nprint!(\"1\") }");
    for (source, place) in [
        ("fn main() { run(|_, o| { o.text(\"1\");\nstd::process::exit(0) }) }", "a.rs: line 3: `exit`"),
        (
            "fn f(o: &mut Output) -> u8 { o.number(1); 1 }\nfn main() { run(|_, o| Ok(println!(\"{}\", f(o)))) }",
            "a.rs: line 3: `println!`",
        ),
        ("fn main() { run_numbered(|_, _| Ok(print!(\"1\"))) }", "a.rs: line 2: `print!`"),
        ("fn main() { run(|_, o| { if 1 > 2 { o.flush(); } Ok(println!()) }) }", "a.rs: line 2: `println!`"),
        ("fn main() { run(|_, o| { o.flush(); o.number(1); Ok(drop(std::io::stdout())) }) }", "a.rs: line 2: `stdout`"),
        ("fn main() { run(|_, o| { o.number(1); std::io::stderr().flush(); Ok(println!()) }) }", "line 2: `println!`"),
        ("fn main() { run(|_, o| { let p = &mut *o; o.flush(); put(p); Ok(println!()) }) }", "line 2: `println!`"),
        ("use std::process::exit as quit; fn main() { run(|_, o| { o.number(1); quit(0) }) }", "line 2: `exit`"),
        ("fn main() { run(|_, o| { for _ in 0..2 { println!(); o.number(1); } Ok(()) }) }", "line 2: `println!`"),
        ("mod part; fn main() { run(|_, o| { o.number(1); Ok(part::show()) }) }", "part.rs: line 2: `print!`"),
    ] {
        folder.write("a.rs", format!("use gridkit::*;\n{source}"));
        for command in [&["test", "a.rs"][..], &["export", "a.rs", "--for=boj", "--no-check"]] {
            folder.judge(command).expect(1, &[place]);
        }
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn what_keeps_its_order_is_taken() {
    let folder = Folder::new("in-order");
    folder.write_case("one", "1", "1\n2");
    for source in [
        "fn solve(input: &mut Input, output: &mut Output) -> Result<()> {\nlet _ = (input, output);\nOk(println!(\"1\\n2\")) } fn main() { run(solve) }",
        "fn main() { run(|_, o| { o.numbers([1]).flush(); println!(\"2\"); std::process::exit(0) }) }",
        "fn main() { run(|i, o| { if i.size(\"n\")? > 1 { println!(); return Ok(()) } Ok(writeln!(o, \"1\n2\")) }) }",
        "fn main() { println!(\"1\"); run(|_, o| { o.number(2); if 1 > 2 { std::process::exit(1) } Ok(()) }) }",
        "fn main() { run(|_, o| Ok(writeln!(o, \"1\\n2\"))) }\n#[cfg(test)]\nmod tests { fn f() { println!() } }",
    ] {
        folder.write("a.rs", format!("use gridkit::*;\n{source}"));
        folder.judge(&["test", "a.rs"]).expect(0, &["AC "]);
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
