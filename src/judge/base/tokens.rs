//! Rust source as a tree of tokens that prints back exactly.

use super::text::{is_word_character, line_at};
use std::collections::HashSet;

/// A token, or a bracketed group.
#[derive(Clone, Default)]
pub struct Node {
    /// The runs of white space and the comments before it.
    pub lead: Vec<String>,
    /// For a group, its opening bracket. The last node of a file is empty.
    pub text: String,
    /// A group's tokens, with the closing bracket last.
    pub inner: Vec<Node>,
}

impl Node {
    pub fn is_word(&self) -> bool {
        !self.text.is_empty() && self.text.chars().all(is_word_character)
    }
}

/// The text of node `index`, or nothing past either end.
pub fn text_at(nodes: &[Node], index: usize) -> &str {
    nodes.get(index).map_or("", |node| &node.text)
}

/// Calls `visit` with each node's list and its index there, to any depth.
pub fn walk(nodes: &[Node], visit: &mut impl FnMut(&[Node], usize)) {
    for (index, node) in nodes.iter().enumerate() {
        visit(nodes, index);
        walk(&node.inner, visit);
    }
}

/// Every token of `nodes`, to any depth.
pub fn words(nodes: &[Node]) -> HashSet<String> {
    let mut words = HashSet::new();
    walk(nodes, &mut |nodes, index| {
        words.insert(nodes[index].text.clone());
    });
    words
}

pub fn print(nodes: &[Node]) -> String {
    let mut text = String::new();
    walk(nodes, &mut |nodes, index| text += &(nodes[index].lead.concat() + &nodes[index].text));
    text
}

/// `source` with spaces for its comments and for all but the first quote of each literal. Every offset is the same.
pub fn bare(source: &str) -> String {
    let mut bare = String::new();
    while let Some(length) = token_length(&source[bare.len()..]) {
        let token = &source[bare.len()..][..length];
        let is_comment = token.starts_with("//") || token.starts_with("/*");
        let quote = token.find(['"', '\'']).filter(|_| token.ends_with(['"', '\'', '#']));
        let kept = if is_comment { 0 } else { quote.map_or(length, |at| at + 1) };
        bare += &token[..kept];
        bare.extend(token[kept..].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    // What never ends is for the compiler to explain.
    let rest = &source[bare.len()..];
    bare + rest
}

pub fn is_doc(comment: &str) -> bool {
    let starts = |marks: &[&str]| marks.iter().any(|mark| comment.starts_with(mark));
    starts(&["///", "//!", "/**", "/*!"]) && !starts(&["////", "/***", "/**/"])
}

pub fn parse(source: &str) -> Result<Vec<Node>, String> {
    let (mut groups, mut lead, mut rest) = (vec![Vec::new()], Vec::new(), source);
    let wrong = |rest: &str, cause| format!("line {}: {cause}", line_at(source, source.len() - rest.len()));
    while !rest.is_empty() {
        let length = token_length(rest).ok_or_else(|| wrong(rest, "a string or comment never ends"))?;
        let text = &rest[..length];
        if text.starts_with(char::is_whitespace) || text.starts_with("//") || text.starts_with("/*") {
            lead.push(text.into());
        } else {
            let node = Node { lead: std::mem::take(&mut lead), text: text.into(), inner: Vec::new() };
            groups.last_mut().expect("the file's own list stays").push(node);
        }
        if let "(" | "[" | "{" = text {
            groups.push(Vec::new());
        } else if let ")" | "]" | "}" = text {
            let inner = groups.pop().unwrap_or_default();
            let opener = groups.last_mut().and_then(|nodes| nodes.last_mut());
            opener.ok_or_else(|| wrong(rest, "this bracket closes nothing"))?.inner = inner;
        }
        rest = &rest[length..];
    }
    let [mut nodes] = <[_; 1]>::try_from(groups).map_err(|_| wrong("", "a bracket is still open"))?;
    nodes.push(Node { lead, ..Node::default() });
    Ok(nodes)
}

/// The length of the token, comment or run of white space that `text` starts with.
fn token_length(text: &str) -> Option<usize> {
    let run = |text: &str, goes_on: fn(char) -> bool| text.find(|next| !goes_on(next)).unwrap_or(text.len());
    let mut characters = text.chars();
    let (first, second, third) = (characters.next()?, characters.next(), characters.next());
    Some(match (first, second) {
        ('/', Some('/')) => run(text, |next| next != '\n'),
        ('/', Some('*')) => block_comment_length(text.as_bytes())?,
        (':', Some(':')) | ('=' | '-', Some('>')) => 2,
        ('"', _) => quoted_length(text)?,
        // Any other `'` starts a lifetime or a label.
        ('\'', _) if second == Some('\\') || third == Some('\'') => quoted_length(text)?,
        ('\'', _) => 1 + run(&text[1..], is_word_character),
        _ if first.is_whitespace() => run(text, char::is_whitespace),
        _ if is_word_character(first) => {
            let (word, rest) = text.split_at(run(text, is_word_character));
            let (hashes, rest) = rest.split_at(run(rest, |next| next == '#'));
            let closing = format!("\"{hashes}");
            match (word, rest.strip_prefix('"')) {
                ("r" | "br" | "cr", Some(raw)) => text.len() - raw.len() + raw.find(&closing)? + closing.len(),
                ("r", None) if hashes == "#" => 2 + run(rest, is_word_character),
                _ => word.len(),
            }
        }
        _ => first.len_utf8(),
    })
}

fn quoted_length(text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn block_comment_length(text: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        match text.get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
}
