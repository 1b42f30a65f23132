//! Where an item or a statement ends, and whether it is compiled on the judge.

use crate::base::tokens::{is_doc, text_at, Node};
use std::ops::Range;

/// Whether the predicate of a `cfg` holds on the judge. `None` leaves it to the compiler there.
pub fn holds(predicate: &[Node]) -> Option<bool> {
    let parts = || {
        let inner = predicate.get(1).and_then(|group| group.inner.split_last()).map_or(&[][..], |(_, inner)| inner);
        inner.split(|node| node.text == ",").filter(|part| !part.is_empty()).map(holds)
    };
    // One part with the `decisive` value gives the result. Otherwise all parts must be known.
    let combine = |decisive| {
        if parts().any(|part| part == Some(decisive)) {
            Some(decisive)
        } else {
            parts().all(|part| part.is_some()).then_some(!decisive)
        }
    };
    match (text_at(predicate, 0), text_at(predicate, 2)) {
        ("test" | "doc" | "doctest" | "feature", _) | ("target_arch", "\"wasm32\"") | ("target_family", "\"wasm\"") => {
            Some(false)
        }
        ("not", _) => parts().next()?.map(|value| !value),
        ("any", _) => combine(true),
        ("all", _) => combine(false),
        _ => None,
    }
}

/// The content of the attribute that starts at `index`, and where it ends.
pub fn attribute(nodes: &[Node], index: usize) -> Option<(&[Node], usize)> {
    let group = index + 1 + usize::from(text_at(nodes, index + 1) == "!");
    let is_attribute = text_at(nodes, index) == "#" && text_at(nodes, group) == "[";
    is_attribute.then(|| (&nodes[group].inner[..], group + 1))
}

/// Where the item at `start` has its keyword: after its attributes and its `pub`.
pub fn keyword(nodes: &[Node], mut start: usize) -> usize {
    while let Some((_, end)) = attribute(nodes, start) {
        start = end;
    }
    match (text_at(nodes, start), text_at(nodes, start + 1)) {
        ("pub", "(") => start + 2,
        ("pub", _) => start + 1,
        _ => start,
    }
}

/// The end of the item, statement, field, argument or match arm at `start`.
pub fn end(nodes: &[Node], start: usize) -> usize {
    let first = keyword(nodes, start);
    let (word, next) = (text_at(nodes, first), text_at(nodes, first + 1));
    let is_item = match word {
        "fn" | "impl" | "mod" | "struct" | "enum" | "trait" | "extern" | "macro_rules" => true,
        "const" | "unsafe" | "async" => {
            matches!(next, "fn" | "impl" | "trait" | "extern" | "unsafe")
        }
        _ => false,
    };
    let needs_semicolon = !is_item && matches!(word, "use" | "let" | "const" | "static" | "type");
    let is_block = |word: &str| {
        matches!(word, "{" | "if" | "for" | "while" | "loop" | "match" | "unsafe") || word.starts_with('\'')
    };
    let (mut ends_at_brace, mut angles) = (is_item || is_block(word), 0);
    for index in first..nodes.len() - 1 {
        let (before, after) = (text_at(nodes, index.wrapping_sub(1)), text_at(nodes, index + 1));
        match text_at(nodes, index) {
            ";" => return index + 1,
            _ if needs_semicolon => {}
            // Generics follow `::` or a type's name, which has letters in both cases.
            "<" if before == "::" || before.starts_with(char::is_uppercase) && before.contains(char::is_lowercase) => {
                angles += 1;
            }
            ">" if angles > 0 => angles -= 1,
            "," if !is_item && angles == 0 => return index + 1,
            "=>" => ends_at_brace = is_block(after),
            "{" if matches!(after, "else" | "=" | "in" | "." | "?" | "," | "=>") => {}
            "{" if ends_at_brace || before == "!" && after != ";" => return index + 1,
            _ => {}
        }
    }
    nodes.len() - 1
}

/// Each item of a module or an `impl`, and where its keyword is. An inner attribute counts as one.
pub fn list(nodes: &[Node]) -> Vec<(Range<usize>, usize)> {
    let (mut found, mut start) = (Vec::new(), 0);
    while start + 1 < nodes.len() {
        let is_inner_attribute = text_at(nodes, start + 1) == "!" && nodes[start].text == "#";
        let end = if is_inner_attribute { start + 3 } else { end(nodes, start) };
        found.push((start..end, if is_inner_attribute { start } else { keyword(nodes, start) }));
        start = end;
    }
    found
}

/// Takes `range` out, with the comments that stand right above it and those that end its line.
pub fn remove(nodes: &mut Vec<Node>, range: Range<usize>) {
    let lead = nodes.drain(range.clone()).next().map(|first| first.lead).unwrap_or_default();
    let breaks = |piece: &String| if piece.trim().is_empty() { piece.matches('\n').count() } else { 0 };
    let is_header = |piece: &String| piece.starts_with("//!") || piece.starts_with("/*!");
    let first_break = lead.iter().position(|piece| breaks(piece) > 0);
    let gap = lead.iter().rposition(|piece| breaks(piece) > 1).or(first_break);
    let kept = gap.max(lead.iter().rposition(is_header).map(|last| last + 1)).unwrap_or(0);

    let follows_gap = lead.get(kept).is_some_and(|piece| breaks(piece) > 1);
    let is_last = range.start + 1 == nodes.len();
    let next = &mut nodes[range.start].lead;
    match next.iter().position(|piece| breaks(piece) > 0) {
        Some(line_end) => drop(next.drain(..line_end)),
        None => next.insert(0, if first_break.is_some() { "\n" } else { " " }.into()),
    }
    if follows_gap && !is_last && breaks(&next[0]) == 1 {
        next[0].insert(0, '\n');
    } else if range.start == 0 && !follows_gap && breaks(&next[0]) > 1 {
        next[0].remove(0);
    }
    let is_kept = |piece: &&String| is_header(piece) || !is_doc(piece);
    next.splice(..0, lead[..kept].iter().filter(is_kept).cloned());
}

/// Takes an attribute out, and leaves the thing under it in its place.
pub fn remove_attribute(nodes: &mut Vec<Node>, range: Range<usize>) {
    let mut lead = nodes.drain(range.clone()).next().map(|first| first.lead).unwrap_or_default();
    let next = &mut nodes[range.start].lead;
    lead.extend(next.drain(..).skip_while(|piece| piece.trim().is_empty()));
    *next = lead;
}
