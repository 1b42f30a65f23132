//! `cargo judge new`

use crate::arguments::{Arguments, Command, Flag};
use crate::failure::{Failure, Result};
use crate::files;
use crate::problem::Judge;
use crate::project::{Project, LIBRARY};
use std::fs;

pub const COMMAND: Command =
    Command { name: "new", operands: "NAME", summary: "Start a problem in a judge's shape", flags: &[FOR], run };

const FOR: Flag = Flag { name: "--for", value: "JUDGE", help: "boj, swea or programmers (required)" };

/// Folders of Cargo's, Windows devices, names that Rust keeps, and the tool itself.
const RESERVED: &str = "build deps examples incremental con prn aux nul \
                        crate self super std core alloc test proc_macro main lib judge";

/// What differs between the judges' templates.
struct Shape {
    judge: &'static str,
    solver: &'static str,
    read: &'static str,
    write: &'static str,
    format: &'static str,
    example: &'static str,
    generate: &'static str,
}

const BOJ: Shape = Shape {
    judge: "BOJ",
    solver: "single",
    read: r#"    let count = input.size("the count")?;
    (0..count).map(|_| input.number("a number")).collect()"#,
    write: "number(sum)",
    format: "How many numbers there are, and then the numbers themselves",
    example: r"3\n1 2 3",
    generate: r#"    let numbers = random.list(1..=100, |random| random.number(0..=1000).to_string());
    writeln!(output, "{}\n{}", numbers.len(), numbers.join(" "));"#,
};

const SWEA: Shape = Shape {
    judge: "SWEA",
    solver: "numbered",
    format: "The number of cases. Then for each case: a count, and that many numbers",
    example: r"1\n3\n1 2 3",
    generate: r#"    let cases = random.list(1..=10, |random| {
        let numbers = random.list(1..=100, |random| random.number(0..=1000).to_string());
        format!("{}\n{}\n", numbers.len(), numbers.join(" "))
    });
    write!(output, "{}\n{}", cases.len(), cases.concat());"#,
    ..BOJ
};

const PROGRAMMERS: Shape = Shape {
    judge: "Programmers\n//! - Signature: `long long solution(vector<int> numbers)`",
    solver: "single",
    read: "    // One `value` for each parameter. For a lone `vector<string>`, use `rows` or `board`.
    input.value()",
    write: "value(&sum)",
    format: "One JSON value for each parameter, as in the judge's example table",
    example: "[1, 2, 3]",
    generate: r#"    let numbers = random.list(1..=100, |random| random.number(0..=1000));
    output.value(&numbers).text("\n");"#,
};

fn run(arguments: &Arguments) -> Result<()> {
    let project = Project::find()?;
    let name = &arguments.names[0];
    let shape = arguments.parsed(&FOR, "boj, swea or programmers", |judge| match Judge::named(judge)? {
        Judge::Boj => Some(BOJ),
        Judge::Swea => Some(SWEA),
        Judge::Programmers => Some(PROGRAMMERS),
        Judge::Other => None,
    })?;
    let missing = || Failure::Usage("new needs --for boj, --for swea or --for programmers".into());
    let Shape { judge, solver, read, write, format, example, generate } = shape.ok_or_else(missing)?;
    let binaries = project.sources().join("bin");
    let taken: Vec<_> = files::list(&binaries).iter().map(|path| files::stem(path)).collect();
    if let Some(cause) = objection(name, &taken) {
        return Err(Failure::Usage(format!("the name {name:?} {cause}")));
    }

    let (folder, cases) = (binaries.join(name), project.inputs().join(name));
    fs::create_dir_all(&cases).map_err(|cause| Failure::in_file(&cases, cause))?;
    fs::create_dir(&folder).map_err(|cause| Failure::in_file(&folder, cause))?;
    let main =
        format!(include_str!("main.txt"), name = name, judge = judge, read = read, write = write, shape = solver);
    let local =
        format!(include_str!("local.txt"), name = name, format = format, example = example, generate = generate);
    files::create(&folder.join("main.rs"), main.as_bytes())?;
    files::create(&folder.join("local.rs"), local.as_bytes())?;
    say!(
        "Made src/bin/{name}, which adds up a list of numbers for now. Next:\n  \
         1. Copy the judge's sample to inputs/{name}/sample1.in and sample1.out.\n     \
            `cargo test` fails for a problem with no case.\n  \
         2. Fill in the header, `read` and `answer` in src/bin/{name}/main.rs.\n  \
         3. cargo judge test {name}\n  \
         4. Fill in `generate` in src/bin/{name}/local.rs, for gen, stress and bench.\n  \
         5. cargo judge export {name} --copy"
    );
    Ok(())
}

fn objection(name: &str, taken: &[String]) -> Option<&'static str> {
    // Cargo and some file systems do not tell these apart.
    let plain = |name: &str| name.to_ascii_lowercase().replace('-', "_");
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    let starts_well = name.starts_with(|first: char| first.is_ascii_lowercase());
    let is_port = matches!(name.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    if !starts_well || !name.split(['-', '_']).all(is_word) || name.len() > 64 {
        Some("is not plain: use up to 64 of a-z, 0-9, - and _, a letter first, as in boj1000")
    } else if is_port || RESERVED.split(' ').chain([LIBRARY]).any(|word| word == plain(name)) {
        Some("is reserved by Cargo, Rust, Windows or this project")
    } else {
        taken.iter().any(|other| plain(other) == plain(name)).then_some("is taken in src/bin")
    }
}
