//! No command loses a case, or undoes a save.

use crate::common::{binary, list, suspect, Folder};
use std::fs::{self, File};

fn cases(name: &str) -> Folder {
    let folder = Folder::new(name);
    folder.write_case("cases/one", "1", "");
    folder.write("cases/input.txt", "3");
    folder
}

/// What the files hold that `messages` name as earlier texts.
fn earlier_texts(messages: &str) -> Vec<String> {
    let paths = messages.lines().filter_map(|line| line.split_once("Its earlier text is in "));
    paths.map(|(_, path)| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn a_case_that_changes_stays_so_and_its_earlier_text_is_kept() {
    for (manner, earlier) in [
        ("write cases/one.in 7", &["1"][..]),
        ("write cases/one.out ''", &[""]),
        ("delete cases/one.in", &["1"]),
        ("delete cases", &["1", ""]),
    ] {
        let folder = cases("changed");
        let outcome = folder.judge(&["test", "--cases=cases", "--run", &suspect(manner)]);
        assert_eq!(earlier_texts(&outcome.expect(1, &["does not count"]).without(&["accepted"]).stderr), earlier);
        let input = manner.starts_with("write").then(|| if manner.ends_with('7') { "7" } else { "1" }.into());
        assert_eq!(fs::read_to_string(folder.path("cases/one.in")).ok(), input);
    }
    // These leave the cases of this command as they were.
    for manner in ["write cases/input.txt 7", "write cases/output.txt 7", "write cases/one.in 1"] {
        let outcome = cases("unchanged").judge(&["test", "--cases=cases", "--run", &suspect(manner)]);
        outcome.expect(0, &["1 of 1"]).without(&["was written"]);
    }
}

#[test]
#[cfg(unix)]
fn that_holds_after_ctrl_c_and_for_a_change_that_keeps_the_time() {
    let folder = cases("interrupted");
    let arguments = ["test", "--cases=cases", "--time-limit=100", "--run", &suspect("write-and-wait cases/one.in")];
    let log = File::create(folder.path("log")).unwrap();
    let mut tool = folder.command(binary("judge")).args(arguments).stderr(log).spawn().unwrap();
    super::test::wait_until(|| folder.read("cases/one.in") == "changed");
    crate::common::run(folder.command("sh").args(["-c", &format!("kill -INT {}", tool.id())]), "").expect(0, &[]);
    assert_eq!(tool.wait().unwrap().code(), Some(130));
    assert_eq!(earlier_texts(&folder.read("log")), ["1"]);

    folder.stand_in("quiet", "printf CHANGED > other && touch -r cases/one.in other && mv other cases/one.in");
    assert_eq!(earlier_texts(&folder.judge(&["test", "--cases=cases", "--run=./quiet"]).stderr), ["changed"]);
}

#[test]
#[cfg(unix)]
fn watch_runs_again_for_a_source_that_changed_during_a_run_and_never_for_a_case() {
    // The first writes its own expected output. The second stands for a save, and the third writes in every run.
    for (script, runs) in
        [("echo 1 | tee cases/one.out", 1), ("test -s notes || echo 1 > notes", 2), ("echo 1 >> notes", 3)]
    {
        let folder = cases("watch-saves");
        folder.stand_in("program", script);
        folder.write("notes", "");
        let log = File::create(folder.path("log")).unwrap();
        let mut command = folder.command(binary("judge"));
        command.args(["test", "--watch", "--cases=cases", "--time-limit=60", "--run=./program notes"]);
        let mut tool = command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
        super::test::wait_until(|| folder.read("log").matches("Watching").count() >= runs);
        std::thread::sleep(std::time::Duration::from_secs(1));
        tool.kill().and_then(|()| tool.wait()).unwrap();
        assert_eq!(folder.read("log").matches("Watching").count(), runs, "{}", folder.read("log"));
    }
}

#[test]
#[ignore = "needs Python"]
fn an_export_whose_case_changes_is_not_handed_over() {
    let folder = Folder::new("changed-export");
    folder.write_case("1", "7", "7");
    let path = folder.path("1.out");
    folder.write("a.py", format!("import pathlib\npathlib.Path({path:?}).write_text('8')\nprint(input())"));
    let outcome = folder.judge(&["export", "a.py", "--for=boj"]).expect(1, &[]).without(&["accepted", "Checked"]);
    assert_eq!((earlier_texts(&outcome.stderr), &outcome.stdout[..]), (vec!["7".into()], ""));
}

#[test]
#[ignore = "needs Python"]
fn generators_checkers_and_a_problems_rust_run_in_an_empty_folder() {
    let folder = Folder::project("helpers");
    let files = [
        ("input.txt", "1"),
        ("output.txt", "1"),
        ("check.py", "open('check.py', 'w'); open('output.txt', 'w')"),
        ("a.py", "print(input())"),
        ("a.brute.py", "print(input())"),
        ("a.gen.py", "print(7, file=open('input.txt', 'w'))"),
        ("src/bin/own.rs", "//! - Judge: BOJ\nfn main() { std::fs::write(\"input.txt\", \"\").unwrap() }"),
    ];
    files.iter().for_each(|(name, text)| folder.write(name, text));
    let before = list(&folder.0);
    for command in ["stress", "gen", "bench"] {
        folder.judge(&[command, "a.py"]).expect(1, &["a.gen.py printed nothing"]);
    }
    folder.judge(&["test", "a.py", "--checker=check.py"]).expect(0, &[]);
    assert_eq!(list(&folder.0), before);
    folder.judge(&["run", "own"]).expect(0, &[]);
    files.iter().for_each(|(name, text)| assert_eq!(folder.read(name), *text));
}

#[test]
fn an_export_replaces_none_of_the_users_files_and_keeps_the_permissions() {
    let folder = Folder::new("destination");
    let own = ["a.h", "inputs/a/1.in", "inputs/a/1.out", "inputs/b/1.out", "check.py", "a.gen.py", "a.brute.c"];
    own.iter().for_each(|name| folder.write(name, "// kept"));
    folder.write("a.c", "// - Judge: BOJ\n// - Checker: check.py\n#include \"a.h\"\nint main() {}");
    folder.write_case("samples/one", "", "3");
    for name in own.into_iter().chain(["./a.c", "samples/one.out"]) {
        let before = folder.read(name);
        folder
            .judge(&["export", "a.c", "--no-check", "--cases=samples", "--tolerance=0", "-o", name])
            .expect(2, &["is part of your solution"]);
        assert_eq!(folder.read(name), before);
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        folder.stand_in("paste.c", "");
        folder.judge(&["export", "a.c", "--no-check", "-o", "paste.c"]).expect(0, &[]);
        assert_eq!(folder.0.join("paste.c").metadata().unwrap().permissions().mode() & 0o777, 0o755);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_shell_may_write_an_answer_to_a_case() {
    let folder = Folder::new("answered");
    folder.write("a.py", "print(input())");
    folder.write("1.in", "7");
    let answer = File::create(folder.path("1.out")).unwrap();
    let mut tool = folder.command(binary("judge"));
    assert!(tool.args(["run", "a.py", "--case=1"]).stdout(answer).status().unwrap().success());
    assert_eq!(folder.read("1.out").trim_end(), "7");
}
