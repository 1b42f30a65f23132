//! The header of a new solution. What came from a page stays plain text in it.

use super::Page;
use crate::base::text::is_emoji;

const LONGEST_TITLE: usize = 100;

/// For a binary of the project, where the header is also its documentation.
pub fn in_crate_doc(name: &str, page: &Page) -> String {
    let escaped = |letter: char| if "[]<>`".contains(letter) { format!("\\{letter}") } else { letter.into() };
    let title = title(page).map_or(name.into(), |title| title.chars().map(escaped).collect::<String>());
    format!("//! # {title}\n//!\n{}", lines(page, "//!"))
}

/// For a file in any language. The title is last, since Python finds an encoding in its first two lines.
pub fn in_comment(page: &Page, mark: &str) -> String {
    lines(page, mark) + &title(page).map_or(String::new(), |title| format!("{mark} - Title: {title}\n"))
}

fn lines(page: &Page, mark: &str) -> String {
    let number = page.number.map_or(String::new(), |number| format!(" {number}"));
    let lines = [
        ("Judge", Some(format!("{}{number}", page.judge.in_header()))),
        ("Link", page.link.as_ref().map(|link| format!("<{link}>"))),
        ("Time limit", page.time_limit.as_ref().map(ToString::to_string)),
        ("Memory limit", page.memory_limit.as_ref().map(ToString::to_string)),
        ("Special judge", page.is_special.then(|| "yes".into())),
        ("Tolerance", page.tolerance.clone()),
        ("Signature", page.signature.as_ref().map(|signature| format!("`{signature}`"))),
    ];
    lines.into_iter().filter_map(|(key, value)| Some(format!("{mark} - {key}: {}\n", value?))).collect()
}

/// One line of letters that show, without the emoji that one judge refuses.
/// A backslash, or `??/` in C, could join lines or start an escape even in a comment.
fn title(page: &Page) -> Option<String> {
    let words: Vec<_> = page.title.as_ref()?.split_whitespace().collect();
    let shows = |letter: &char| letter.is_ascii_graphic() || letter.escape_debug().len() == 1 && !is_emoji(*letter);
    let title: String =
        words.join(" ").chars().filter(|letter| shows(letter) && *letter != '\\').take(LONGEST_TITLE).collect();
    Some(title.replace("?/", "? /").trim().to_owned()).filter(|title| !title.is_empty())
}
