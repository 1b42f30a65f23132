//! `cargo judge export` as C++, and `--function`. `CXX` names the compiler, as for the tool.

#![cfg(target_os = "linux")]

mod common;

use common::{binary, case, judge, root, run, Folder, Outcome, PROBLEMS};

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
            let outcome = run(folder.command("sh").args(["-c", script]), input);
            assert_eq!(outcome.stderr, "", "{flags:?}");
            check(index, outcome);
        }
    }
}

#[test]
#[ignore = "needs the WebAssembly target and a C++ compiler"]
fn each_problem_is_small_strict_and_right() {
    for problem in PROBLEMS {
        let code = judge(&["export", problem, "--for", "swea"]).expect(0, &["of SWEA's 102400", "Checked: "]).stdout;
        assert!(code.len() <= 50_000, "{problem} takes {} bytes", code.len());
        assert!(code.starts_with(&format!("// Generated from src/bin/{problem}/main.rs ")));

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
            let native = common::solve(problem, &inputs[index]);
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
    in_every_build(&project, &code, &[input.into()], |_, outcome| {
        let actual = outcome.expect(0, &[]).stdout;
        native.lines().zip(actual.lines()).for_each(|(native, actual)| assert_eq!(native, actual));
        assert_eq!(native.len(), actual.len());
    });
}

#[test]
#[ignore = "needs the WebAssembly target and a C++ compiler"]
fn collections_trait_objects_and_recursion() {
    agrees_with_native("collections", "3 1 2 18446744073709551615");
}

#[test]
#[ignore = "needs the WebAssembly target, Rust 1.77 and a C++ compiler"]
fn each_instruction_on_its_edge_values() {
    agrees_with_native("instructions", "");
}

#[test]
#[ignore = "needs the WebAssembly target and a C++ compiler"]
fn memory_grows_and_is_reused() {
    agrees_with_native("memory", "160");
}

#[test]
#[ignore = "needs the WebAssembly target"]
fn what_cannot_be_exported_is_refused_by_name() {
    let project = Folder::project("refused");
    let export = |code: &str| {
        project.write("src/bin/odd.rs", format!("//! - Judge: SWEA\nuse std::hint::black_box;\n{code}"));
        project.judge(&["export", "odd", "--no-check"])
    };
    let simd = r#"#[target_feature(enable = "simd128")] fn main() { use std::arch::wasm32::*; black_box(i32x4_splat(black_box(1))); }"#;
    export(&(simd.replace("fn main", "fn wide") + "fn main() { wide() }")).expect(1, &["SIMD"]);
    let foreign = r#"#[link(wasm_import_module = "env")] extern "C" { fn rand() -> i32; } fn main() { black_box(unsafe { rand() }); }"#;
    export(foreign).expect(1, &["the import `env.rand`"]);
    let large = "static TABLE: [u8; 200_000] = [b'a'; 200_000]; fn main() { black_box(&TABLE); }";
    assert_eq!(export(large).expect(1, &["bytes, over SWEA's limit of 102400"]).stdout, "");
    project.judge(&["export", "odd", "--no-check", "--for", "cpp"]).expect(0, &["unchecked"]);

    let mut command = project.command(binary("judge"));
    command.args(["export", "battlefield"]).env("CXX", "no-such-compiler");
    assert_eq!(run(&mut command, "").expect(1, &["sudo apt install g++", "--no-check"]).stdout, "");
    run(command.arg("--no-check"), "").expect(0, &["unchecked", "int main()"]);
}

#[test]
#[ignore = "needs the WebAssembly target and a C++ compiler"]
fn the_function_can_be_called_many_times_beside_any_names() {
    let code = judge(&["export", "ricochet"]).expect(0, &["int solution(vector<string> board)"]).stdout;
    assert!(code.len() <= 50_000 && !code.contains("main(") && !code.contains("#define"));
    follows_the_text_rules(&code);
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
#[ignore = "needs the WebAssembly target and a C++ compiler"]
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
    project.judge(&["export", "words", "-o", "words.cpp"]).expect(0, &["Checked: 2 of 2"]);
    project.write("inputs/words/empty.out", "[[\"\"]]");
    project.judge(&["test", "words", "--function", "words.cpp"]).expect(1, &["WA ", "1 of 2"]);
}

#[test]
#[ignore = "needs the WebAssembly target and a C++ compiler"]
fn what_the_samples_are_too_small_to_show_is_caught() {
    let project = Folder::project("narrow");
    project.judge(&["new", "product", "--for", "boj"]).expect(0, &[]);
    project.write_case("inputs/product/sample1", "2 3 4", "20");
    let product = "fold(1usize, |all, number| all * (number as usize + 1) % 1_000_000_007) as i64";
    project.edit("src/bin/product/main.rs", "map(i64::from).sum()", product);
    project.judge(&["export", "product", "--for", "cpp"]).expect(1, &["generated input", "32 bits"]);
}

#[test]
#[ignore = "needs the WebAssembly target and a C++ compiler"]
fn floats_in_and_out_fit_swea() {
    let project = Folder::project("floats");
    let solver = r#"Solver::single(|input| input.word("x"), |x: f64, output| writeln!(output, "{:.6}", x / 3.0))"#;
    project.write("src/bin/third.rs", format!("//! - Judge: SWEA\nfn main() {{ gridkit::{solver}.run() }}"));
    project.write_case("inputs/third/one", "2.5", "0.833333");
    project.judge(&["export", "third"]).expect(0, &["Checked: 1 of 1"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_users_function_is_tested_and_stressed() {
    let folder = Folder::new("function");
    folder.write("common.h", "#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\n");
    let function = "#include \"common.h\"\n#define endl '\\n'\n// 항상 -1\nint solution(vector<string> board) { cout << 7 << endl; return -1; }";
    folder.write("my \"file\".cpp", common::utf16(function, u16::to_le_bytes));
    let file = folder.path("my \"file\".cpp");
    let verdicts = judge(&["test", "ricochet", "--function", &file]).expect(1, &[]).stdout;
    let verdict = |name| verdicts.lines().find(|line| line.ends_with(name)).unwrap();
    assert!(verdict("sample1").starts_with("WA") && verdict("sample2").starts_with("AC"), "{verdicts}");
    judge(&["stress", "ricochet", "--function", &file, "--seed", "1"]).expect(1, &["actual:\n    -1\n"]);

    folder.write("broken.cpp", "int solution(");
    judge(&["test", "ricochet", "--function", &folder.path("broken.cpp")]).expect(1, &["does not compile"]);
}
