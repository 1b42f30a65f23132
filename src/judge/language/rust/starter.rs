//! What a user starts from in Rust.

use crate::language::starter::{free_names, Task};
use crate::problem::{Shape, Signature};

pub const GENERATOR: &str = "use gridkit::{local::Random, Output};

fn generate(random: &mut Random, output: &mut Output) {
    let numbers = random.list(1..=100, |random| random.number(0..=1000));
    output.numbers([numbers.len()]).numbers(numbers);
}";

const SOLVE: &str = r#"fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    read!(input, n: usize);
    // Each `writeln!` gives one line of the answer. Do not mix it with `println!`.
    writeln!(output, "{n}");
    todo!("not solved yet") // End with `Ok(())`.
}
"#;

/// These need `r#` to be names.
const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final \
                        fn for gen if impl in let loop macro match mod move mut override priv pub ref return static \
                        struct trait true try type typeof unsafe unsized use virtual where while yield";
/// These cannot be names even so.
const UNUSABLE: &str = "_ crate self Self super None Some Ok Err";
/// Where rustfmt would break a line.
const LINE: usize = 120;

pub fn of(&Task { shape, signature, .. }: &Task) -> Option<String> {
    let (code, start) = match (signature, shape) {
        (Some(signature), _) => (function(signature), "run_function(solution)"),
        (None, Shape::Numbered) => (SOLVE.into(), "run_numbered(solve)"),
        (None, _) => (SOLVE.into(), "run(solve)"),
    };
    Some(format!("use gridkit::*;\n\n{code}\nfn main() {{\n    {start}\n}}\n"))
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
    format!("{head}\n    let _ = {all};\n    todo!(\"not solved yet\")\n}}\n")
}
