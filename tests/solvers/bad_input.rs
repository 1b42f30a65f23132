//! Bad input gets an error with its place and cause, and the streams behave.

use crate::common::{answer, binary, case, run, solve, utf16, Dice, PROBLEMS};
use std::io::Write;
use std::process::{Command, Stdio};

#[track_caller]
fn refuses(problem: &str, input: impl AsRef<[u8]>, message: &str) {
    let outcome = solve(problem, input).expect(1, &[&format!("error: {message}"), "expected"]);
    assert_eq!((&outcome.stdout[..], outcome.stderr.lines().count()), ("", 1), "{}", outcome.stderr);
}

#[test]
fn battlefield_errors() {
    let cut_sample: String = case("battlefield/sample1.in").split_inclusive('\n').take(6).collect();
    for (input, message) in [
        ("", "line 1: the number of cases is missing"),
        (&cut_sample[..], "line 6: command_count is missing"),
        ("입력\n1\n", "line 1, column 1: found '입력', expected the number of cases"),
        ("1\n2 2\n^.\n", "line 3: row 2 is missing"),
        ("1\n2 2\n^.\n...\n1\nS", "line 4: row 2 has length 3, expected 2"),
        ("1\n0 0\n0", "line 2: the map has no tank"),
        ("1\n99999999999999 0\n0", "line 2: the map has no tank"),
        ("1\n2 2\n..\n..\n1\nS", "line 4: the map has no tank"),
        ("1\n2 2\n^.\n.<\n1\nS", "line 4: row 2 has a second tank"),
        ("1\n1 2\n^.\n3\nSS\n", "line 5: the line of commands has length 2, expected 3"),
        ("1\n1 2\n^.\n1\nSS\n", "line 5: the line of commands has length 2, expected 1"),
        ("1\n1 2\n^.\n1\n", "line 4: the line of commands is missing"),
        ("1\n1 2\n^.\n2\nSX\n", "line 5, column 2: found 'X' (U+0058), expected one of DLRSU"),
        ("1\n1 2\n^.\n18446744073709551615\nS", "line 5: the line of commands has length 1"),
    ] {
        refuses("battlefield", input, message);
    }
}

#[test]
fn bomberman_errors() {
    for (input, message) in [
        ("2 2 1\n..\n.0\n", "line 3, column 2: found '0' (U+0030), expected one of .O"),
        ("1 2 1\n.Ｏ\n", "line 2, column 2: found 'Ｏ' (U+FF2F)"),
        ("1 2 1\n.\x1b\n", r"line 2, column 2: found '?' (U+001B)"),
        ("1 2 1\n.\n", "line 2: row 1 has length 1, expected 2"),
        ("-1 2 1\n..\n", "line 1, column 1: found '-1', expected height (usize)"),
        ("1 1 -3\n.\n", "line 1, column 5: found '-3'"),
        ("1 1 1.5\n.\n", "line 1, column 5: found '1.5'"),
        ("1 1 18446744073709551616\n.\n", "line 1, column 5: found '18446744073709551616'"),
        ("200000000 200000000 1\n..\n", "line 2: row 1 has length 2, expected 200000000"),
        ("4 2 1\nO . . .\n. . . O\n", "line 2: row 1 has length 4, expected 2"),
        ("99999999999999 1 1\n.\n", "line 2: row 2 is missing"),
        ("1 18446744073709551615 1\n.\n", "line 2: row 1 has length 1"),
    ] {
        refuses("bomberman", input, message);
    }
    refuses("bomberman", b"1 2 1\n.\xa4\xb7\n", "line 2: expected row 1, but it cannot be read as UTF-8");
    for (problem, bytes) in
        PROBLEMS.iter().flat_map(|name| [(name, u16::to_le_bytes as fn(_) -> _), (name, u16::to_be_bytes)])
    {
        let marked = utf16(&case(&format!("{problem}/sample1.in")), bytes);
        for input in [&marked[..], &marked[2..]] {
            solve(problem, input).expect(1, &["error: line 1", "UTF-16"]);
        }
    }
}

