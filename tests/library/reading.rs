//! `read!`, lines, plain grids, and grids in which a blank is a cell.

use crate::common::{build, run, Folder};
use gridkit::{read, Grid, Input, Point, Point1, Result, Usize1};

const LINE_ENDS: [&str; 4] = ["\n", "\r\n", "\r", "\r\r\n"];

#[test]
fn read_takes_every_kind() -> Result<()> {
    let input = &mut Input::new("2 1 2 -5\n2 1 7\n1 1 0 -1 a,b x\n1 2 3 4\n0.0.0.1 0.0.0.2 3 4 0");
    read!(input, count: u8, mut edges: [(Usize1, gridkit::Usize1, i64); count], mut at: Point1, step: Point,);
    read!(input, (name, letter): (String, char), table: [[i32; edges.len()]; 1 + 1]);
    read!(input, first: std::net::Ipv4Addr, rest: [std::net::Ipv4Addr; 1], nested: [(u8, [u8; 1]); 1]);
    at += step;
    edges.reverse();
    assert_eq!((edges, at), (vec![(1, 0, 7), (0, 1, -5)], Point::new(0, -1)));
    assert_eq!((&name[..], letter, table), ("a,b", 'x', vec![vec![1, 2], vec![3, 4]]));
    assert!(first < rest[0] && nested == [(3, vec![4])]);
    assert_eq!(input.size("the last count"), Ok(0));
    Ok(())
}

