//! SWEA's pages.

use super::html::{Markup, Token};
use super::Page;
use crate::base::units::parse_time;
use crate::base::Bytes;
use crate::problem::judges;
use crate::problem::limit::Limit;
use std::time::Duration;

const LINK: &str = "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=";

/// A page has a few. One that is never closed holds all the later ones.
const MOST_BOXES: usize = 20;

pub fn read(markup: Markup) -> Option<Result<Page, String>> {
    // A badge with the difficulty follows the title, inside the same element.
    let inside = markup.with_class("problem_title")?.inside().0;
    let badge = inside.iter().position(|token| matches!(token, Token::Open { name, .. } if name == "span"));
    let heading = Markup(&inside[..badge.unwrap_or(inside.len())]).text();
    // A Solving Club's page has `[07] Title`, where 07 is no problem's number.
    let heading = heading.trim();
    let (number, title) = match heading.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((_, title)) => (None, title),
        None => heading.split_once('.').and_then(|(number, title)| Some((Some(number.parse().ok()?), title)))?,
    };
    let mut page = Page { number, title: Some(title.into()), ..Page::blank(&judges::SWEA) };
    page.link = link(markup);
    if page.link.is_none() {
        page.notes.push("The page does not give its link, so the header has none.".into());
    }

    let boxes = markup.elements().filter(|element| element.has_class("box3")).take(MOST_BOXES);
    let limits: Vec<_> = boxes.flat_map(|element| element.inside().named(&["em"])).map(|em| em.words()).collect();
    let memory = limits.iter().filter(|text| text.ends_with(['B', 's'])).find_map(|text| Bytes::parse(text));
    page.set_limits(time_limit(&limits), memory.map(Limit::new));

    let downloads: Vec<_> =
        markup.named(&["a"]).map(|link| link.words()).filter(|name| name.ends_with(".txt")).collect();
    let names = match &downloads[..] {
        [input, output] => format!("{input} and {output}"),
        _ => "sample_input.txt and sample_output.txt, or whatever the page calls them".into(),
    };
    page.notes.push(format!("SWEA's page cuts its samples short. Download the two real ones: {names}."));
    Some(Ok(page))
}

fn link(markup: Markup) -> Option<String> {
    let is_id =
        |id: &&str| !id.is_empty() && id.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    let fields = markup.named(&["input"]).filter(|input| input.attribute("name") == Some("contestProbId"));
    fields.filter_map(|input| input.attribute("value")).find(is_id).map(|id| format!("{LINK}{id}"))
}

/// From texts like `Java의 경우 5초`. The limit for C++ is the one for Rust too.
fn time_limit(limits: &[String]) -> Option<Limit<Duration>> {
    let time_for = |language: &str| -> Option<Duration> {
        let mut parts = limits.iter().filter_map(|text| text.split_once("의 경우"));
        parts.find(|(names, _)| names.contains(language)).and_then(|(_, time)| parse_time(time))
    };
    let own = ["Java", "Python"].into_iter().filter_map(|language| Some((language.into(), time_for(language)?)));
    Some(Limit { base: time_for("C++")?, has_extra: true, by_language: own.collect() })
}
