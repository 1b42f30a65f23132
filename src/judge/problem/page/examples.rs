//! The examples on a Programmers page. A row that cannot be read is named and skipped.

use super::html::{Element, Markup};
use super::Page;
use crate::base::text::letters;
use crate::problem::signature::Signature;
use crate::problem::types::Type;

const HEADINGS: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];
/// How the heading of the examples starts, without its blanks.
const TITLES: [&str; 2] = ["입출력예", "예제입출력"];
const RESULT_NAMES: [&str; 5] = ["result", "return", "answer", "결과", "정답"];

/// Each value's label and text.
type Example = Vec<(String, String)>;

/// The elements under the heading of the examples, up to a heading of something else. A paragraph can be one too.
fn section<'a>(markup: Markup<'a>, page: &mut Page) -> impl Iterator<Item = Element<'a>> {
    let heading = |element: &Element| {
        let title = || letters(&element.words());
        match element.name() {
            name if HEADINGS.contains(&name) => Some(title()),
            "p" => Some(title()).filter(|title| {
                TITLES.iter().any(|start| matches!(title.strip_prefix(start), Some("" | "제" | "시" | "설명")))
            }),
            _ => None,
        }
    };
    let is_of_examples = |title: String| TITLES.iter().any(|start| title.starts_with(start)) && !title.contains("설명");
    let start = markup.elements().find(|element| heading(element).is_some_and(is_of_examples));
    if start.is_none() {
        page.notes.push("No example was found: the page has no heading like \"입출력 예\".".into());
    }
    let rest = start.map_or(Markup(&[]), Element::onwards).elements();
    rest.take_while(move |element| heading(element).map_or(true, is_of_examples))
}

/// Gives the reason for a page with no samples, if no note does so yet.
fn explain_none(page: &mut Page, notes_before: usize, form: &str) {
    if page.samples.is_empty() && page.notes.len() == notes_before {
        page.notes.push(format!("No example was found: there is no {form} under their heading."));
    }
}

/// The examples of a problem that reads standard input: blocks of input and output by turns.
pub fn read_blocks(markup: Markup, page: &mut Page) {
    let (mut input, notes) = (None, page.notes.len());
    let mut label = String::new();
    for element in section(markup, page) {
        match element.name() {
            "p" => label = element.words(),
            "pre" if label.starts_with("입력") => input = Some(element.preformatted()),
            "pre" if label.starts_with("출력") => {
                page.samples.push((input.take().unwrap_or_default(), element.preformatted()))
            }
            _ => {}
        }
    }
    explain_none(page, notes, "input and output");
}

pub fn read_tables(markup: Markup, signature: &Signature, page: &mut Page) {
    let (mut examples, notes) = (Vec::new(), page.notes.len());
    for table in section(markup, page).filter(|element| element.name() == "table") {
        let cells = |row: Element| row.inside().named(&["th", "td"]).map(cell_text).collect();
        let rows: Vec<Vec<String>> = table.inside().named(&["tr"]).map(cells).collect();
        if is_vertical(&rows, signature) {
            examples.push(Ok(rows.iter().map(|row| (row[0].clone(), row[1].clone())).collect()));
        } else if let Some((labels, rows)) = rows.split_first() {
            examples.extend(rows.iter().map(|row| {
                if row.len() != labels.len() {
                    return Err(format!("it has {} cells under {} headings", row.len(), labels.len()));
                }
                Ok(labels.iter().cloned().zip(row.iter().cloned()).collect())
            }));
        }
    }
    for (number, example) in (1..).zip(examples) {
        match example.and_then(|example| sample(&example, signature)) {
            Ok(sample) => page.samples.push(sample),
            Err(cause) => page.notes.push(format!("Example row {number} is skipped: {cause}.")),
        }
    }
    explain_none(page, notes, "table");
}

/// Whether the table is one example, with a parameter in each row and the result last.
fn is_vertical(rows: &[Vec<String>], signature: &Signature) -> bool {
    let is_named = |row: &Vec<String>, name: &str| row[0].eq_ignore_ascii_case(name);
    let has_row = |name: &str| rows.iter().any(|row| is_named(row, name));
    let is_result = |text: &String| RESULT_NAMES.contains(&&text.to_lowercase()[..]);
    !rows.is_empty() && rows.iter().all(|row| row.len() == 2 && !is_result(&row[1]))
        && signature.parameters.iter().all(|(_, name)| has_row(name))
        // With one parameter, its name also heads the first column of an ordinary table.
        && (signature.parameters.len() > 1 || rows.last().is_some_and(|last| is_result(&last[0])))
}