#[test]
fn ricochet_errors() {
    for (input, message) in [
        (" \n", "line 1: a row is missing"),
        ("[]", "line 1: the board has no robot"),
        ("board\nR.G\n", "line 1, column 1: found 'b'"),
        ("R..\n...\n", "line 2: the board has no goal"),
        ("G..\n...\n", "line 2: the board has no robot"),
        ("R.G\n..R\n", "line 2: row 2 has a second robot"),
        ("R.G\nG..\n", "line 2: row 2 has a second goal"),
        ("R.G\n..\n", "line 2: row 2 has length 2, expected 3"),
        ("R . .\nG . .\nx . .\n", "line 3, column 1: found 'x'"),
        ("R..\nG..\n…\n", "line 3, column 1: found '…'"),
        ("R.G\n...\nanswer 1\n", "line 3, column 1: found 'a'"),
        ("R.G ... 1 . ", "line 1, column 9: found '1'"),
        ("R.G\nXXX\n", "line 2, column 1: found 'X'"),
        ("[\"R.G\",\n\"...\"", "line 2: a ',' or the array's ']' is missing"),
        ("[\"R.G, \"...\"]", "line 1, column 6: found ','"),
        ("[\"R.G]", "line 1, column 2: found '\"R.G]', expected a string with a closing quote"),
        ("[\"R.G\" \"...\"]", "line 1, column 8: found '\"...\"]', expected a ','"),
        ("[\"R.G\", \"\"]", "line 1: row 2 has length 0"),
        ("[“R.G”, “…”]", "line 1, column 10: found '…' (U+2026)"),
    ] {
        refuses("ricochet", input, message);
    }
}

#[test]
fn a_count_may_be_0() {
    for (problem, input) in [
        ("battlefield", "0"),
        ("bomberman", "0 0 3"),
        ("bomberman", "0 99999999999999 5"),
        ("bomberman", "99999999999999 0 3"),
    ] {
        assert_eq!(answer(problem, input), "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_read_names_the_systems_cause() {
    let output = Command::new(binary("bomberman")).stdin(std::fs::File::open(".").unwrap()).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot be read: Is a directory"));
}

#[test]
fn only_whole_cases_come_before_an_error() {
    let cases = "1 2\n>*\n1\nS\n".repeat(20_000);
    let outcome = solve("battlefield", format!("20001\n{cases}1 2\n>x\n")).expect(1, &["line 80003, column 2"]);
    assert!(outcome.stdout.ends_with("\n#20000 >.\n"));
}

#[test]
fn damaged_inputs_never_panic() {
    let scraps: [&[u8]; 14] = [
        b"",
        b"\n",
        b"\r",
        b" ",
        b"0",
        b"99999999999",
        b"-",
        b"\xff\xfe",
        b"\xe2\x80\x8b",
        b"\xe2",
        b"[",
        b"\"",
        b"R",
        b"^",
    ];
    let mut dice = Dice(7);
    for problem in PROBLEMS {
        for _ in 0..300 {
            let mut input = case(&format!("{problem}/{}.in", dice.pick(&["sample1", "smallest"]))).into_bytes();
            for _ in 0..=dice.below(3) {
                let start = dice.below(input.len() + 1);
                let end = input.len().min(start + dice.pick(&[0, 1, 2, 100]));
                input.splice(start..end, dice.pick(&scraps).iter().copied());
            }
            let outcome = solve(problem, &input);
            let is_refusal = outcome.status == Some(1) && outcome.stderr.starts_with("error: line ");
            assert!(outcome.status == Some(0) || is_refusal, "{input:?}: {outcome:?}");
        }
    }
}

#[test]
fn an_endless_stream_is_refused() {
    let row = ".".repeat(63) + "\n";
    for (problem, start, forever) in [("bomberman", "", "7"), ("ricochet", "", &row), ("ricochet", "R.G", "\n")] {
        let mut command = Command::new(binary(problem));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdin, block) = (child.stdin.take().unwrap(), forever.repeat(1 << 16));
        stdin.write_all(start.as_bytes()).unwrap();
        while stdin.write_all(block.as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains("256 MiB"));
    }
}

fn with_stdout(stdout: Stdio) -> (Option<i32>, String) {
    let mut command = Command::new(binary("bomberman"));
    let mut child = command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(format!("1 999999 1 {}", "O".repeat(999_999)).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_closed_pipe_ends_quietly() {
    assert_eq!(with_stdout(Stdio::piped()), (Some(0), String::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    let (status, stderr) = with_stdout(std::fs::File::options().write(true).open("/dev/full").unwrap().into());
    assert_eq!(status, Some(1));
    assert!(stderr.starts_with("error: cannot write the output"), "{stderr}");
}

#[test]
fn help_gives_the_usage_and_other_arguments_exit_2() {
    for problem in PROBLEMS {
        run(Command::new(binary(problem)).arg("--help"), "").expect(0, &[&format!("Usage: {problem} [--trace]")]);
        run(Command::new(binary(problem)).arg("sample1.in"), "").expect(2, &["unknown argument \"sample1.in\""]);
    }
}
