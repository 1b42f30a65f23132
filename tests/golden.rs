//! Every case in `inputs/` through the real binary. The tool judges it, so both give one verdict.

mod common;

use common::{binary, list, root, run, Folder, Outcome};
use std::path::Path;
use std::process::Command;

#[test]
fn every_case_gives_its_expected_output() {
    judge_all(root()).expect(0, &["cases accepted"]);
}

#[test]
fn every_folder_of_cases_belongs_to_a_problem() {
    let name = |path: &Path| path.file_stem().unwrap().to_owned();
    let problems: Vec<_> = list(&root().join("src/bin")).iter().map(|path| name(path)).collect();
    for folder in list(&root().join("inputs")).iter().filter(|path| path.is_dir()) {
        assert!(problems.contains(&name(folder)), "{} belongs to no problem", folder.display());
    }
}

/// Judges the binaries that Cargo has built for this test.
fn judge_all(project: &Path) -> Outcome {
    let mut tool = Command::new(binary("judge"));
    let outcome = run(
        tool.arg("test").current_dir(project).env("GRIDKIT_INTERNAL_BUILT", binary("judge").with_file_name("")),
        "",
    );
    // Warnings are to be seen even when the test passes, and `eprint!` would be captured.
    std::io::Write::write_all(&mut std::io::stderr(), outcome.stderr.as_bytes()).unwrap();
    outcome
}

#[test]
#[ignore = "needs time, to build solutions"]
fn the_check_itself_fails_where_it_should() {
    let project = Folder::project("golden");
    project.write_case("inputs/bomberman/encoded", "2 1 1 O .", common::utf16("O \r\n.\r\n\r\n", u16::to_le_bytes));
    judge_all(&project.0).expect(0, &[]);
    project.write_case("inputs/bomberman/wrong", "2 1 1 O .", "O\nO\n");
    project.write("inputs/battlefield/lonely.in", "1 1 1 ^ 1 S");
    std::fs::remove_dir_all(project.0.join("inputs/ricochet")).unwrap();
    judge_all(&project.0).expect(1, &["WA ", "bomberman/wrong", "row 2, column 1", "lonely.out: missing", "no cases"]);
}