/// Blanks in a string count, so only line breaks go.
fn cell_text(cell: Element) -> String {
    cell.inside().text().replace('\u{a0}', " ").replace('\n', "").trim().into()
}

fn sample(example: &Example, signature: &Signature) -> Result<(String, String), String> {
    let labelled = |name: &str| example.iter().position(|(label, _)| label.eq_ignore_ascii_case(name));
    let count = signature.parameters.len();
    let by_name: Option<Vec<_>> = signature.parameters.iter().map(|(_, name)| labelled(name)).collect();
    let is_in_order = |(index, (_, name)): (usize, &(Type, String))| labelled(name).map_or(true, |at| at == index);
    let columns = match by_name {
        Some(columns) => columns,
        None if example.len() == count + 1 && signature.parameters.iter().enumerate().all(is_in_order) => {
            (0..count).collect()
        }
        None => return Err("its headings do not name the parameters".into()),
    };
    let others: Vec<_> = (0..example.len()).filter(|column| !columns.contains(column)).collect();
    let named_result = RESULT_NAMES.iter().filter_map(|name| labelled(name)).find(|column| others.contains(column));
    let after_parameters: Vec<_> = others.into_iter().filter(|&column| Some(&column) > columns.iter().max()).collect();
    let result = match (named_result, &after_parameters[..]) {
        (Some(column), _) | (None, &[column]) => column,
        _ => return Err("no heading tells which value is the result".into()),
    };

    let line = |kind: &Type, column: usize| {
        let (label, text) = &example[column];
        let shown: String = text.chars().take(40).collect();
        value(kind, text).map(|value| value + "\n").ok_or(format!("{shown:?} under {label:?} is no {kind}"))
    };
    let lines = signature.parameters.iter().zip(columns).map(|((kind, _), column)| line(kind, column));
    Ok((lines.collect::<Result<_, _>>()?, line(&signature.result, result)?))
}

/// A cell as JSON, where it can mean only one value of `kind`.
fn value(kind: &Type, text: &str) -> Option<String> {
    let spelled = |text: &str| String::from_utf8(kind.spell(text.as_bytes(), "one value").ok()?).ok();
    if matches!(kind, Type::Vector(_)) && may_have_thousands(text) {
        return None;
    }
    spelled(text).or_else(|| match kind {
        Type::Int | Type::LongLong | Type::Double if has_thousands(text) => spelled(&text.replace(',', "")),
        Type::String if is_bare(text) => spelled(&format!("\"{text}\"")),
        Type::Vector(_) => spelled(&quote_bare_strings(text)?),
        _ => None,
    })
}

/// Whether `text` is like `150,000`.
fn has_thousands(text: &str) -> bool {
    let whole = text.trim_start_matches('-').split('.').next().unwrap_or_default();
    let mut groups = whole.split(',');
    groups.next().is_some_and(|first| (1..=3).contains(&first.len())) && groups.all(|group| group.len() == 3)
}

/// Whether a list is like `[1,000]` or `[1,500, 20]`, where a comma may stand inside a number.
fn may_have_thousands(list: &str) -> bool {
    let pieces: Vec<_> = list.split(',').collect();
    let after_digits = pieces.windows(2).filter(|pair| pair[0].ends_with(|last: char| last.is_ascii_digit()));
    let (groups, others): (Vec<_>, Vec<_>) =
        after_digits.map(|pair| pair[1]).partition(|piece| piece.bytes().take_while(u8::is_ascii_digit).count() == 3);
    let is_spaced = others.iter().any(|piece| piece.starts_with(' '));
    !list.contains(['"', '\'', '“']) && groups.iter().any(|group| is_spaced || group.starts_with('0'))
}

/// Whether `text` is a string without quotes, and not cut short.
fn is_bare(text: &str) -> bool {
    !text.is_empty() && !text.contains(['"', '“', '”', '\\', '…']) && !text.contains("...")
}

/// `[ab, cd]` as `["ab","cd"]`.
fn quote_bare_strings(array: &str) -> Option<String> {
    let mut quoted = String::new();
    for piece in array.split_inclusive(['[', ']', ',']) {
        let word = piece.trim_end_matches(['[', ']', ',']);
        match word.trim() {
            "" => {}
            bare if is_bare(bare) => quoted += &format!("\"{bare}\""),
            _ => return None,
        }
        quoted += &piece[word.len()..];
    }
    Some(quoted)
}