#[test]
fn an_error_of_read_names_the_place_and_the_variable() {
    let read = |text| -> Result<()> {
        let mut input = Input::new(text);
        read!(input, count: usize, mut edges: [(Usize1, u8); count], at: Point1);
        edges.clear();
        panic!("{at:?} was read")
    };
    for (text, message) in [
        ("1\n1 x", "line 2, column 3: found 'x', expected edges (u8)"),
        ("1\n0 1", "line 2, column 1: found '0', expected edges (usize, from 1)"),
        ("0\n1 0", "line 2, column 3: found '0', expected at (i32, from 1)"),
        ("99999999999999\n", "line 1: edges is missing: the input ends, expected more text"),
    ] {
        assert_eq!(read(text).unwrap_err().to_string(), message);
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_mistake_in_read_gets_a_message_that_shows_the_right_form() {
    let project = Folder::project("read-mistakes");
    let usage = "write it like `read!(input, n: usize,";
    for (mistake, message) in [
        ("input, a: Vec<i32>", "write a list with its count"),
        ("input, n: usize, a: [i32]", usage),
        ("input, a: [i32, 3]", usage),
        ("input, a, b: i32", usage),
        ("input, a: i32 b: i32", usage),
        ("input, a: &str", usage),
    ] {
        project.write(
            "src/bin/a.rs",
            format!("use gridkit::*; fn main() {{ run(|input, _| {{ read!({mistake}); Ok(()) }}) }}"),
        );
        run(project.command("cargo").args(["check", "--bin=a"]), "").expect(101, &[message]);
    }
}

#[test]
fn lines_keep_their_blanks_and_may_be_empty() {
    for end in LINE_ENDS {
        let mut input = Input::new("3 \n\n  한 b \n \nlast".replace('\n', end));
        assert_eq!(input.size("the count"), Ok(3));
        let mut lines = Vec::new();
        while !input.is_finished() {
            lines.push(input.line("a line").unwrap());
        }
        assert_eq!(lines, ["", "  한 b ", " ", "last"]);
        assert!(input.line("a name").unwrap_err().to_string().starts_with("line 5: a name is missing"));
    }
    let error = Input::new(&b"ab\xc7\xd1"[..]).line("a name").unwrap_err();
    assert!(error.to_string().starts_with("line 1: expected a name, but it cannot be read as UTF-8"));
    let mut marked = Input::new("\u{feff}a b\r\nc\x1a");
    assert_eq!([marked.line("one"), marked.line("two")], [Ok("a b".into()), Ok("c".into())]);
    let mut marked = Input::new("a\r\n\x1a");
    assert_eq!([marked.line("one").ok(), marked.line("two").ok()], [Some("a".into()), None]);
}

#[test]
fn lines_gives_all_that_is_left_or_an_error() {
    for end in LINE_ENDS {
        let mut input = Input::new("2\na\u{a0}b \n\n   \n\n".replace('\n', end));
        assert_eq!(input.size("the count"), Ok(2));
        assert_eq!(input.lines().unwrap(), ["a\u{a0}b ", "", "   ", ""]);
        assert_eq!(input.lines(), Ok(Vec::new()));
    }
    assert_eq!(Input::new("\u{feff}").lines(), Ok(Vec::new()));
    assert!(Input::new(&b"\xc7\xd1"[..]).lines().unwrap_err().to_string().contains("cannot be read as UTF-8"));
}

#[test]
fn plain_grids_take_every_spelling_and_name_their_faults() {
    for text in ["aB\n#.", "  aB \r\n\r\n\t#. \r\n", "aB #.", "a B\n#\t. \n"] {
        assert_eq!(Input::new(text).symbol_grid(2, 2).unwrap().text(), b"aB\n#.\n", "{text:?}");
    }
    assert_eq!(Input::new("\u{feff} 1\n1a").symbol_grid(2, 2).unwrap().text(), b" 1\n1a\n");
    for (text, message) in [
        ("ab\nabc", "line 2: row 2 has length 3, expected 2"),
        ("ab\na\nb", "line 2: row 2 has length 1, expected 2"),
        ("ab\n", "line 1: row 2 is missing"),
        ("ab\na한", "line 2, column 2: found '한'"),
    ] {
        let error = Input::new(text).symbol_grid(2, 2).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let error = |height| Input::new("1 2\n3 300").number_grid::<u8>(height, 2).unwrap_err().to_string();
    assert!(error(2).starts_with("line 2, column 3: found '300'") && error(usize::MAX) == error(2));
    assert!(Input::new("1").symbol_grid(usize::MAX, usize::MAX).is_err());
    assert!(Input::new("[1e999]").value::<Vec<f64>>().unwrap_err().to_string().contains("expected a finite number"));
}

#[test]
fn an_error_names_the_method_that_would_work() {
    let hint = |error: gridkit::Error| error.to_string().split('`').nth(1).map(String::from);
    assert_eq!(hint(Input::new("0100\n1110").number_grid::<i32>(2, 4).unwrap_err()).unwrap(), "digit_grid");
    assert_eq!(hint(Input::new("1110\n0100").number_grid::<u8>(2, 4).unwrap_err()).unwrap(), "digit_grid");
    assert_eq!(hint(Input::new("1 2 3").number_grid::<i32>(2, 2).unwrap_err()), None);
    for text in ["01\n90", "0 1\r\n9 0", "01 90"] {
        assert_eq!(Input::new(text).digit_grid(2, 2), Ok(Grid::from_rows([[0, 1], [9, 0]])));
    }
}

/// With a scan of all blank lines for each of them, this would not end for hours.
#[test]
fn looking_ahead_passes_a_million_blank_lines() {
    let (mut input, mut lines) = (Input::new("\n".repeat(1_000_000) + "word"), 0);
    while !input.is_finished() {
        lines += usize::from(input.line("a line").is_ok());
    }
    assert_eq!(lines, 1_000_001);
}

/// With a scan of the last blanks, or a count of all lines, for each number, this would not end for hours.
#[test]
fn looking_ahead_and_making_an_error_go_on_from_where_they_were() {
    let (mut input, mut errors) = (Input::new("1\n".repeat(200_000) + &" ".repeat(1_000_000)), Vec::new());
    while !input.is_finished() && input.size("a count").is_ok() {
        errors.push(input.error("no"));
    }
    assert_eq!((errors.len(), errors[199_999].to_string()), (200_000, "line 200000: no".into()));
}

#[test]
fn a_final_ctrl_z_is_no_part_of_a_line() {
    for text in ["a\x1a", "a\x1a\r\n", "a\r\n\x1a"] {
        assert_eq!(Input::new(text).lines().unwrap(), ["a"]);
    }
}

#[test]
fn a_space_among_the_symbols_is_a_cell() {
    for end in LINE_ENDS {
        let rows = " #\n  \n# \n";
        let mut input = Input::new(format!("3 2 \n{rows}7").replace('\n', end));
        assert!(input.numbers::<u8>(2, "a side").is_ok() && !input.is_finished());
        assert_eq!((input.grid(3, 2, b" #").unwrap().text(), input.size("more")), (rows.into(), Ok(7)));
    }
    assert_eq!(Input::new("\n [' #', '# ']").grid_of_rows(b" #").unwrap().text(), b" #\n# \n");
}

#[test]
fn a_letter_in_the_other_case_counts_only_if_no_symbol_matches() {
    assert_eq!(Input::new("aAbB").grid(1, 4, b"aAB").unwrap().text(), b"aABB\n");
}

#[test]
#[ignore = "needs time, to build solutions"]
fn blanks_count_wherever_they_fall_in_standard_input() {
    let project = Folder::project("edges");
    let solve = r#"
        let rows = input.size("rows")?;
        output.text(input.grid(rows, 2, b" #")?.text()).text(input.symbol_grid(rows, 2)?.text());
        while !input.is_finished() { output.text(input.line("a line")?).text("\n"); }
        Ok(())"#;
    project.write(
        "src/bin/copy.rs",
        format!("//! - Judge: BOJ\nfn main() {{ gridkit::run(|input, output| {{ {solve} }}) }}"),
    );
    let rows = " #\n  \n".repeat(15_000);
    let text = format!("{rows}{rows}{}x\n", "\n a \n".repeat(30_000));
    let program = build(&mut project.command("cargo"), &["--bin", "copy"]);
    for (padding, end) in (0..4).flat_map(|padding| LINE_ENDS.map(|end| (padding, end))) {
        let input = format!("{}30000\n{text}", " ".repeat(padding)).replace('\n', end);
        assert!(run(&mut project.command(&program), input).expect(0, &[]).stdout == text);
    }
}

#[test]
fn read_evaluates_its_input_once() -> gridkit::Result<()> {
    gridkit::read!(Input::new("1 2 3"), a: i32, rest: [i32; 2]);
    assert_eq!((a, rest), (1, vec![2, 3]));
    Ok(())
}
