//! What is different on Windows.

use crate::commands::test::wait_until;
use crate::common::{binary, judge, suspect, Folder};
use std::net::TcpStream;

#[test]
fn a_solution_ends_when_the_tool_is_ended_by_force() {
    let folder = Folder::new("forced");
    folder.write_case("one", "", "");
    let program = suspect(&format!("wait-for \"{}\"", folder.path("port")));
    let mut command = folder.command(binary("judge"));
    let mut tool = command.args(["test", "--cases", ".", "--time-limit=100", "--run", &program]).spawn().unwrap();
    wait_until(|| std::fs::read_to_string(folder.path("port")).is_ok_and(|port| TcpStream::connect(port).is_ok()));
    tool.kill().and_then(|()| tool.wait()).unwrap();
    wait_until(|| TcpStream::connect(folder.read("port")).is_err());
}

#[test]
fn a_crash_has_a_name() {
    judge(&["test", "bomberman", "--run", &suspect("exit c0000005")]).expect(1, &["RE ", "an access violation"]);
}

#[test]
fn cp949_is_read_by_the_system() {
    let folder = Folder::new("cp949");
    folder.write("a.py", b"print('\xc7\xd1\xb1\xdb')");
    assert_eq!(folder.judge(&["export", "a.py", "--for=boj", "--no-check"]).expect(0, &[]).stdout, "print('한글')");
}

#[test]
#[ignore = "needs Python, and replaces what is on the clipboard"]
fn hangul_reaches_the_clipboard_with_no_mark() {
    let folder = Folder::new("clipboard");
    folder.write("a.py", "print('한글')");
    folder.judge(&["export", "a.py", "--for=boj", "--no-check", "--copy"]).expect(0, &["Copied"]);
    folder.write(
        "paste.py",
        "import ctypes as c\nuser, lock = c.windll.user32, c.windll.kernel32.GlobalLock\nuser.OpenClipboard(None)\n\
         user.GetClipboardData.restype, lock.restype = c.c_void_p, c.c_wchar_p\nprint(lock(c.c_void_p(user.GetClipboardData(13))))",
    );
    assert_eq!(folder.judge(&["run", "paste.py"]).expect(0, &[]).stdout.trim_end(), "print('한글')");
}

#[test]
#[ignore = "needs Python, Node and a C++ compiler"]
fn each_languages_limits_on_windows_are_met_or_named() {
    let folder = Folder::new("windows-languages");
    folder.write_case("one", "", "3");
    let test = |name: &str, source: &str| {
        folder.write(name, source);
        folder.judge(&["test", name, "--time-limit=60", "--for=boj"])
    };
    test("a.py", "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nprint(3)").expect(0, &[]);
    test("a.js", "const f = (n) => (n ? f(n - 1) : 3); console.log(f(50000))").expect(0, &[]);
    test("a.js", "const f = () => f() + 1; f()").expect(1, &["it has 7 MB on this system, and 64 MB on the judge"]);
    folder.write("gen.js", "console.log(1)");
    folder
        .judge(&["stress", "a.js", "--brute", "a.py", "--gen", "gen.js", "--rounds=2"])
        .expect(0, &[])
        .without(&["not be measured"]);
    let narrow = "#include <cstdio>\nint main() { long big = 3LL << 32; printf(\"%d\", int(1LL * big >> 32)); }";
    test("a.cpp", narrow).expect(1, &["WA ", "`long` has 32 bits"]);
    folder.write("check.cpp", "int main() { return *(volatile int*)8; }");
    folder.judge(&["test", "a.py", "--checker", "check.cpp"]).expect(1, &["the checker failed"]);
}
