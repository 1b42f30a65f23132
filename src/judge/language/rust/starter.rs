//! What a user starts from in Rust.

use crate::language::starter::{free_names, Task};
use crate::problem::page::{header, Page};
use crate::problem::{Shape, Signature};

pub const GENERATOR: &str = "use gridkit::{local::Random, Output};

fn generate(random: &mut Random, output: &mut Output) {
    let numbers = random.list(1..=100, |random| random.number(0..=1000));
    output.numbers([numbers.len()]).numbers(numbers);
}";

const UNSOLVED: &str = r#"todo!("not solved yet")"#;

/// These need `r#` to be names.
const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final \
                        fn for gen if impl in let loop macro match mod move mut override priv pub ref return static \
                        struct trait true try type typeof unsafe unsized use virtual where while yield";
/// These cannot be names even so.
const UNUSABLE: &str = "_ crate self Self super None Some Ok Err";
/// Where rustfmt would break a line.
const LINE: usize = 120;

/// The one file of a new binary in the project.
pub fn binary(name: &str, page: &Page) -> String {
    let body = match (&page.signature, page.judge.shape) {
        (Some(signature), _) => function(signature) + "\nfn main() {\n    gridkit::run_function(solution)\n}\n",
        (None, Shape::Numbered) => program("run_numbered"),
        (None, _) => program("run"),
    };
    format!("{}\n{body}", header::in_crate_doc(name, page))
}

fn program(runner: &str) -> String {
    format!(
        "use gridkit::{{Input, Output, Result}};\n\n\
         fn solve(input: &mut Input, output: &mut Output) -> Result<()> {{\n    \
         // Read with `input.number(\"N\")?`, and write with `output.number(n)` or `writeln!(output, ..)`.\n    \
         // Do not mix that with `println!`: `output` is buffered, so the lines would be out of order.\n    \
         let _ = (input, output);\n    {UNSOLVED}\n}}\n\n\
         fn main() {{\n    gridkit::{runner}(solve)\n}}\n"
    )
}

fn function(signature: &Signature) -> String {
    let raw = |name: String| if KEYWORDS.split(' ').any(|word| word == name) { format!("r#{name}") } else { name };
    let names: Vec<_> = free_names(signature, UNUSABLE).into_iter().map(raw).collect();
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
    format!("{head}\n    let _ = {all};\n    {UNSOLVED}\n}}\n")
}

pub fn lone_file(&Task { shape, signature, .. }: &Task) -> Option<String> {
    let body = match (signature, shape) {
        (Some(signature), _) => return Some(function(signature)),
        (None, Shape::Numbered) => {
            r##"for number in 1..=words.next().unwrap().parse::<u32>().unwrap() {
        println!("#{number} {}", solve(&mut words));
    }"##
        }
        (None, _) => r#"println!("{}", solve(&mut words));"#,
    };
    Some(format!(
        "use std::str::SplitWhitespace;

fn solve(words: &mut SplitWhitespace) -> i64 {{
    let _ = words;
    {UNSOLVED}
}}

fn main() {{
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    {body}
}}
"
    ))
}
