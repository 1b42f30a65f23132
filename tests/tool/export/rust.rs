//! `cargo judge export --for boj`, and what every export does with its result.

use crate::common::{case, executable, judge, root, run, Folder, PROBLEMS};

/// Comments do not count, so that none can fail a test of size.
fn lines_of_code(code: &str) -> usize {
    code.lines().filter(|line| !line.trim().starts_with("//")).count()
}

#[track_caller]
fn assert_formatted(code: &str) {
    let formatted = run(std::process::Command::new("rustfmt").arg("--edition=2021").current_dir(root()), code);
    assert!(formatted.expect(0, &[]).stdout == code, "rustfmt would change\n{code}");
}

#[test]
#[ignore = "needs rustfmt, and time to build solutions"]
fn each_problem_is_one_file_that_reads_like_source() {
    let folder = Folder::new("pasted");
    for problem in PROBLEMS {
        let outcome = judge(&["export", problem, "--for", "boj"]).expect(0, &["Checked: ", "pick Rust 2021"]);
        assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
        assert!(outcome.stderr.lines().last().unwrap().contains("cases and 8 generated inputs accepted"));
        let code = outcome.stdout;
        assert_formatted(&code);
        assert!(!code.contains("trace") && code.lines().all(|line| line.chars().count() <= 120));
        assert!(problem != "bomberman" || lines_of_code(&code) <= 385, "{} lines", lines_of_code(&code));

        let (solution, library) = code.split_once("mod gridkit {").unwrap();
        let source = std::fs::read_to_string(root().join("src/bin").join(problem).join("main.rs")).unwrap();
        let mut comments = source.lines().filter(|line| line.trim().starts_with("//"));
        assert!(comments.all(|comment| solution.contains(comment)));
        for unwanted in ["///", "//!", "#[test]", "mod ", "cfg", "Random", "trace"] {
            assert!(!library.contains(unwanted), "{problem} has {unwanted}");
        }

        folder.write("pasted.rs", &code);
        run(folder.command("rustc").args(["--edition=2021", "pasted.rs"]), "").expect(0, &[]);
        let [input, expected] = ["in", "out"].map(|half| case(&format!("{problem}/sample1.{half}")));
        for input in [input.replace('\n', "\r\n"), input.replace('\n', " \t\r\n\r\n"), input.trim_end().into()] {
            assert_eq!(run(&mut folder.command(folder.path(&executable("pasted"))), input).stdout, expected);
        }
    }
}

