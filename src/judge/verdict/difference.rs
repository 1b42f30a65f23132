//! Two outputs side by side, around their first difference. The golden test includes this file.

use crate::base::text::printable;

/// The columns of one side.
const SIDE: usize = 34;
const ROWS_AROUND: usize = 3;

/// Where two outputs first differ: an offset in the expected one, and one in the actual one.
pub type Mismatch = (usize, usize);

pub fn first(expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
    let same = expected.iter().zip(actual).take_while(|(one, other)| one == other).count();
    (expected != actual).then_some((same, same))
}

pub fn show(expected: &[u8], actual: &[u8], (in_expected, in_actual): Mismatch) -> String {
    // Where one output just has more lines, the first of those is the place to look.
    let ends = (expected.get(in_expected), actual.get(in_actual));
    let has_extra_line = matches!(ends, (None, Some(b'\n')) | (Some(b'\n'), None));
    let mut sides = [Side::new(expected, in_expected), Side::new(actual, in_actual)];
    if has_extra_line {
        sides = sides.map(|side| Side { row: side.row + 1, lead: &[], ..side });
    }
    let [left, right] = &sides;
    let (row, column) = (left.row, right.lead.iter().filter(|&&byte| starts_character(byte)).count());

    let mut text = format!("first difference at row {}, column {}", row + 1, column + 1);
    let mut add = |label: &str, left: &str, right: &str| {
        text += format!("\n{label:>6}  {}  {}", fit(left), fit(right)).trim_end();
    };
    add("", "expected", "actual");
    let (left_lines, right_lines) = (left.lines(), right.lines());
    for (index, number) in (row.saturating_sub(ROWS_AROUND)..).enumerate().take(left_lines.len().max(right_lines.len()))
    {
        let [one, other] = [&left_lines, &right_lines].map(|lines| lines.get(index).map_or("(no line)", |line| line));
        add(&(number + 1).to_string(), one, other);
        if number == row {
            add("", &left.pointer(), &right.pointer());
        }
    }
    text
}

struct Side<'a> {
    text: &'a [u8],
    row: usize,
    /// What stands before the difference in its row.
    lead: &'a [u8],
}

impl<'a> Side<'a> {
    fn new(text: &'a [u8], mut offset: usize) -> Self {
        while offset > 0 && text.get(offset).is_some_and(|&byte| !starts_character(byte)) {
            offset -= 1;
        }
        let row = text[..offset].iter().filter(|&&byte| byte == b'\n').count();
        Self { text, row, lead: text[..offset].rsplit(|&byte| byte == b'\n').next().unwrap_or_default() }
    }

    fn rows(&self) -> impl Iterator<Item = &'a [u8]> + '_ {
        self.text.split(|&byte| byte == b'\n').filter(|_| !self.text.is_empty())
    }

    /// How many bytes of each row are left out, so that a long one is shown from a little before the difference.
    fn skipped(&self) -> usize {
        let fits = |bytes: &[u8]| bytes.len() < 4 * SIDE && width(&printable(bytes)) < SIDE - 10;
        let is_start =
            |&at: &usize| fits(&self.lead[at..]) && self.lead.get(at).map_or(true, |&byte| starts_character(byte));
        (0..=self.lead.len()).find(is_start).unwrap_or(0)
    }

    fn shown(row: &[u8], skipped: usize) -> String {
        let dots = if skipped > 0 { "…" } else { "" };
        dots.to_owned() + &printable(&row[skipped.min(row.len())..row.len().min(skipped + 4 * SIDE)])
    }

    fn lines(&self) -> Vec<String> {
        let skipped = self.skipped();
        let near = self.rows().take(self.row + ROWS_AROUND + 1).skip(self.row.saturating_sub(ROWS_AROUND));
        near.map(|row| Self::shown(row, skipped)).collect()
    }

    fn pointer(&self) -> String {
        " ".repeat(width(&Self::shown(self.lead, self.skipped()))) + "^"
    }
}

fn starts_character(byte: u8) -> bool {
    byte & 0xc0 != 0x80
}

/// Hangul and the other East Asian scripts take two columns.
fn width(text: &str) -> usize {
    let is_wide = |code| matches!(code, 0x1100..=0x115f | 0x2e80..=0xd7a3 | 0xff01..=0xff60 | 0x1f300..);
    text.chars().map(|character| 1 + usize::from(is_wide(character as u32))).sum()
}

/// `text`, cut or padded to one side's columns.
fn fit(text: &str) -> String {
    let mut kept = text.to_owned();
    if width(text) > SIDE {
        while width(&kept) >= SIDE {
            kept.pop();
        }
        kept.push('…');
    }
    let padding = " ".repeat(SIDE - width(&kept));
    kept + &padding
}

#[cfg(test)]
mod tests {
    fn difference(expected: &[u8], actual: &[u8]) -> String {
        super::show(expected, actual, super::first(expected, actual).unwrap())
    }

    fn lines(expected: &str, actual: &str) -> Vec<String> {
        let squeeze = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        difference(expected.as_bytes(), actual.as_bytes()).lines().map(squeeze).collect()
    }

    #[test]
    fn the_pointer_stands_under_the_difference() {
        let text = difference("가나다".as_bytes(), "가나라".as_bytes());
        assert!(text.starts_with("first difference at row 1, column 3"), "{text}");
        assert_eq!(text.lines().last().unwrap().find('^'), Some(8 + 4));
    }

    #[test]
    fn a_missing_line_is_named() {
        let expected = ["first difference at row 2, column 1", "expected actual", "1 a a", "2 b (no line)", "^ ^"];
        assert_eq!(lines("a\nb", "a"), expected);
        assert_eq!(lines("a", "")[2], "1 a (no line)");
    }

    #[test]
    fn a_large_output_is_cut_to_the_difference() {
        let block = (".".repeat(500) + "\n").repeat(99) + &".".repeat(300);
        let lines = lines(&format!("{block}O{block}"), &format!("{block}\x1b{block}"));
        assert_eq!(lines[0], "first difference at row 100, column 301");
        assert_eq!(lines.len(), 10);
        assert!(lines[5].contains(".O.") && lines[5].contains(r".\u{1b}."), "{lines:?}");
    }
}
