//! `cargo judge test`: verdicts, programs that hang other testers, and the command line.

use crate::common::{binary, judge, root, run, suspect, utf16, Folder, Outcome};
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Judges a misbehaving program on one case.
fn try_on(name: &str, manner: &str, input: &[u8], expected: &[u8], time_limit: &str) -> Outcome {
    let folder = Folder::new(name);
    folder.write_case("only", input, expected);
    judge(&["test", "bomberman", "--run", &suspect(manner), "--cases", &folder.path(""), "--time-limit", time_limit])
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_problem_is_found_by_its_number_from_any_folder() {
    let mut command = Command::new(binary("judge"));
    command.args(["test", "16918", "--case=sample1"]).current_dir(root().join("src/bin"));
    run(&mut command, "").expect(0, &["AC ", " ms  bomberman/sample1\n", "1 of 1 case accepted"]);
}

#[test]
fn outputs_compare_as_on_a_judge() {
    let expected = utf16("a b\r\nc\r\n", u16::to_le_bytes);
    try_on("loose", r"print 'a b \r\nc\n\n'", b"", &expected, "60").expect(0, &["AC ", "1 of 1 case accepted"]);
    try_on("breaks", "print 'a b c'", b"", &expected, "60").expect(1, &["WA ", "row 1, column 4", "0 of 1"]);
    try_on("decoded", "echo", &expected, b"\xef\xbb\xbfa b\nc", "60").expect(0, &["AC "]);
    try_on("cp949", "echo", b"\xc7\xd1", "한".as_bytes(), "60").expect(0, &["AC "]);
    let outcome = try_on("escape", r"print 'a b\n\e[2J'", b"", &expected, "60").expect(1, &["row 2, column 1"]);
    assert!(!outcome.stdout.contains('\x1b'));
}

#[test]
fn a_board_reaches_the_users_program_as_plain_rows() {
    let folder = Folder::new("plain-rows");
    folder.write_case("one", "{'R.', \"G.\"}", "1");
    let report =
        judge(&["test", "ricochet", "--run", &suspect("echo"), "--cases", &folder.path("")]).expect(1, &[]).stdout;
    assert!(report.contains("  R.\n") && report.contains("  G.\n"), "{report}");
}

#[test]
fn a_crash_shows_its_status_and_last_words() {
    let outcome = try_on("crash", "crash", b"", b"", "60").expect(1, &["RE ", ": 3", "last words"]);
    assert!(outcome.stdout.lines().count() < 20 && !outcome.stdout.contains('\x1b'));
}

#[test]
fn nothing_makes_it_hang() {
    let large = "O\n".repeat(100_000);
    try_on("spin", "spin", large.as_bytes(), b"", "0.2").expect(1, &["TLE "]);
    try_on("flood", "flood", b"", b"", "60").expect(1, &["OLE "]);
    try_on("flood-stderr", "flood-stderr", b"", b"", "0.2").expect(1, &["TLE "]);
    try_on("unread", "chatter", large.as_bytes(), large.as_bytes(), "60").expect(0, &["AC "]);
}

pub fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..3000 {
        if condition() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never came true");
}

#[test]
fn a_child_that_outlives_its_parent_is_ended() {
    for manner in ["abandon", "abandon-far"] {
        let folder = Folder::new(&format!("port-{manner}"));
        try_on(manner, &format!("{manner} \"{}\"", folder.path("port")), b"", b"O", "60").expect(0, &["AC "]);
        wait_until(|| TcpStream::connect(folder.read("port")).is_err());
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_nothing_running() {
    let folder = Folder::new("interrupt");
    let program = suspect(&format!("wait-for \"{}\"", folder.path("port")));
    let mut command = Command::new(binary("judge"));
    let mut tool = command.args(["test", "bomberman", "--time-limit", "100", "--run", &program]).spawn().unwrap();
    wait_until(|| std::fs::read_to_string(folder.path("port")).is_ok_and(|port| TcpStream::connect(port).is_ok()));
    run(Command::new("sh").args(["-c", &format!("kill -INT {}", tool.id())]), "").expect(0, &[]);
    assert_eq!(tool.wait().unwrap().code(), Some(130));
    wait_until(|| TcpStream::connect(folder.read("port")).is_err());
}

#[test]
#[cfg(unix)]
fn children_from_before_are_spared() {
    let folder = Folder::new("spared");
    let linger = suspect(&format!("linger \"{}\"", folder.path("port")));
    let script = format!("{linger} >/dev/null 2>&1 & echo $! > \"$1\"; exec \"$0\" test bomberman --run \"$2\"");
    run(
        Command::new("sh")
            .args(["-c", &script])
            .arg(binary("judge"))
            .arg(folder.path("id"))
            .arg(format!("\"{}\"", binary("bomberman").display())),
        "",
    )
    .expect(0, &[]);
    wait_until(|| std::fs::read_to_string(folder.path("port")).is_ok_and(|port| TcpStream::connect(port).is_ok()));
    run(Command::new("sh").args(["-c", &format!("kill {}", folder.read("id"))]), "").expect(0, &[]);
}

/// The summaries of the first run of `--watch` and of the one after each of `changes`.
pub fn watched(folder: &Folder, arguments: &[&str], changes: &[(&str, &str)]) -> Vec<String> {
    let mut command = folder.command(binary("judge"));
    command.args(["test", "--watch", "--time-limit=60", "--cases", "cases"]).args(arguments);
    let mut tool = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let lines = BufReader::new(tool.stdout.take().unwrap()).lines().map(Result::unwrap);
    let (sender, summaries) = std::sync::mpsc::channel();
    std::thread::spawn(move || lines.filter(|line| line.ends_with("accepted")).try_for_each(|line| sender.send(line)));
    let next = || summaries.recv_timeout(Duration::from_secs(60)).unwrap_or("no run".into());
    let mut seen = vec![next()];
    for (name, text) in changes {
        folder.write(name, text);
        seen.push(next());
    }
    tool.kill().and_then(|()| tool.wait()).unwrap();
    seen
}

#[test]
#[cfg(unix)]
fn watch_follows_the_cases_and_the_classes_of_a_command() {
    let folder = Folder::new("watch");
    folder.write_case("cases/only", "a", "b");
    folder.stand_in("java", "cat");
    folder.write("out/pkg/Main.class", "");
    let changes = [("cases/only.out", "a\n"), ("out/pkg/Main.class", "new")];
    let seen = watched(&folder, &["--run", "./java -cp lib:out pkg.Main"], &changes);
    assert_eq!(seen, ["0 of 1 case accepted", "1 of 1 case accepted", "1 of 1 case accepted"]);
    assert_eq!(watched(&folder, &["--run", "./java Solo"], &[("Solo.class", "")]), ["1 of 1 case accepted"; 2]);
}

#[test]
fn the_judges_own_file_names_are_cases() {
    let folder = Folder::new("names");
    let inputs =
        ["input.txt", "input (1).txt", "input2.txt", "input10.txt", "sample_input.txt", "Input_a", "lone_input.txt"];
    for name in inputs {
        folder.write(name, name);
        folder.write(&name.replace("lone", "other").replace("input", "output").replace("Input", "Output"), name);
    }
    for pair in [
        "2.in.txt 2.out.txt",
        "3.IN 3.OUT",
        "in4.txt OUT4.TXT",
        "5.in 5.ans",
        "inputf.in outputf.in",
        "testin.txt testout.txt",
    ] {
        pair.split(' ').for_each(|name| folder.write(name, pair));
    }
    for name in ["input_maker.py", "in.cpp", "out.cpp", "main.txt", "._6.in", "._6.out", "3.ans"] {
        folder.write(name, name);
    }
    let test = |more: &[&str]| folder.judge(&[&["test", "--run", &suspect("echo"), "--cases", "."], more].concat());
    let warnings = ["lone_input.txt is not judged: there is no lone_output.txt", "there is no other_input.txt"];
    let outcome =
        test(&[]).expect(0, &["12 of 12 cases", warnings[0], warnings[1]]).without(&["input_maker", "main", "3.ans"]);
    assert!(outcome.stdout.find("/input2") < outcome.stdout.find("/input10"));
    test(&["--case", "SAMPLE_input"]).expect(0, &["1 of 1 case"]);
    folder.write("5.out", "");
    test(&[]).expect(1, &["11 of 12 cases accepted (failed: yours/5)"]);
}

#[test]
fn missing_or_broken_cases_are_no_pass() {
    let folder = Folder::new("no-cases");
    let test = || judge(&["test", "ricochet", "--cases", &folder.path("")]);
    test().expect(1, &["no cases"]);
    folder.write("one.in", "R.G");
    test().expect(1, &["one.out: missing"]);
    folder.write("one.out", "\none");
    test().expect(1, &["one.out: line 2, column 1: found 'one'"]);
    folder.write_case("one", "[\"R.G\"] 1", "1");
    test().expect(1, &["one.in: line 1, column 9: found '1', expected only"]);
}

#[test]
fn wrong_usage_exits_2() {
    for (arguments, phrase) in [
        (&[][..], "a command is missing"),
        (&["tset"], "no command \"tset\""),
        (&["test", "bomberman", "bomber"], "the problems are: "),
        (&["test", "--fast"], "unknown option"),
        (&["gen", "ricochet", "--time-limit=1"], "unknown option \"--time-limit\""),
        (&["test", "--case", "--watch", "bomberman"], "--case needs NAME"),
        (&["test", "--for=boj", "--for", "boj"], "--for is given twice"),
        (&["test", "--watch=1"], "--watch takes no value"),
        (&["test", "--time-limit", "-1"], "--time-limit needs seconds"),
        (&["test", "--run", "java"], "needs a problem's NAME"),
        (&["test", "bomberman", "--run", "no-such-program"], "cannot start 'no-such-program'"),
        (&["test", "bomberman", "--run", "\"java"], "is not closed"),
        (&["test", "bomberman", "--cases", "nowhere"], "no folder nowhere"),
        (&["gen"], "NAME, or your FILE, is missing"),
        (&["gen", "ricochet", "--size", "0"], "--size needs a whole number"),
        (&["test", "bomberman", "Main.kt"], "Main.kt is none of .java, .py"),
        (&["test", "bomberman", "Main.java"], "there is no file Main.java"),
        (&["test", "bomberman", "a.py", "--run", "b"], "only one of"),
        (&["test", "bomberman", "--case", "sample9"], "no case \"sample9\"; the cases are: "),
        (&["test", "--tolerance", "NaN"], "--tolerance needs"),
        (&["test", "--memory-limit", "much"], "--memory-limit needs"),
        (&["stress", "--run", "a", "--brute", "b.py"], "--gen FILE"),
        (&["export", "ricochet", "--for", "python"], "--for needs boj"),
        (&["export", "bomberman", "--for", "programmers"], "Signature"),
    ] {
        assert_eq!(judge(arguments).expect(2, &[phrase]).stdout, "");
    }
    let outside = run(Command::new(binary("judge")).arg("test").current_dir(std::env::temp_dir()), "");
    outside.expect(2, &["outside a gridkit project"]);
}

#[test]
fn every_command_has_help() {
    for command in ["test", "run", "gen", "stress", "bench", "export", "new"] {
        judge(&["--help"]).expect(0, &[&format!("  {command} ")]);
        let mut help = Command::new(binary("judge"));
        run(help.args([command, "--help"]).env("CARGO", "cargo"), "")
            .expect(0, &[&format!("Usage: cargo judge {command} ")]);
        run(help.env_remove("CARGO"), "").expect(0, &[&format!("Usage: judge {command} ")]);
    }
}
