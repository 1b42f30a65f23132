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
        page.set_limits(
            limit(&json, "timeLimit", "ms", judge.has_allowances),
            limit(&json, "memoryLimit", "MB", judge.has_allowances),
        );
        if judge.has_allowances {
            page.notes
                .push("If the page says 추가 시간 없음, add `, no extra time` to the limit: that is not sent.".into());
        }
        if json.get("interactive").and_then(Json::word) == Some("true") {
            page.notes.push("This problem is interactive, so it cannot be judged here.".into());
        }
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
