//! `cargo judge export --for boj`, and what every export does with its result.

mod common;

use common::{judge, root, Folder, PROBLEMS};

#[test]
fn each_problem_is_one_small_clean_file() {
    for problem in PROBLEMS {
        let outcome = judge(&["export", problem, "--for", "boj"]).expect(0, &["Checked: ", "pick Rust 2021"]);
        assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
        let code = outcome.stdout;
        assert!(code.len() <= 32_000, "{problem} takes {} bytes", code.len());

        let (solution, library) = code.split_once("mod gridkit {").unwrap();
        let source = std::fs::read_to_string(root().join("src/bin").join(problem).join("main.rs")).unwrap();
        let mut comments = source.lines().filter(|line| line.trim().starts_with("//"));
        assert!(comments.all(|comment| solution.contains(comment)));
        for unwanted in ["///", "//!", "#[test]", "mod local", "Random", "Screen", "mod wasm", "mod value"] {
            assert!(!library.contains(unwanted), "{problem} has {unwanted}");
        }
        assert_eq!(library.contains("mod walls"), problem != "bomberman");
    }
}

#[test]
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

    project.write("src/bin/traps/deep.rs", "\nconst OPEN: &str = \"");
    project.judge(&["export", "traps"]).expect(1, &["deep.rs: line 2: a string or comment never ends"]);
}

#[test]
fn a_failed_check_hands_over_nothing() {
    let project = Folder::project("failed-check");
    project.write("paste.rs", "precious");
    let export = |options: &[&str]| project.judge(&[&["export", "bomberman"], options].concat());
    project.write_case("inputs/bomberman/wrong", "1 1 1 O", ".");
    assert_eq!(export(&[]).expect(1, &["bomberman/wrong", "row 1, column 1", "nothing was exported"]).stdout, "");
    export(&["-o", "paste.rs"]).expect(1, &[]);
    project.edit("src/bin/bomberman/main.rs", "bombs.spread()", "bombs.spraed()");
    export(&["-o", "paste.rs"]).expect(1, &["spraed", "does not compile"]);
    assert_eq!(project.read("paste.rs"), "precious");

    project.write(".cargo/config.toml", "");
    for part in ["src/bin/bomberman/main.rs", "Cargo.lock", ".cargo/config.toml"] {
        export(&["--no-check", "-o", part]).expect(2, &["part of the project"]);
    }
    export(&["--no-check", "-o", "nowhere/paste.rs"]).expect(2, &["no folder nowhere"]);
    assert_eq!(export(&["--no-check", "-o", "paste.rs"]).expect(0, &["unchecked"]).stdout, "");
    assert!(project.read("paste.rs").contains("fn bombs_at"));
}

#[test]
fn direct_input_and_output_cannot_become_cpp() {
    let project = Folder::project("direct");
    for (body, name) in [
        ("println!(\"1\");", "`println!`"),
        ("std::io::stdin();", "`std::io::stdin`"),
        ("std::thread::spawn(|| {});", "`std::thread`"),
    ] {
        project.write("src/bin/plain.rs", format!("//! - Judge: SWEA\nfn main() {{ {body} }}"));
        project.judge(&["export", "plain"]).expect(1, &[name, "WebAssembly", "`Output`"]);
    }
}

/// A shell script that stands in for a system program.
#[cfg(unix)]
fn stand_in(folder: &Folder, name: &str, script: &str) {
    use std::os::unix::fs::PermissionsExt;
    folder.write(name, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(folder.path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
#[cfg(unix)]
fn a_missing_target_gets_its_install_command() {
    let folder = Folder::new("no-target");
    stand_in(&folder, "rustc", "echo /nowhere");
    let mut command = folder.command(common::binary("judge"));
    command.args(["export", "battlefield"]).current_dir(root()).env("RUSTC", folder.path("rustc"));
    common::run(&mut command, "").expect(1, &["rustup target add wasm32-unknown-unknown"]);
}

#[test]
#[cfg(target_os = "linux")]
fn copy_goes_through_the_systems_program() {
    let folder = Folder::new("clipboard");
    let copy = || {
        let mut command = folder.command(common::binary("judge"));
        command.args(["export", "bomberman", "--copy", "--no-check"]).current_dir(root());
        common::run(command.env("PATH", &folder.0).env("PASTED", folder.path("pasted")), "")
    };
    copy().expect(1, &["no clipboard program worked", "xclip", "-o FILE"]);

    let code = judge(&["export", "bomberman", "--no-check"]).expect(0, &["봄버맨"]).stdout;
    stand_in(&folder, "clip.exe", "/bin/cat > \"$PASTED\"");
    assert_eq!(copy().expect(0, &["Copied"]).stdout, "");
    assert!(std::fs::read(folder.path("pasted")).unwrap() == common::utf16(&code, u16::to_le_bytes));
    stand_in(&folder, "xclip", "/bin/cat > \"$PASTED\"");
    copy().expect(0, &[]);
    assert!(folder.read("pasted") == code);
}
