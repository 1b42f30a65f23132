//! BOJ's pages.

use super::html::Markup;
use super::Page;
use crate::base::units::{parse_time, Bytes};
use crate::problem::{judges, TimeLimit};

const SPECIAL: &str = "This is a special judge: more than one output may be right. Add `//! - Tolerance: 1e-9` \
                       (as the statement says) or `//! - Checker: check.py` to the header.";

/// The classes of a problem's labels, and what each means here.
const LABELS: [(&str, &str); 4] = [
    ("problem-label-spj", SPECIAL),
    ("problem-label-interactive", "This problem is interactive, so it cannot be judged here."),
    ("problem-label-func", "This problem asks for a function, so it cannot be judged here."),
    ("problem-label-two-steps", "This problem is run in two steps, so it cannot be judged here."),
];

pub fn read(markup: Markup) -> Option<Result<Page, String>> {
    let title = markup.with_id("problem_title")?;
    let id = markup.named(&["meta"]).find(|meta| meta.attribute("name") == Some("problem-id"))?;
    let mut page = Page { title: Some(title.words()), ..Page::blank(&judges::BOJ) };
    page.number = id.attribute("content").and_then(|number| number.trim().parse().ok());
    page.link = page.number.map(|number| format!("https://www.acmicpc.net/problem/{number}"));

    let table = markup.with_id("problem-info").map_or(Markup(&[]), |table| table.inside());
    let mut limits = table.named(&["td"]).map(|cell| cell.words());
    let time = limits.next().and_then(|text| {
        let base = parse_time(before_remark(&text))?;
        Some(TimeLimit { base, has_extra: !text.contains("추가 시간 없음"), by_language: Vec::new() })
    });
    page.set_limits(time, limits.next().and_then(|text| Bytes::parse(before_remark(&text))));
    page.notes
        .extend(LABELS.iter().filter(|(class, _)| markup.with_class(class).is_some()).map(|label| label.1.into()));

    for input in markup.named(&["pre"]) {
        let Some(number) = input.attribute("id").and_then(|id| id.strip_prefix("sample-input-")) else { continue };
        match input.onwards().with_id(&format!("sample-output-{number}")) {
            Some(output) => page.samples.push((input.preformatted(), output.preformatted())),
            None => page.notes.push(format!("Sample {number} is skipped: it has no output.")),
        }
    }
    Some(Ok(page))
}

fn before_remark(limit: &str) -> &str {
    limit.split('(').next().unwrap_or_default()
}
