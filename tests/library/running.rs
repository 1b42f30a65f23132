//! Whole programs on `run`, as they run here and as they are exported.

use crate::common::{self, run, Folder};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// `main` as Cargo builds it with `local`, and without.
fn programs(name: &str, main: &str) -> [String; 2] {
    let project = Folder::project(name);
    project.write("src/bin/own.rs", format!("fn main() {{ {main} }}"));
    [&["--target-dir", "local"][..], &["--target-dir", "plain", "--no-default-features"]]
        .map(|options| common::build(&mut project.command("cargo"), &[options, &["--bin", "own"]].concat()))
}

#[test]
#[ignore = "needs time, to build solutions"]
fn each_numbered_answer_ends_its_line() {
    let main = r#"gridkit::run_numbered(|input, output| Ok(drop(output.number(input.size("n")?))))"#;
    let [local, plain] = programs("numbered", main);
    for (program, place) in [(local, "line 3"), (plain, "error: expected n\n")] {
        assert_eq!(run(&mut Command::new(&program), "2 \r\n5\t\r\n\r\n0").expect(0, &[]).stdout, "#1 5\n#2 0\n");
        assert_eq!(run(&mut Command::new(&program), b"1 5\n\xc7\xd1").expect(0, &[]).stdout, "#1 5\n");
        assert_eq!(run(&mut Command::new(&program), b"2\n5\n0\xff").expect(1, &[place]).stdout, "#1 5\n");
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_long_line_is_not_held_and_a_panic_loses_nothing() {
    let main = r#"gridkit::run(|_, output| {
        (0..100_000).for_each(|_| drop(output.number(1)));
        let corner = gridkit::Point::new(0, 1);
        Ok(drop(gridkit::Grid::new(1, 1, 0).part(corner, 1, 1)))
    })"#;
    let [local, plain] = programs("panic", main).map(|program| run(&mut Command::new(program), ""));
    assert_eq!(local.expect(101, &["own.rs:4:", "a part of 1 x 1"]).stdout.len(), 100_000);
    assert_eq!(plain.expect(101, &[]).stdout.len(), 64 * 1024);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_final_ctrl_z_is_no_line() {
    let main = r#"gridkit::run(|i, o| Ok(drop(o.number(std::iter::from_fn(|| i.line("a line").ok()).count()))))"#;
    for program in programs("ctrl-z", main) {
        assert_eq!(run(&mut Command::new(&program), "a\r\n\r\n\x1a").expect(0, &[]).stdout, "2\n");
    }
}

const ECHO: &str = r#"gridkit::run(|input, output| {
    output.text("ready\n").flush();
    output.text(input.word::<String>("a word")?).text("\n").flush();
    output.text(input.line("a line")?).text("\n").flush();
    output.text(input.symbol_grid(1, 2)?.text()).flush();
    output.value(&input.value::<Vec<u8>>()?).text("\n").flush();
    output.number(input.size("a size")?);
    Ok(())
})"#;

#[test]
#[ignore = "needs time, to build solutions"]
fn a_partner_may_wait_for_each_reply() {
    for (program, end) in programs("interactive", ECHO).iter().flat_map(|path| [(path, "\n"), (path, "\r\n")]) {
        let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, replies) = std::sync::mpsc::channel();
        std::thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap())));
        let reply = || replies.recv_timeout(std::time::Duration::from_secs(60)).expect("it hangs");
        assert_eq!(reply(), "ready");
        for line in ["one", " two words", "#.", "[1,2]", "7"] {
            write!(stdin, "{line}{end}").unwrap();
            assert_eq!(reply(), line);
        }
        // Standard input is still open.
        assert!(child.wait().unwrap().success());
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_solution_that_talks_with_println_ends_while_its_input_is_open() {
    let [local, _] = programs("println", r#"gridkit::run(|input, _| Ok(println!("{}", input.size("n")?)))"#);
    let mut child = Command::new(local).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "7").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
#[ignore = "needs time, to build solutions"]
fn trace_draws_any_grid_and_otherwise_evaluates_nothing() {
    let main = r#"use gridkit::{trace, Grid};
        trace!(Grid::from_rows([*b"a #"]), "symbols {}", { print!("evaluated"); 1 });
        trace!(&Grid::from_rows([[0u8, 1], [1, 0]]), "digits");
        trace!(Grid::from_rows([[Some(10), None], [Some(-1), Some(3)]]), "steps");
        let seen = Grid::from_rows([[true, false]]);
        trace!(seen);"#;
    let [local, plain] = programs("trace", main);
    let pictures = "symbols 1\na #\n\ndigits\n0 1\n1 0\n\nsteps\n10  .\n-1  3\n\nseen\n#.\n\n";
    assert_eq!(run(Command::new(&local).arg("--trace"), "").expect(0, &["evaluated"]).stderr, pictures);
    run(&mut Command::new(local), "").expect(0, &[]).without(&["evaluated", "symbols"]);
    run(Command::new(plain).arg("--trace"), "").expect(0, &[]).without(&["evaluated", "symbols"]);
}
