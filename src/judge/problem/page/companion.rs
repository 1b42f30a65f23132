//! A problem as the browser extension Competitive Companion sends it.

use super::Page;
use crate::base::json::Json;
use crate::problem::judges;
use crate::problem::limit::{Amount, Limit};

impl Page {
    /// None if `json` is not such a problem.
    pub fn of_companion(json: &str) -> Option<Self> {
        let json = Json::parse(json).ok()?;
        let text = |test: &Json, half| Some(test.get(half)?.string()?.replace("\r\n", "\n"));
        let samples = json.get("tests")?.items()?.iter().map(|test| text(test, "input").zip(text(test, "output")));
        let link = json.get("url").and_then(Json::string).filter(|url| is_plain_link(url));
        let judge = judges::at_host(link.and_then(|link| link.split('/').nth(2)).unwrap_or_default());
        let mut page = Self {
            title: Some(json.get("name")?.string()?.into()),
            number: link.and_then(|link| link.split(['?', '#']).next()?.rsplit_once("/problem/")?.1.parse().ok()),
            link: link.map(String::from),
            samples: samples.collect::<Option<_>>()?,
            ..Self::blank(judge)
        };
        let has_extra = judge.has_allowances == Some(true);
        page.set_limits(limit(&json, "timeLimit", "ms", has_extra), limit(&json, "memoryLimit", "MB", has_extra));
        if has_extra {
            page.notes
                .push("If the page says 추가 시간 없음, add `, no extra time` to the limit: that is not sent.".into());
        }
        if json.get("interactive").and_then(Json::word) == Some("true") {
            page.notes.push("This problem is interactive, so it cannot be judged here.".into());
        }
        if let Some(size @ 2..) = json.get("batch").and_then(|batch| batch.get("size")?.word()?.parse::<u64>().ok()) {
            page.notes.push(format!(
                "The extension sent {size} problems, and only the first was taken. Open each one's own page."
            ));
        }
        let kinds = ["input", "output"].map(|stream| json.get(stream).and_then(|stream| stream.get("type")?.string()));
        page.uses_files = kinds.into_iter().flatten().any(|kind| !["stdin", "stdout"].contains(&kind));
        Some(page)
    }
}

fn limit<T: Amount>(json: &Json, key: &str, unit: &str, has_extra: bool) -> Option<Limit<T>> {
    Some(Limit { has_extra, ..Limit::new(T::parse(&format!("{} {unit}", json.get(key)?.word()?))?) })
}

/// Whether `url` can stand in a comment of any language.
fn is_plain_link(url: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || ":/.-_?=&%#+~".contains(letter);
    ["http://", "https://"].iter().any(|scheme| url.starts_with(scheme))
        && url.len() <= 300
        && url.chars().all(is_plain)
}
