//! Each example of `docs/library.md` gives the output that its first line promises.

use crate::common::{build, run, Folder};

#[test]
#[ignore = "needs time, to build solutions"]
fn each_example_builds_without_warnings_and_is_right() {
    let project = Folder::project("cookbook");
    let page = include_str!("../../docs/library.md");
    let examples: Vec<_> = page.split("```rust\n").skip(1).map(|rest| rest.split_once("```").unwrap().0).collect();
    assert!(examples.len() > 5);
    for example in examples {
        let wrapped = format!("use gridkit::*; fn main() {{ run(|input, output| {{\n{example}Ok(()) }}) }}");
        let source = if example.contains("fn main") { example } else { &wrapped };
        project.write("src/bin/example.rs", format!("#![deny(warnings)]\n{source}"));
        let program = build(&mut project.command("cargo"), &["--bin", "example"]);
        let promise = example.lines().next().unwrap().trim_start_matches("// ").replace(" / ", "\n");
        let (input, output) = promise.split_once(" → ").unwrap();
        assert_eq!(run(&mut project.command(program), input).expect(0, &[]).stdout.trim_end(), output, "{example}");
    }
}
