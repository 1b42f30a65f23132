//! Each example of `docs/library.md` gives the output that its first line promises.

use crate::common::{build, list, root, run, Folder};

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

#[test]
fn the_page_has_every_public_name() {
    let page = include_str!("../../docs/library.md");
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let words: Vec<_> = page.split(|letter| !is_word(letter)).collect();
    // These are public only within the crate, or for its macros.
    let hidden = ["is_blank", "quote_kind", "read_kind", "strings", "write_fmt", "Kind", "Function"];
    for path in ["src/grid", "src/io"].iter().flat_map(|folder| list(&root().join(folder))) {
        for line in std::fs::read_to_string(&path).unwrap().lines() {
            let Some(item) = line.trim().strip_prefix("pub ") else { continue };
            let mut names = item.split(|letter| !is_word(letter));
            let name = names.find(|word| !["const", "fn", "struct", "enum", "trait", "type"].contains(word)).unwrap();
            let is_listed = words.contains(&name) || hidden.contains(&name) || ["mod", "use"].contains(&name);
            assert!(is_listed, "{name} of {} is not in the page", path.display());
        }
    }
}