#[test]
#[ignore = "needs rustfmt, and time to build solutions"]
fn the_library_keeps_out_of_a_solutions_way() {
    let project = Folder::project("own-names");
    let export = |body: &str| {
        project.write("src/bin/own.rs", format!("//! - Judge: BOJ\n{body}"));
        project.judge(&["export", "own"]).expect(0, &["Checked: 1 of 1", "is no generator"]).stdout
    };
    project.write_case("inputs/own/one", "1", "1");
    let main = "fn main() { gridkit::run(|i, o| { let n = i.size(\"n\")?; o.number(vec!(n)); Ok(()) }) }";
    let code = export(&format!("macro_rules! vec {{ ($n:expr) => {{ $n }} }}\n{main}"));
    assert!(code.contains(main), "a solution keeps its own layout:\n{code}");
    assert_formatted(&code[code.find("// What this").unwrap()..]);

    export(r#"fn fail(n: u8) { print!("{n}") } fn main() { use gridkit::*; run(|i, _| Ok(fail(i.number("n")?))) }"#);

    let grid = "gridkit::Grid::new(1, 1, 0)";
    let traced = format!(
        "use gridkit::trace;\nfn main() {{ trace!({grid}, \"a\"); gridkit::trace!({grid}, \"b\"); print!(\"1\") }}"
    );
    assert!(!export(&traced).contains("Grid"));
    export(&format!(
        "use gridkit::{{Grid, trace}}; fn main() {{ print!(\"1\"); match 0 {{ _ => trace!({grid}, \"a\") }} }}"
    ));
    export("use gridkit::Grid; macro_rules! trace { ($n:expr) => { print!(\"{}\", $n) } } fn main() { trace!(1); }");
}

#[test]
#[ignore = "needs time, to build solutions"]
fn no_spelling_fails_the_check() {
    let project = Folder::project("spellings");
    let stored = crate::common::list(&project.0.join("inputs/bomberman")).len() / 2;
    let inputs = ["1\u{a0}2\u{3000}1\r.O\x1a", "1\u{200b}2 1 .o", "1 2 1 .\u{200b}O"];
    for (index, input) in inputs.iter().enumerate() {
        project.write_case(&format!("inputs/bomberman/odd{index}"), input, ".O");
    }
    project.write_case("inputs/bomberman/mixed", "1\u{200b}3 1 ..\u{200b}O", "..O");
    project.write_case("inputs/bomberman/cp949", b"1 2 1 .O \xb3\xa1", ".O");
    project.judge(&["test", "bomberman"]).expect(0, &[]);
    project.judge(&["export", "bomberman"]).expect(0, &[&format!("Checked: {0} of {0} cases", stored + 5)]);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn the_bundler_works_on_tokens() {
    let project = Folder::new("traps");
    project.copy(&root().join("tests/fixtures/bundle/src"), "src");
    ["Cargo.toml", "src/judge/main.rs"].iter().for_each(|mark| project.write(mark, ""));
    let lines = [
        r##"raw "# } mod x; #[cfg(test)] gridkit::Square \"##,
        r#"// no comment /* nor this " use gridkit::Spare; \"#,
        r#"}"'{[92]"#,
        "한글 '문자' judge 1",
        "20",
        "8 15",
        r#"(56, "cm", "crate::BASE /// stays\n    //! as it is")"#,
        "107 moved own",
        "5",
    ];
    project.write_case("inputs/traps/all", "", lines.join("\n"));
    let crlf = project.read("src/shapes/mod.rs").replace('\n', "\r\n");
    project.write("src/shapes/mod.rs", format!("\u{feff}{crlf}"));

    let kept = ["//! - Time limit: 60 s\n", "/* A /* nested */ comment", "/// 한글 주석: 그대로 남는다 }\n"];
    let outcome = project.judge(&["export", "traps"]).expect(0, &kept);
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
    for gone in ["LIBRARY_DOC", "TEST_ONLY", "LOCAL_ONLY", "UNNEEDED", "local_only"] {
        assert!(!outcome.stdout.contains(gone), "{gone} in\n{}", outcome.stdout);
    }

    project.edit("src/bin/traps/main.rs", "extern crate gridkit;", "#[macro_use]\nextern crate gridkit;");
    project.edit("src/bin/traps/main.rs", "{plus_base, Square}", "Square");
    project.judge(&["export", "traps"]).expect(0, &["Checked: 1 of 1"]);

    project.write("src/bin/traps/deep.rs", "\nconst OPEN: &str = \"");
    project.judge(&["export", "traps"]).expect(1, &["deep.rs: line 2: a string or comment never ends"]);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn the_bundler_works_on_read_and_on_a_users_macro_of_that_name() {
    let folder = Folder::new("read-macro");
    let own = "macro_rules! read { ($input:expr) => { $input.size(\"a\")? } }";
    for (macros, body, has_librarys) in [
        ("", "read!(input, n: usize, mut at: [(Usize1, Point1); n]); let sum = at.remove(0).0 + n;", true),
        (own, "let a = read!(input); gridkit::read!(input, b: Usize1); let sum = a + b;", true),
        (own, "let sum = read!(input) + read!(input) - 1;", false),
    ] {
        let main = format!("fn main() {{ run(|input, output| {{ {body} output.number(sum); Ok(()) }}) }}");
        folder.write("a.rs", format!("use gridkit::*;\n{macros}\n{main}"));
        folder.write_case("a", "1 3 1 1", "3");
        let outcome = folder.judge(&["export", "a.rs", "--for", "boj"]).expect(0, &["Checked: 1 of 1"]);
        assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
        assert_eq!(outcome.stdout.contains("trait Kind"), has_librarys);
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_failed_check_hands_over_nothing() {
    let project = Folder::project("failed-check");
    project.write("paste.rs", "precious");
    let export = |options: &[&str]| project.judge(&[&["export", "bomberman"], options].concat());
    project.write_case("inputs/bomberman/wrong", "1 1 1 O", ".");
    assert_eq!(export(&[]).expect(1, &["bomberman/wrong", "row 1, column 1", "nothing was exported"]).stdout, "");
    export(&["-o", "paste.rs"]).expect(1, &[]);
    project.edit("src/bin/bomberman/main.rs", "planted.points()", "planted.pionts()");
    export(&["-o", "paste.rs"]).expect(1, &["pionts", "does not compile"]);
    assert_eq!(project.read("paste.rs"), "precious");

    project.write(".cargo/config.toml", "");
    for part in ["src/bin/bomberman/main.rs", "Cargo.lock", ".cargo/config.toml"] {
        export(&["--no-check", "-o", part]).expect(2, &["part of the project"]);
    }
    export(&["--no-check", "-o", "nowhere/paste.rs"]).expect(2, &["no folder nowhere"]);
    assert_eq!(export(&["--no-check", "-o", "paste.rs"]).expect(0, &["unchecked"]).stdout, "");
    assert!(project.read("paste.rs").contains("fn grid_at"));
}

const A_PLUS_B: &str = r#"//! - Judge: BOJ 1000
use gridkit::{Input, Output, Result};

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (a, b): (i64, i64) = (input.number("A")?, input.number("B")?);
    output.number(a + b);
    Ok(())
}

fn main() {
    gridkit::run(solve)
}
"#;

const PLAIN_MAZE: &str = r#"//! - Judge: AtCoder
#[macro_use]
extern crate gridkit;
use gridkit::{Grid, Point};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let maze = Grid::from_rows(text.lines().map(str::bytes));
    let steps = maze.distances([Point::new(0, 0)], |_, to| maze[to] == b'1');
    println!("{}", steps[(maze.height() - 1, maze.width() - 1)].unwrap() + text.len() as u32 % 2);
}
"#;

#[test]
#[ignore = "needs time, to build solutions"]
fn an_export_holds_only_what_its_solution_uses() {
    let project = Folder::project("pruned");
    project.write("src/bin/sum.rs", A_PLUS_B);
    project.write_case("inputs/sum/one", "\u{feff}1\u{a0}2\r\n", "3");
    project.write("src/bin/maze.rs", PLAIN_MAZE);
    project.write_case("inputs/maze/one", "110\n011\n", "3");
    let export = |name| project.judge(&["export", name, "--for", "rust"]).expect(0, &["Checked: "]).stdout;
    let before = ["sum", "maze", "bomberman"].map(export);
    assert!(before[..2].iter().all(|code| lines_of_code(code) <= 180), "{}\n{}", before[0], before[1]);
    assert!(!before[0].contains("Grid") && !before[1].contains("Input"));

    // Each new name is one that the solutions say, with another meaning.
    let additions = [
        ("src/grid/point.rs", "impl std::ops::Rem for Point { type Output = i32; fn rem(self, _: Self) -> i32 { 0 } }"),
        (
            "src/grid/grid.rs",
            "use std::fmt::Write; impl<T> Grid<T> { pub fn len(&self) { String::new().write_str(\"\"); } }",
        ),
        (
            "src/io/input.rs",
            "impl Input { pub fn bytes(&self) {} } impl Default for Input { fn default() -> Self { Self::stdin() } }",
        ),
        (
            "src/lib.rs",
            "pub mod text { pub mod deep { pub fn solve() {} impl crate::Output { pub fn push(&self) {} } } }",
        ),
    ];
    for (file, addition) in additions {
        project.write(file, format!("{}\n{addition}\n", project.read(file)));
    }
    assert!(before == ["sum", "maze", "bomberman"].map(export));
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_solution_that_fails_on_a_generated_input_is_refused() {
    let project = Folder::project("generated");
    let main = "src/bin/bomberman/main.rs";
    let source = project.read(main);
    for (fault, cause) in [("panic!()", "a panic"), ("std::thread::park()", "over the time limit")] {
        let faulty = format!("if planted.width() == 200 && seconds != KEPT {{ {fault} }} output.text(");
        let seconds = project.read("inputs/bomberman/largest.in").split_whitespace().nth(2).unwrap().to_owned();
        project.write(main, source.replace("output.text(", &faulty.replace("KEPT", &seconds)));
        let phrases = ["the Rust solution failed on a generated input", cause, "input:\n", "nothing was exported"];
        assert_eq!(project.judge(&["export", "bomberman"]).expect(1, &phrases).stdout, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs time, to build solutions"]
fn copy_goes_through_the_systems_program() {
    let folder = Folder::new("clipboard");
    let copy = || {
        let mut command = folder.command(crate::common::binary("judge"));
        command.args(["export", "bomberman", "--copy", "--no-check"]).current_dir(root());
        crate::common::run(command.env("PATH", &folder.0).env("PASTED", folder.path("pasted")), "")
    };
    copy().expect(1, &["no clipboard program worked", "xclip", "-o FILE"]);

    let code = judge(&["export", "bomberman", "--no-check"]).expect(0, &["봄버맨"]).stdout;
    folder.stand_in("clip.exe", "/bin/cat > \"$PASTED\"");
    assert_eq!(copy().expect(0, &["Copied"]).stdout, "");
    assert!(std::fs::read(folder.path("pasted")).unwrap() == crate::common::utf16(&code, u16::to_le_bytes)[2..]);
    folder.stand_in("xclip", "/bin/cat > \"$PASTED\"");
    copy().expect(0, &[]);
    assert!(folder.read("pasted") == code);
}
