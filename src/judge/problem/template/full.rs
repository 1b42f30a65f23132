//! The two files of a solution with a generator and pictures. They add up a list of numbers.

use super::header;
use crate::base::tokens::{parse, walk};
use crate::problem::judges::Shape;
use crate::problem::page::Page;
use crate::problem::signature::Signature;

/// What differs between the shapes.
struct Parts {
    signature: Option<&'static str>,
    solver: &'static str,
    read: &'static str,
    write: &'static str,
    format: &'static str,
    example: &'static str,
    generate: &'static str,
}

const SINGLE: Parts = Parts {
    signature: None,
    solver: "single",
    read: r#"    let count = input.size("the count")?;
    (0..count).map(|_| input.number("a number")).collect()"#,
    write: "number(sum)",
    format: "How many numbers there are, and then the numbers themselves",
    example: r"3\n1 2 3",
    generate: r#"    let numbers = random.list(1..=100, |random| random.number(0..=1000).to_string());
    writeln!(output, "{}\n{}", numbers.len(), numbers.join(" "));"#,
};

const NUMBERED: Parts = Parts {
    solver: "numbered",
    format: "The number of cases. Then for each case: a count, and that many numbers",
    example: r"1\n3\n1 2 3",
    generate: r#"    let cases = random.list(1..=10, |random| {
        let numbers = random.list(1..=100, |random| random.number(0..=1000).to_string());
        format!("{}\n{}\n", numbers.len(), numbers.join(" "))
    });
    write!(output, "{}\n{}", cases.len(), cases.concat());"#,
    ..SINGLE
};

const FUNCTION: Parts = Parts {
    signature: Some("long long solution(vector<int> numbers)"),
    solver: "single",
    read: "    // One `value` for each parameter. For a lone `vector<string>`, use `rows` or `board`.
    input.value()",
    write: "value(&sum)",
    format: "One JSON value for each parameter, as in the judge's example table",
    example: "[1, 2, 3]",
    generate: r#"    let numbers = random.list(1..=100, |random| random.number(0..=1000));
    output.value(&numbers).text("\n");"#,
};

const ANSWER: &str = "let sum: i64 = numbers.into_iter().map(i64::from).sum();";

/// `main.rs` and `local.rs`.
pub fn files(name: &str, page: Page) -> [String; 2] {
    let Parts { signature, solver, read, write, format, example, generate } = match page.judge.shape {
        Shape::Single => SINGLE,
        Shape::Numbered => NUMBERED,
        Shape::Function => FUNCTION,
    };
    let page = Page { signature: signature.and_then(|text| Signature::parse(text).ok()), ..page };
    [
        format!(
            include_str!("main.txt"),
            header = header::in_crate_doc(name, &page),
            read = read,
            answer = ANSWER,
            write = write,
            shape = solver
        ),
        format!(include_str!("local.txt"), name = name, format = format, example = example, generate = generate),
    ]
}

pub fn has_untouched_generator(local: &str) -> bool {
    [SINGLE, NUMBERED, FUNCTION].iter().any(|parts| has_body(local, parts.generate))
}

pub fn has_untouched_reader(main: &str) -> bool {
    [SINGLE, FUNCTION].iter().any(|parts| has_body(main, parts.read))
}

pub fn has_untouched_answer(main: &str) -> bool {
    [SINGLE, FUNCTION].iter().any(|parts| has_body(main, &format!(r#"{ANSWER} output.{}.text("\n");"#, parts.write)))
}

/// Whether a block of `source` is `body`, apart from white space and comments.
fn has_body(source: &str, body: &str) -> bool {
    let squeeze = |code: &str| {
        let mut tokens = String::new();
        walk(&parse(code).unwrap_or_default(), &mut |nodes, index| tokens += &nodes[index].text);
        tokens
    };
    squeeze(source).contains(&format!("{{{}}}", squeeze(body)))
}
