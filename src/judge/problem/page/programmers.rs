//! Programmers' pages.

use super::html::Markup;
use super::{examples, Page};
use crate::base::{Code, Syntax};
use crate::problem::judges;
use crate::problem::signature::Signature;
use crate::problem::types::Type;

const OTHER_LANGUAGE: &str = "select C++ or Java on the site, and save the page again";

pub fn read(markup: Markup) -> Option<Result<Page, String>> {
    let number = markup.attribute("data-lesson-id")?.trim().parse().ok();
    let title = markup.attribute("data-lesson-title").map(String::from);
    let title = title.or_else(|| Some(markup.with_class("challenge-title")?.words()));
    let link = number.map(|number| format!("https://school.programmers.co.kr/learn/courses/30/lessons/{number}"));
    let mut page = Page { number, title, link, ..Page::blank(&judges::PROGRAMMERS) };
    Some(read_task(markup, &mut page).map(|()| page))
}

fn read_task(markup: Markup, page: &mut Page) -> Result<(), String> {
    // The editor may hold the user's own code, so only the starter code counts.
    let mut inputs = markup.named(&["input"]);
    let starter = inputs.find(|input| input.attribute("name").is_some_and(|name| name.starts_with("initial_code_")));
    let starter = starter.and_then(|input| input.attribute("value"));
    let code = starter.ok_or(format!("it has no starter code; log in, {OTHER_LANGUAGE}"))?;
    let code = Code::new(code, Syntax::Braces);

    let is_cpp = code.bare.contains("using namespace std") || code.bare.contains("#include <vector>");
    let is_java =
        code.bare.contains("class Solution") && !["fun ", "using System"].iter().any(|mark| code.bare.contains(mark));
    if !is_cpp && !is_java {
        return Err(format!("its starter code is neither C++ nor Java; {OTHER_LANGUAGE}"));
    }
    let Some(signature) = Signature::declared_in(&code) else {
        page.notes.push("This problem reads standard input, and has no `solution` function.".into());
        examples::read_blocks(markup, page);
        return Ok(());
    };
    let signature = signature.map_err(|cause| format!("its starter code cannot be read: {cause}"))?;
    if !(1..=8).contains(&signature.parameters.len()) {
        return Err(format!("its function has {} parameters, expected 1 to 8", signature.parameters.len()));
    }
    if signature.result.innermost() == &Type::Double {
        page.notes.push(
            "The result has decimals. If they may be a little off, add `- Tolerance: 1e-6` to the header.".into(),
        );
    }
    examples::read_tables(markup, &signature, page);
    page.signature = Some(signature);
    Ok(())
}
