//! No command loses a case or a checker.

use crate::common::{list, suspect, Folder};

fn cases(name: &str) -> Folder {
    let folder = Folder::new(name);
    folder.write_case("cases/one", "1", "2");
    folder.write("cases/input.txt", "3");
    folder
}

#[track_caller]
fn assert_as_it_was(folder: &Folder) {
    assert_eq!(["one.in", "one.out", "input.txt"].map(|name| folder.read(&format!("cases/{name}"))), ["1", "2", "3"]);
    assert_eq!(list(&folder.0.join("cases")).len(), 3);
}

#[test]
fn what_a_program_changes_is_put_back() {
    for (manner, file) in [
        ("write cases/one.out 7", "one.out"),
        ("write cases/output.txt 7", "output.txt"),
        ("delete cases/one.in", "one.in"),
        ("delete cases", "one.out"),
    ] {
        let folder = cases("put-back");
        let outcome = folder.judge(&["test", "--cases=cases", "--run", &suspect(manner)]);
        let warnings = outcome
            .expect(1, &["WA ", &format!("{manner}` changed cases"), &format!("{file}, which is now put back")])
            .stderr;
        assert_as_it_was(&folder);
        // The user may have been the one who saved it.
        let changed = warnings.lines().find_map(|line| line.split_once("The changed one is "));
        assert_eq!(
            changed.map(|(_, path)| std::fs::read_to_string(path).unwrap()),
            manner.ends_with('7').then(|| "7".into())
        );
    }
}

#[test]
#[cfg(unix)]
fn that_holds_after_ctrl_c_and_for_a_change_that_keeps_the_time() {
    use crate::common::{binary, run};
    let folder = cases("interrupted");
    let arguments = ["test", "--cases=cases", "--time-limit=100", "--run", &suspect("write-and-wait cases/one.out")];
    let mut tool = folder.command(binary("judge")).args(arguments).stderr(std::process::Stdio::null()).spawn().unwrap();
    crate::commands::test::wait_until(|| folder.read("cases/one.out") == "changed");
    run(folder.command("sh").args(["-c", &format!("kill -INT {}", tool.id())]), "").expect(0, &[]);
    assert_eq!(tool.wait().unwrap().code(), Some(130));
    assert_as_it_was(&folder);

    folder.stand_in("quiet", "printf 9 > other && touch -r cases/one.out other && mv other cases/one.out");
    folder.judge(&["test", "--cases=cases", "--run=./quiet"]).expect(1, &["a program changed"]);
    assert_as_it_was(&folder);
}

#[test]
#[ignore = "needs Python"]
fn generators_and_checkers_change_nothing_either() {
    let folder = Folder::new("helpers");
    let files =
        [("input.txt", "1"), ("output.txt", "1"), ("check.py", "open('check.py', 'w'); open('output.txt', 'w')")];
    files.iter().for_each(|(name, text)| folder.write(name, text));
    folder.write("a.py", "print(input())");
    folder.write("a.brute.py", "print(input())");
    folder.write("a.gen.py", "print(7, file=open('input.txt', 'w'))");
    for command in ["stress", "gen", "bench"] {
        folder.judge(&[command, "a.py"]).expect(1, &["a.gen.py changed", "a.gen.py printed nothing"]);
    }
    folder.judge(&["test", "a.py", "--checker=check.py"]).expect(0, &["check.py changed check.py"]);
    files.iter().for_each(|(name, text)| assert_eq!(folder.read(name), *text));
}

#[test]
fn an_export_replaces_none_of_them_and_keeps_the_permissions() {
    let folder = Folder::new("destination");
    folder.write("a.py", "# - Judge: BOJ\n# - Checker: check.py\nprint(1)");
    let own = ["inputs/a/1.in", "inputs/a/1.out", "inputs/b/1.out", "check.py", "a.gen.py", "a.brute.c"];
    own.iter().for_each(|name| folder.write(name, "kept"));
    for name in own {
        folder
            .judge(&["export", "a.py", "--no-check", "--tolerance=0", "-o", name])
            .expect(2, &["is part of your solution"]);
        assert_eq!(folder.read(name), "kept");
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        folder.stand_in("paste.py", "");
        folder.judge(&["export", "a.py", "--no-check", "-o", "paste.py"]).expect(0, &[]);
        assert_eq!(folder.0.join("paste.py").metadata().unwrap().permissions().mode() & 0o777, 0o755);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_shell_may_write_an_answer_to_a_case() {
    let folder = Folder::new("answered");
    folder.write("a.py", "print(input())");
    folder.write("1.in", "7");
    let answer = std::fs::File::create(folder.path("1.out")).unwrap();
    let mut tool = folder.command(crate::common::binary("judge"));
    assert!(tool.args(["run", "a.py", "--case=1"]).stdout(answer).status().unwrap().success());
    assert_eq!(folder.read("1.out").trim_end(), "7");
}

#[test]
#[ignore = "needs a C compiler"]
fn an_export_never_replaces_the_users_own_files() {
    let folder = Folder::new("own-files");
    folder.write_case("samples/one", "", "3");
    let files = [
        ("a.c", "#include \"a.h\"\nint main() { freopen(\"o\", \"w\", stdout); puts(\"3\"); }\n"),
        ("a.h", "#include <stdio.h>\n"),
    ];
    files.iter().for_each(|(name, text)| folder.write(name, text));
    let export = |more: &[&str]| folder.judge(&[&["export", "a.c", "--for", "swea"], more].concat());
    for (name, text) in files {
        export(&["--cases", "samples", "-o", &format!("./{name}")]).expect(2, &["is part of your solution"]);
        export(&["--no-check", "-o", name]).expect(2, &["is part of your solution"]);
        assert_eq!(folder.read(name), text);
    }
    export(&["--cases", "samples", "-o", "samples/one.out"]).expect(2, &["or its cases"]);
    assert_eq!(
        export(&["--no-check"]).expect(0, &["unchecked"]).stdout,
        "#include <stdio.h>\nint main() { puts(\"3\"); }\n"
    );
    folder.write_case("samples/two", "", "4");
    export(&["--cases", "samples", "-o", "out.c"]).expect(1, &["only 1 of 2 cases accepted"]);
    assert!(!folder.0.join("out.c").exists());
}
