//! The golden test itself, in a project where it must fail.

use crate::common::{root, run, utf16, Folder};

#[test]
#[ignore = "needs time, to build the tool from nothing"]
fn cold_it_fails_where_it_should_and_nowhere_else() {
    let project = Folder::project("golden");
    for part in ["tests/golden", "tests/common"] {
        project.copy(&root().join(part), part);
    }
    let golden = || run(project.command("cargo").args(["test", "--test", "golden"]), "");
    let problem = |name: &str, header: &str, body: &str| {
        project.write(&format!("src/bin/{name}.rs"), format!("//! - Judge: BOJ\n{header}\nfn main() {{ {body} }}"));
        project.write_case(&format!("inputs/{name}/one"), "1", "4");
    };
    problem("near", "//! - Tolerance: 0.1", "println!(\"4.01\")");
    project.write_case("inputs/bomberman/encoded", "2 1 1 O .", utf16("O \r\n.\r\n\r\n", u16::to_le_bytes));
    problem(
        "call",
        "//! - Signature: `vector<double> solution(int n)`",
        "gridkit::run_function(|n: i32| vec![n as f64, 0.5])",
    );
    project.write_case("inputs/call/one", "1", "{1, 0.50}");
    problem("korean", "", "println!(\"한\")");
    project.write_case("inputs/korean/one", "", b"\xc7\xd1");
    project.write("inputs/bomberman/input (1).txt", "1 1 1 O");
    golden().expect(0, &["input (1).txt is not judged"]);

    // An optimised build wraps twice, and prints the 4.
    let overflow = "println!(\"{}\", std::hint::black_box(1u32) - 2 + 5)";
    problem("panics", "//! It colours a checkerboard: black and white.", overflow);
    problem("panics-too", "//! - Tolerance: 0.1", overflow);
    problem("near", "//! - Tolerance: 0.001", "println!(\"4.01\")");
    project.write("inputs/bomberman/output (1).txt", ".");
    project.write_case("inputs/bomberman/short", "2 1 1 O .", "O");
    project.write("inputs/battlefield/lonely.in", "1 1 1 ^ 1 S");
    project.write_case("inputs/call/two", "1", "[1, 0.6]");
    project.write("src/bin/bare.rs", "fn main() {}");
    let outcome = golden().expect(
        101,
        &[
            "panics/one: exit",
            "src/bin/panics.rs:3",
            "src/bin/panics-too.rs:3",
            "near/one",
            "call/two",
            "bomberman/input (1): line 1 differs\n  expected: .\n  printed:  O",
            "bomberman/short: line 2 differs\n  expected: (no line)\n  printed:  .",
            "lonely.out: ",
            "inputs/bare: no cases",
        ],
    );
    outcome.without(&["encoded", "ricochet"]);
}
