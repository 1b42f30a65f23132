//! Input as people bring it gives the clean input's answer.

use crate::common::{answer, case, solve, PROBLEMS};

#[track_caller]
fn gives(problem: &str, form: &str, input: impl AsRef<[u8]>, expected: &str) {
    let answer = answer(problem, input);
    assert!(answer == expected, "{problem}, {form}:\n{answer}");
}

fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = clean.replace('\n', "\r\n");
    let other_case = |letter: char| if letter.is_ascii_alphabetic() { char::from(letter as u8 ^ 0x20) } else { letter };
    let texts = [
        ("CRLF", crlf.clone()),
        ("CR", clean.replace('\n', "\r")),
        ("no final newline", clean.trim_end().into()),
        ("blank lines", format!("\n\n{}", clean.replace('\n', "\n \n\n"))),
        ("indentation", format!("  {}", clean.replace(' ', "\t").replace('\n', " \t\n\t  "))),
        ("one line", clean.replace('\n', " ")),
        ("UTF-8 mark", format!("\u{feff}{clean}")),
        ("Ctrl-Z", format!("{crlf}\x1a")),
        ("Ctrl-Z on the last row", format!("{}\x1a", clean.trim_end())),
        ("no-break", clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n")),
        ("ideographic", clean.replace(' ', "\u{3000}").replace('\n', "\n\u{3000}")),
        ("zero-width", clean.replace(' ', "\u{200b}").replace('\n', "\u{200b}\n\u{feff}")),
        ("zero-width in rows", clean.replace("..", ".\u{200b}.")),
        ("other case", clean.chars().map(other_case).collect()),
    ];
    texts.into_iter().map(|(name, text)| (name, text.into_bytes())).collect()
}

#[test]
fn every_problem_takes_every_form() {
    for problem in PROBLEMS {
        for name in ["sample1", "smallest", "largest"] {
            let expected = case(&format!("{problem}/{name}.out"));
            for (form, input) in forms(&case(&format!("{problem}/{name}.in"))) {
                gives(problem, form, input, &expected);
            }
        }
    }
}

#[test]
fn forms_hold_across_buffers() {
    let grid = "O..O.O.\n.......\n".repeat(10_000);
    for (form, input) in forms(&format!("20000 7 1\n{grid}")) {
        gives("bomberman", form, input, &grid);
    }
    // Some padding puts the end of a buffer between a CR and its LF.
    for padding in 0..3 {
        let input = format!("{}40001 1 1\r\n{}x", " ".repeat(padding), "O\r\n".repeat(40_000));
        solve("bomberman", input).expect(1, &["line 40002, column 1"]);
    }
}

#[test]
fn a_board_in_every_spelling() {
    let rows = ["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."];
    let list = |open: &str, close: &str, between: &str| rows.map(|row| format!("{open}{row}{close}")).join(between);
    let spaced = |row: &str| row.chars().flat_map(|cell| [cell, ' ']).collect::<String>();
    for input in [
        list("", "", "\n"),
        list("", "", " "),
        rows.map(spaced).join("\n"),
        format!("[{}]", list("\"", "\"", ",")),
        format!("[{}]", list("'", "'", ", ")),
        format!("{{{}}};", list("\"", "\"", ", ")),
        format!("[\r\n  {},\r\n]", list("\"", "\"", ",\r\n  ")),
        format!("[{}]", list("“", "”", ",\u{a0}")),
        format!("[{}]", list("‘", "’", " , ")),
        format!("[{}]", list("“", "\"", ", ")),
        format!("[{}]", list("", "", ", ")),
    ] {
        gives("ricochet", &input, &input, "7\n");
    }
    // As one column, the robot would stop on the goal.
    gives("ricochet", "spaced rows", "R G\nD D\n", "1\n");
    gives("ricochet", "spaced rows", "R .\n. G\n", "2\n");
    gives("ricochet", "many rows in the other case", format!("R.G{}", " d..".repeat(100_000)), "1\n");
    gives("ricochet", "one column", "R\n.\n.\nG\n", "1\n");
}

#[test]
fn a_grid_of_known_size_may_have_spaced_cells() {
    gives("bomberman", "spaced rows", "2 2 1\n. O \n. .\n", ".O\n..\n");
    gives("bomberman", "one column on one line", "2 1 1 . O", ".\nO\n");
}

#[test]
fn leftover_text_is_a_warning() {
    for (problem, input, answer, line) in [
        ("bomberman", "1 1 1\nO\n\nO\n", "O\n", "line 4"),
        ("battlefield", "1\n1 2\n>*\n1\nS\n#1 >.\n", "#1 >.\n", "line 6"),
        ("ricochet", "[\"R.G\"] 1", "1\n", "line 1"),
    ] {
        assert_eq!(solve(problem, input).expect(0, &[&format!("warning: {line}: ")]).stdout, answer);
    }
    solve("bomberman", b"1 1 1\nO\n\xb3\xa1").expect(0, &["warning: line 3: "]);
}
