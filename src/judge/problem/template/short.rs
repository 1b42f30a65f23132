//! The one short file of a new solution. It solves nothing.

use crate::problem::judges::Shape;
use crate::problem::page::Page;
use crate::problem::signature::Signature;

pub const UNSOLVED: &str = r#"todo!("not solved yet")"#;

/// These need `r#` to be names.
const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final \
                        fn for gen if impl in let loop macro match mod move mut override priv pub ref return static \
                        struct trait true try type typeof unsafe unsized use virtual where while yield";
/// These cannot be names even so.
const UNUSABLE: [&str; 9] = ["_", "crate", "self", "Self", "super", "None", "Some", "Ok", "Err"];
/// Where rustfmt would break a line.
const LINE: usize = 120;

pub fn file(name: &str, page: &Page) -> String {
    let body = match (&page.signature, page.judge.shape) {
        (Some(signature), _) => function(signature),
        (None, Some(Shape::Numbered)) => program("run_numbered"),
        (None, _) => program("run"),
    };
    format!("{}\n{body}", header(name, page))
}

fn header(name: &str, page: &Page) -> String {
    let title = page.title.as_deref().map(heading).filter(|title| !title.is_empty());
    let number = page.number.map_or(String::new(), |number| format!(" {number}"));
    let lines = [
        ("Judge", Some(format!("{}{number}", page.judge.title))),
        ("Link", page.link.as_ref().map(|link| format!("<{link}>"))),
        ("Time limit", Some(page.time_limit.to_string())),
        ("Memory limit", page.memory_limit.map(|limit| limit.to_string())),
        ("Signature", page.signature.as_ref().map(|signature| format!("`{signature}`"))),
    ];
    let lines = lines.into_iter().filter_map(|(key, value)| Some(format!("//! - {key}: {}\n", value?)));
    format!("//! # {}\n//!\n{}", title.as_deref().unwrap_or(name), lines.collect::<String>())
}

/// A title as one line of Markdown that is nothing but text.
fn heading(title: &str) -> String {
    let mut heading = String::new();
    for character in title.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(100) {
        match character {
            '\\' | '[' | ']' | '<' | '>' | '`' => heading.extend(['\\', character]),
            _ if character.is_ascii_graphic() || character.escape_debug().len() == 1 => heading.push(character),
            _ => {}
        }
    }
    heading
}

fn program(runner: &str) -> String {
    format!(
        "use gridkit::{{Input, Output, Result}};\n\n\
         fn solve(input: &mut Input, output: &mut Output) -> Result<()> {{\n    \
         let _ = (input, output);\n    {UNSOLVED}\n}}\n\n\
         fn main() {{\n    gridkit::{runner}(solve)\n}}\n"
    )
}

fn function(signature: &Signature) -> String {
    let mut names: Vec<String> = Vec::new();
    for (_, name) in &signature.parameters {
        let mut name = if KEYWORDS.split(' ').any(|word| word == name) { format!("r#{name}") } else { name.clone() };
        while UNUSABLE.contains(&&name[..]) || names.contains(&name) {
            name.push('_');
        }
        names.push(name);
    }
    let kinds = signature.parameters.iter().map(|(kind, _)| kind.in_rust());
    let parameters: Vec<_> = names.iter().zip(kinds).map(|(name, kind)| format!("{name}: {kind}")).collect();
    let result = signature.result.in_rust();
    let mut head = format!("fn solution({}) -> {result} {{", parameters.join(", "));
    if head.len() > LINE {
        head = format!("fn solution(\n    {},\n) -> {result} {{", parameters.join(",\n    "));
    }
    if names.len() > 7 {
        head.insert_str(0, "#[allow(clippy::too_many_arguments)]\n");
    }
    if names.iter().any(|name| name.contains(char::is_uppercase) || name.contains("__")) {
        head.insert_str(0, "#[allow(non_snake_case)]\n");
    }
    let all = if names.len() == 1 { names.concat() } else { format!("({})", names.join(", ")) };
    format!("{head}\n    let _ = {all};\n    {UNSOLVED}\n}}\n\nfn main() {{\n    gridkit::run_function(solution)\n}}\n")
}
