//! `cargo judge export` as C++, and a user's function. `CXX` names the compiler, as for the tool.

use crate::common::{binary, case, judge, list, pairs, root, run, Folder, Outcome, ORDINARY, PROBLEMS};

const REFUSED: &str = "system exec fork open fread fwrite fstream asm pragma mmap syscall unistd";
const STRICT: [&str; 2] = ["-std=c++14", "-pedantic-errors"];

#[track_caller]
fn follows_the_text_rules(code: &str) {
    assert!(code.is_ascii());
    REFUSED.split(' ').for_each(|word| assert!(!code.to_lowercase().contains(word), "it says {word}"));
    assert!(code.lines().filter(|line| line.starts_with("#include")).all(|line| !line.contains(['.', '"'])));
}

fn compile(folder: &Folder, compiler: &str, code: &str, flags: &[&str]) {
    folder.write("code.cpp", code);
    run(folder.command(compiler).args(flags).args(["code.cpp", "-o", "code"]), "").expect(0, &[]);
}

fn chosen_compiler() -> String {
    std::env::var("CXX").unwrap_or("g++".into())
}

/// Builds `code` at both levels within SWEA's memory, and under the sanitizers, and runs each.
fn in_every_build(folder: &Folder, code: &str, inputs: &[String], check: impl Fn(usize, Outcome)) {
    follows_the_text_rules(code);
    let within_limits = "ulimit -s 1024 && ulimit -v 262144 && ./code";
    let sanitized = ["-O1", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all"];
    for (compiler, flags, script) in [
        (chosen_compiler(), &["-O0"][..], within_limits),
        (chosen_compiler(), &["-O2"], within_limits),
        ("g++".into(), &sanitized, "./code"),
    ] {
        compile(folder, &compiler, code, &[&STRICT, flags].concat());
        for (index, input) in inputs.iter().enumerate() {
            let outcome = run(folder.command("sh").args(["-c", script]).env("ASAN_OPTIONS", "detect_leaks=0"), input);
            assert_eq!(outcome.stderr, "", "{flags:?}");
            check(index, outcome);
        }
    }
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn each_problem_is_small_strict_and_right() {
    for (problem, most) in PROBLEMS.into_iter().zip([40_000, 31_000, 58_000]) {
        let code = judge(&["export", problem, "--for", "swea"]).expect(0, &["of SWEA's 102400", "Checked: "]).stdout;
        let (comment, generated) = code.split_once("#include").unwrap();
        assert!(generated.len() <= most, "{problem} takes {} bytes", generated.len());
        assert!(comment.contains("\n// fn solve(input: &mut Input") && !comment.contains("struct Input"));

        let large = judge(&["gen", problem, "--size", "700", "--seed", "3"]).stdout;
        let sample = case(&format!("{problem}/sample1.in"));
        let inputs = [
            case(&format!("{problem}/largest.in")),
            large,
            sample.replace('\n', "\r\n"),
            sample.replace('.', "?"),
            String::new(),
        ];
        in_every_build(&Folder::new(&format!("cpp-{problem}")), &code, &inputs, |index, outcome| {
            let native = crate::common::solve(problem, &inputs[index]);
            assert!((outcome.status, outcome.stdout) == (native.status, native.stdout), "{problem}, input {index}");
        });
    }
}

/// Exports a program of `tests/fixtures`, and compares it with its native build.
fn agrees_with_native(name: &str, input: &str) {
    let project = Folder::project(&format!("general-{name}"));
    project.copy(&root().join(format!("tests/fixtures/{name}.rs")), "src/bin/open-system.rs");
    let native = run(project.command("cargo").args(["run", "--quiet", "--release", "--bin", "open-system"]), input);
    let native = native.expect(0, &[]).stdout;
    let code = project.judge(&["export", "open-system", "--for", "cpp", "--no-check"]).expect(0, &[]).stdout;
    // Only for SWEA does the comment follow the rules too.
    in_every_build(&project, &code[code.find("#include").unwrap()..], &[input.into()], |_, outcome| {
        let actual = outcome.expect(0, &[]).stdout;
        native.lines().zip(actual.lines()).for_each(|(native, actual)| assert_eq!(native, actual));
        assert_eq!(native.len(), actual.len());
    });
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn collections_trait_objects_and_recursion() {
    agrees_with_native("collections", "3 1 2 18446744073709551615");
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn each_instruction_on_its_edge_values() {
    agrees_with_native("instructions", "");
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn recursion_needs_none_of_the_judges_stack() {
    agrees_with_native("recursion", "");
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn memory_grows_and_is_reused() {
    agrees_with_native("memory", "160");
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn functions_of_floats_give_the_native_bits() {
    agrees_with_native("math", "");
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn cold_std_is_found_in_any_layout_and_kept_only_while_it_works() {
    let project = Folder::project("layout");
    let toolchains = project.0.join("cache/gridkit/toolchains");
    let export = |rustc: &str| {
        let mut command = project.command(binary("judge"));
        command.env("XDG_CACHE_HOME", project.path("cache")).env("RUSTC", rustc);
        command.env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true").env("CARGO_BUILD_BUILD_DIR", project.path("build"));
        run(command.args(["export", "battlefield", "--no-check"]), "")
    };
    export("rustc").expect(0, &["Building Rust's `std`", "int main()"]);

    let [kept] = &list(&toolchains)[..] else { panic!("one `std` is kept") };
    list(kept).iter().for_each(|library| std::fs::remove_file(library).unwrap());
    assert_eq!(export("rustc").expect(1, &["can't find crate", "Rust 1.92"]).stdout, "");
    assert!(list(&toolchains).is_empty());
}

#[test]
#[ignore = "needs Rust's sources"]
fn what_cannot_be_exported_is_refused_by_name() {
    let project = Folder::project("refused");
    let export = |code: &str| {
        project.write("src/bin/odd.rs", format!("//! - Judge: SWEA\nuse std::hint::black_box;\n{code}"));
        project.judge(&["export", "odd", "--no-check"])
    };
    let simd = r#"#[target_feature(enable = "simd128")] fn main() { use std::arch::wasm32::*; black_box(i32x4_splat(black_box(1))); }"#;
    export(&(simd.replace("fn main", "fn wide") + "fn main() { wide() }")).expect(1, &["SIMD"]);
    let foreign = r#"#[link(wasm_import_module = "env")] extern "C" { fn rand() -> i32; } fn main() { black_box(unsafe { rand() }); }"#;
    export(foreign).expect(1, &["the import `env.rand`", "foreign function"]);
    for (body, name, instead) in [
        (r#"extern "C" { fn exit(status: i32) -> !; } unsafe { exit(0) }"#, "`env.exit`", "write it in Rust"),
        (r#"std::fs::read("input.txt");"#, "odd.rs:3:", "`std::io::stdin`"),
        (r#"use std::fs::File; File::open("input.txt");"#, "`File` is for files", "`std::io::stdin`"),
        ("use std::os::fd::FromRawFd;", "raw descriptor", "`std::io::stdin`"),
        (r#"std::process::Command::new("ls");"#, "`Command`", "`std::io::stdin`"),
        ("std::sync::mpsc::channel::<u8>();", "mpsc` is concurrency", "joined at once"),
        ("std::thread::scope(|_| {});", "is concurrency", "joined at once"),
        ("let t = std::thread::spawn(|| {}); black_box(1); t.join();", "`std::thread::spawn`", "joined at once"),
        ("std::time::SystemTime::now();", "`SystemTime`", "`Instant`"),
    ] {
        export(&format!("fn main() {{ {body} }}")).expect(1, &[name, instead]);
    }
    let large = &format!("fn main() {{ black_box({:?}); }}", pairs(1, 10_000));
    assert_eq!(export(large).expect(1, &["bytes, over SWEA's limit of 102400"]).stdout, "");
    project.judge(&["export", "odd", "--no-check", "--for", "cpp"]).expect(0, &["unchecked"]);

    let mut command = project.command(binary("judge"));
    command.args(["export", "battlefield"]).env("CXX", "no-such-compiler");
    assert_eq!(run(&mut command, "").expect(1, &["sudo apt install g++", "--no-check"]).stdout, "");
    run(command.arg("--no-check"), "").expect(0, &["unchecked", "int main()"]);
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn the_function_can_be_called_many_times_beside_any_names() {
    let code = judge(&["export", "ricochet"]).expect(0, &["int solution(vector<string> board)"]).stdout;
    assert!(code.starts_with("// //! # 리코쳇 로봇"));
    let code = code[code.find("#include").unwrap()..].to_owned();
    assert!(code.len() <= 60_000 && !code.contains("main(") && !code.contains("#define"));
    let harness = r#"
        #include <cstdio>
        int M, U, X, Run, Get, Put, Call, F1, G0, Size, Result;
        int main() {
            int sum = 0;
            for (int round = 0; round < 1000; round++) {
                sum += solution({"...D..R", ".D.G...", "....D.D", "D....D.", "..D...."});
                sum += solution({".D.R", "....", ".G..", "...D"});
            }
            printf("%d", sum);
        }"#;
    in_every_build(&Folder::new("many-calls"), &(code + harness), &[String::new()], |_, outcome| {
        assert_eq!(outcome.expect(0, &[]).stdout, "6000");
    });
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn a_signature_with_every_type() {
    let project = Folder::project("signature");
    project.copy(&root().join("tests/fixtures/signature.rs"), "src/bin/words.rs");
    project.write_case(
        "inputs/words/table",
        r#"["say \"hi\"", "no", "한글 \\ [1, 2]\n", ""]	[[-9223372036854775808, 7], []] [true, false, true, true] " \uAC00" 2 false"#,
        r#"[["say \"hi\" 가 가", "한글 \\ [1, 2]\n 가 가", " 가 가"], ["-9223372036854775808", "7"], [ ]]"#,
    );
    project.write_case("inputs/words/empty", "[] [] [] \"\" 0 true", "[[]]");
    project.judge(&["test", "words"]).expect(0, &["2 of 2"]);
    project.judge(&["export", "words", "-o", "words.cpp"]).expect(0, &["Checked: 2 of 2", "is no generator"]);
    let scale = "fn scale(all: Vec<f64>, by: f64) -> Vec<f64> { all.iter().map(|x| x / by).collect() }";
    let header = "//! - Judge: Programmers\n//! - Signature: `vector<double> solution(vector<double> all, double by)`";
    project.write("src/bin/scale.rs", format!("{header}\n{scale} fn main() {{ gridkit::run_function(scale) }}"));
    project.write_case(
        "inputs/scale/one",
        "[1, -1e300, 0.75] 3",
        "[0.3333333333333333, -3.3333333333333335e299, 0.25]",
    );
    project.judge(&["export", "scale"]).expect(0, &["Checked: 1 of 1"]);
    project.write("inputs/words/empty.out", "[[\"\"]]");
    project.judge(&["test", "words", "words.cpp"]).expect(1, &["WA ", "1 of 2"]);
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn the_source_stays_a_comment_while_there_is_room() {
    let folder = Folder::new("comment");
    folder.write_case("inputs/a/one", "", "ab");
    folder.write("part.rs", "pub const SYSTEM: &str = \"a\\\n  b\"; /* 열기 */ // ??/");
    let source = "mod part;\nfn main() { print!(\"{}\", part::SYSTEM) } // \\";
    folder.write("a.rs", source);
    let export = || folder.judge(&["export", "a.rs", "--for=swea"]).expect(0, &["Checked: 1 of 1"]);
    let code = export().expect(0, &["// pub const S_YSTEM: &str", "/* ?? */", "generated from the Rust above"]).stdout;
    follows_the_text_rules(&code);
    compile(&folder, &chosen_compiler(), &code, &[STRICT[0], "-Werror=comment", "-Werror=trigraphs", "-fsyntax-only"]);

    folder.write("a.rs", format!("{source}\n{}", "// filler\n".repeat(10_000)));
    assert!(!export().expect(0, &["comment with your Rust is left out"]).stdout.contains("filler"));
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn a_rust_function_is_its_own_signature() {
    let project = Folder::project("own-signature");
    let write = |line: &str, code: &str| {
        project.write("src/bin/own.rs", format!("//! - Judge: Programmers\n{line}\nuse gridkit::*;\n{code}"));
    };
    let sum = "fn solution(all: Vec<i32>) -> i64 { all.iter().map(|&n| i64::from(n)).sum() }";
    let (sum, line) =
        (format!("{sum} fn main() {{ run_function(solution) }}"), "//! - Signature: `int solution(vector<int> a)`");
    project.write_case("inputs/own/one", "[2000000000, 2000000000]", "4000000000");
    write(line, &sum);
    for command in ["test", "export"] {
        project.judge(&[command, "own"]).expect(1, &["own.rs: line 2: the `Signature` line"]);
    }
    write("", &sum);
    project.judge(&["export", "own"]).expect(0, &["Checked: 1 of 1", "long long solution(vector<int> "]);

    // The function may stand in a module, and a file's own types count.
    project.write("mine/part.rs", sum.replace("fn main", "use gridkit::*; pub fn start"));
    project.write("mine/wide.rs", "mod part; fn main() { part::start() }");
    write("", "fn solution(_: Vec<i32>) -> i32 { 0 } fn main() { run_function(self::solution) }");
    project.judge(&["test", "own"]).expect(1, &["one.out", "It is now `int solution(vector<int> "]);
    project.judge(&["export", "own", "mine/wide.rs"]).expect(0, &["Checked: 1 of 1", "as `long long solution("]);

    let grids = "fn pick(maze: Grid<u8>, tolls: Grid<i32>, _: i64) -> Grid<i64> { tolls.map(|&toll| (toll * maze.width() as i32).into()) }";
    write("", &format!("{grids} fn main() {{ run_function(pick) }}"));
    project.write_case("inputs/own/one", r#"["ab"] [[1], [2]] 0"#, "[[2], [4]]");
    let signature = "vector<vector<long long>> solution(vector<string> value0, vector<vector<int>> value1, long long ";
    project.judge(&["export", "own"]).expect(0, &["Checked: 1 of 1", signature]);
    run(project.command("cargo").args(["test", "--test", "golden"]), "").expect(0, &[]);

    // Through `run`, nothing but the line gives the type.
    let answer = r#"["", "1", "4000000000", "3.5"][input.value::<Vec<i32>>()?.len()]"#;
    write(line, &format!("fn main() {{ run(|input, output| {{ output.text({answer}); Ok(()) }}) }}"));
    project.write_case("inputs/own/one", "[0]", "1");
    let code = project.judge(&["export", "own"]).expect(0, &["Checked: 1 of 1"]).stdout;
    let main = "int main() { int count; return scanf(\"%d\", &count) - solution(vector<int>(count)); }";
    compile(&project, &chosen_compiler(), &(code + main), &[]);
    for (count, fits) in [("1", true), ("2", false), ("3", false)] {
        let outcome = run(&mut project.command(project.path("code")), count);
        assert_eq!((outcome.status == Some(0), outcome.stderr.contains("does not fit")), (fits, !fits));
    }
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn the_edition_is_the_one_that_test_takes() {
    let folder = Folder::new("edition");
    folder.write_case("one", "1 2 .#", "1");
    let body = "read!(input, h: usize, w: usize); let mut grid = input.symbol_grid(h, w)?;
        for at in grid.points() { if let Some(b'#') = grid.get(at) && h > 0 { grid[at] = b'.'; output.number(at.column); } }";
    folder.write("a.rs", format!("use gridkit::*; fn main() {{ run(|input, output| {{ {body} Ok(()) }}) }}"));
    folder.judge(&["export", "a.rs", "--for=swea"]).expect(0, &["Checked: 1 of 1"]);
    folder
        .judge(&["export", "a.rs", "--for=boj"])
        .expect(0, &["Checked: 1 of 1", "pick the version of --edition=2024"])
        .without(&["fn bfs", "Rust 2021"]);
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn usize_has_64_bits_or_there_is_no_export() {
    let project = Folder::project("wide");
    project.add_fixture("ordinary/powers.rs", "powers");
    project.write_case("inputs/powers/one", "2\n2147483646 2147483645\n2147483646 3\n", "2147483646 true");
    project.judge(&["export", "powers"]).expect(0, &["Checked: 1 of 1"]);

    // With no cache and no network, `std` cannot be had.
    let mut command = project.command(binary("judge"));
    command.env("XDG_CACHE_HOME", project.path("cache")).env("CARGO_HOME", project.path("home"));
    let outcome = run(command.env("CARGO_NET_OFFLINE", "true").args(["export", "powers"]), "");
    assert_eq!(
        outcome
            .expect(1, &["offline", "the network, the first time", "rustup component add rust-src", "known to work"])
            .stdout,
        ""
    );
}

fn native_answer(project: &Folder, name: &str, input: &str) -> String {
    run(project.command("cargo").args(["run", "--quiet", "--profile", "judge", "--bin", name]), input)
        .expect(0, &[])
        .stdout
}

fn add_with_native_answer(project: &Folder, name: &str, input: &str) {
    project.add_fixture(&format!("ordinary/{name}.rs"), name);
    project.write_case(&format!("inputs/{name}/small"), input, native_answer(project, name, input));
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn ordinary_programs_give_their_native_answers_on_larger_inputs() {
    let project = Folder::project("ordinary");
    for name in ORDINARY {
        add_with_native_answer(&project, name, &pairs(1, 3));
        let code = project.judge(&["export", name]).expect(0, &["Checked: 1 of 1"]).stdout;
        follows_the_text_rules(&code);
        let most = [("floats", 102_400 - 15_000), ("sorting", 60_000)].into_iter().find(|(own, _)| *own == name);
        assert!(code.len() <= most.map_or(50_000, |(_, most)| most), "{name} takes {} bytes", code.len());
        let inputs = [pairs(2, 1000), pairs(3, 20_000)];
        let answers = [0, 1].map(|index| native_answer(&project, name, &inputs[index]));
        for level in ["-O0", "-O2"] {
            compile(&project, &chosen_compiler(), &code, &[STRICT[0], STRICT[1], level]);
            for (input, answer) in inputs.iter().zip(&answers) {
                let outcome = run(&mut project.command(project.path("code")), input).expect(0, &[]);
                assert!(outcome.stdout == *answer, "{name} at {level}");
            }
        }
    }
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn a_failed_check_names_its_real_cause() {
    let project = Folder::project("causes");
    project.write_case("inputs/odd/one", "", "1");
    let export = |body: &str, judge| {
        let header = "//! - Judge: SWEA\n//! - Time limit: 3 s\n#![allow(warnings)]\nuse std::hint::black_box;";
        project.write("src/bin/odd.rs", format!("{header}\nfn main() {{ {body} }}"));
        project.judge(&["export", "odd", "--for", judge])
    };
    export("black_box(&[1u8; 20_000_000].map(|x| x + black_box(1)));", "swea").expect(1, &["ran out of stack"]);
    export("black_box(vec![1u8; 300 << 20]);", "swea").expect(1, &["MLE ", "memory limit of 256 MB", "only a default"]);
    export("loop { black_box(0); }", "swea").expect(1, &["TLE "]);
    export("black_box(vec![1])[black_box(1)];", "swea").expect(1, &["a panic", "The Rust fails that case too"]);
    export("println!(\"2\");", "swea").expect(1, &["WA ", "The Rust fails that case too"]);
    export("print!(\"1\"); std::process::exit(7)", "swea").expect(1, &["exit status: 7"]);
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn floats_in_and_out_fit_swea() {
    let project = Folder::project("floats");
    let solver = r#"run(|input, output| Ok(writeln!(output, "{:.6}", input.word::<f64>("x")? / 3.0)))"#;
    project.write("src/bin/third.rs", format!("//! - Judge: SWEA\nfn main() {{ gridkit::{solver} }}"));
    project.write_case("inputs/third/one", "2.5", "0.833333");
    project.judge(&["export", "third"]).expect(0, &["Checked: 1 of 1"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_users_function_is_tested_and_stressed() {
    let folder = Folder::new("function");
    folder.write("common.h", "#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\n");
    let function = "#include \"common.h\"\n#define endl '\\n'\n// 항상 -1\nint solution(vector<string> board) { cout << 7 << endl; return -1; }";
    folder.write("my \"file\".cpp", crate::common::utf16(function, u16::to_le_bytes));
    let file = folder.path("my \"file\".cpp");
    let verdicts = judge(&["test", "ricochet", &file]).expect(1, &[]).stdout;
    let verdict = |name| verdicts.lines().find(|line| line.ends_with(name)).unwrap();
    assert!(verdict("sample1").starts_with("WA") && verdict("sample2").starts_with("AC"), "{verdicts}");
    judge(&["stress", "ricochet", &file, "--seed", "1"]).expect(1, &["actual:\n    -1\n"]);

    folder.write("broken.cpp", "int solution(vector<string> board) {");
    judge(&["test", "ricochet", &folder.path("broken.cpp")]).expect(1, &["does not compile"]);
}
