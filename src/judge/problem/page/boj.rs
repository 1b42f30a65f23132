//! BOJ's pages.

use super::html::{Element, Markup};
use super::Page;
use crate::problem::judges;
use crate::problem::limit::{Amount, Limit};

/// How the names of BOJ's languages start, and what a header calls each.
const LANGUAGES: [(&str, &str); 8] = [
    ("Java ", "Java"),
    ("Python 3", "Python"),
    ("PyPy3", "PyPy"),
    ("node.js", "JavaScript"),
    ("C++", "C++"),
    ("C11", "C"),
    ("C99", "C"),
    ("Rust", "Rust"),
];

/// The classes of a problem's labels, and what each means here.
const LABELS: [(&str, &str); 3] = [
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
    let time = limits.next().and_then(|text| limit(&text, markup.with_id("problem-time-limit")));
    page.set_limits(time, limits.next().and_then(|text| limit(&text, markup.with_id("problem-memory-limit"))));
    if markup.with_class("problem-label-spj").is_some() {
        page.is_special = true;
        page.tolerance = markup.with_id("problem_output").and_then(|output| tolerance(output.inside()));
        page.notes.push(match &page.tolerance {
            Some(tolerance) => format!("This is a special judge. Its tolerance of {tolerance} is from the page's output section."),
            None => "This is a special judge: more than one output may be right. Add a `Tolerance` or a `Checker` to the header.".into(),
        });
    }
    page.notes
        .extend(LABELS.iter().filter(|(class, _)| markup.with_class(class).is_some()).map(|label| label.1.into()));

    let mut blocks = markup.named(&["pre"]).filter_map(|block| Some((block.attribute("id")?, block))).peekable();
    while let Some((id, input)) = blocks.next() {
        let Some(number) = id.strip_prefix("sample-input-") else { continue };
        match blocks.next_if(|(id, _)| id.strip_prefix("sample-output-") == Some(number)) {
            Some((_, output)) => page.samples.push((input.preformatted(), output.preformatted())),
            None => page.notes.push(format!("Sample {number} is skipped: it has no output.")),
        }
    }
    Some(Ok(page))
}

/// From a `cell` like `1 초 (추가 시간 없음)`, and a `section` with items like `Java 11: 2.5 초`.
fn limit<T: Amount + Ord>(cell: &str, section: Option<Element>) -> Option<Limit<T>> {
    let mut limit = Limit::new(T::parse(cell.split('(').next()?)?);
    limit.has_extra = !cell.contains(T::NO_EXTRA[1]);
    for item in section.into_iter().flat_map(|section| section.inside().named(&["li"])).map(Element::words) {
        let Some((name, Some(amount))) = item.split_once(':').map(|(name, amount)| (name, T::parse(amount))) else {
            continue;
        };
        let Some(&(_, language)) = LANGUAGES.iter().find(|(start, _)| name.starts_with(start)) else { continue };
        // The user can pick the version of a language that gets the most.
        match limit.by_language.iter_mut().find(|(listed, _)| listed == language) {
            Some((_, most)) => *most = amount.max(*most),
            None => limit.by_language.push((language.into(), amount)),
        }
    }
    Some(limit)
}

/// `1e-6`, if the section has that one negative power of ten.
fn tolerance(section: Markup) -> Option<String> {
    let text = section.text_with_powers().replace(['{', ' '], "").replace(['−', '–'], "-");
    let exponent = |after: &str| after.split(|next: char| !next.is_ascii_digit()).next()?.parse::<u8>().ok();
    let mut exponents: Vec<_> = text.split("10^-").skip(1).map(exponent).collect();
    exponents.dedup();
    match exponents[..] {
        [Some(exponent @ 1..)] => Some(format!("1e-{exponent}")),
        _ => None,
    }
}
