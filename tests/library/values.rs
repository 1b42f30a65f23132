//! JSON values, and rows.

use gridkit::{Grid, Input, Output, Point, Value};

fn respelled<T: Value>(text: &str) -> String {
    let mut output = Output::default();
    output.value(&Input::new(text).value::<T>().unwrap());
    String::from_utf8(output.into_bytes()).unwrap()
}

fn error<T: Value + std::fmt::Debug>(text: &str) -> String {
    Input::new(text).value::<T>().unwrap_err().to_string()
}

#[test]
fn values_have_one_spelling() {
    assert_eq!(respelled::<Vec<Vec<i32>>>("{{1, -2147483648,}, {},\n{+3}}"), "[[1,-2147483648],[],[3]]");
    assert_eq!(respelled::<Vec<i64>>("[-9223372036854775808, 0]"), "[-9223372036854775808,0]");
    assert_eq!(respelled::<u64>("18446744073709551615"), "18446744073709551615");
    assert_eq!(respelled::<Vec<bool>>("[true, False]"), "[true,false]");
    assert_eq!(respelled::<String>(r#"'a "b"\t\\ \ud83d\ude00 한\/'"#), r#""a \"b\"\u0009\\ 😀 한/""#);
    assert_eq!(respelled::<String>("“it’s ok”"), "\"it’s ok\"");
    assert_eq!(respelled::<String>("“it's — so”"), "\"it's — so\"");
}

#[test]
fn bad_values_name_their_place() {
    assert!(error::<Vec<i32>>("[1,\n 2147483648]").starts_with("line 2, column 2: found '2147483648]'"));
    assert_eq!(error::<Vec<i32>>("1"), "line 1, column 1: found '1', expected '[' to open an array");
    assert_eq!(error::<String>("\"ab\n\""), "line 1, column 1: found '\"ab', expected a string with a closing quote");
    assert!(error::<String>(r#""\ud83d""#).contains("expected a string with escapes like"));
    assert!(error::<bool>("1").ends_with("expected true or false"));
}

#[test]
fn rows_are_an_array_or_plain() {
    for text in ["[\"ab\", \"cd\"]", "[ab,cd]", "ab\r\ncd\r\n"] {
        assert_eq!(Input::new(text).rows().unwrap(), ["ab", "cd"], "{text}");
    }
    for text in ["ab cd", "a b\nc d"] {
        assert_eq!(Input::new(text).rows().unwrap().join("\n"), text);
        assert_eq!(Grid::<u8>::read_alone(&mut Input::new(text)).unwrap().text(), b"ab\ncd\n");
    }
    assert_eq!(Input::new("Enter a  b \r\nI 1").rows().unwrap(), ["Enter a  b", "I 1"]);
    for rows in ["## ##\n## ##\n", "   \n # \n   \n", "# #\n"] {
        assert_eq!(Input::new(rows).grid_of_rows(b" #").unwrap().text(), rows.as_bytes());
    }
    assert_eq!(Input::new("[]").rows().unwrap(), [""; 0]);
    assert!(Input::new("").rows().is_err());
}

#[test]
fn a_grid_is_a_value_unless_it_is_ragged() {
    assert_eq!(respelled::<Grid<u8>>(r#"[ "a\"", '#.' ]"#), r##"["a\"","#."]"##);
    assert_eq!(respelled::<Grid<i64>>("[[1, -2], [3, 4]]"), "[[1,-2],[3,4]]");
    assert_eq!((respelled::<Grid<bool>>("[[], []]"), respelled::<Grid<u8>>("[]")), ("[[],[]]".into(), "[]".into()));
    assert_eq!(error::<Grid<i32>>("[[1, 2],\n[3]]"), "line 2: row 2 has length 1, expected 2");
    assert_eq!(error::<Grid<u8>>(r#"["a", "b", "cd"]"#), "line 1: row 3 has length 2, expected 1");
    assert!(error::<Grid<u8>>(r#"["한"]"#).contains("only ASCII"));
}

#[test]
fn a_backslash_cell_is_escaped_only_in_an_array() {
    for text in [r#"[".\\", "/."]"#, ".\\\n/."] {
        assert_eq!(Input::new(text).grid_of_rows(br".\/").unwrap().text(), b".\\\n/.\n");
    }
}

#[test]
fn a_grid_of_digits_stops_at_its_last_row() {
    let mut input = Input::new("01\n10\n11\n00\n01\n10\n11\n");
    assert_eq!(input.digit_grid(2, 2), Ok(Grid::from_rows([[0, 1], [1, 0]])));
    assert_eq!(input.number::<u8>("the next"), Ok(11));
}

#[test]
#[should_panic(expected = "off the grid")]
fn a_grid_never_wraps_into_the_next_row() {
    Grid::new(2, 2, 0)[Point::new(0, 2)] = 1;
}
