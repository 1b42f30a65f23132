//! Six problems that the library was not made for, each with the library and in plain `std`.

use crate::common::{list, root, Folder};
use std::path::PathBuf;

fn problems() -> Vec<PathBuf> {
    list(&root().join("tests/fixtures/problems"))
}

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn each_is_right_and_exports_for_its_judge() {
    let project = Folder::project("other-problems");
    for problem in problems() {
        let name = problem.file_name().unwrap().to_str().unwrap();
        project.copy(&problem, &format!("inputs/{name}"));
        if name == "sums" {
            write_sums(&project);
        }
        for form in ["plain", "library"] {
            project.add_fixture(&format!("problems/{name}/{form}.rs"), name);
            project.judge(&["test", name]).expect(0, &[]).without(&["warning"]);
        }
        project.judge(&["export", name]).expect(0, &["Checked: "]);
    }
}

/// In case x, one row, column or diagonal holds x, and all other cells hold 0.
fn write_sums(project: &Folder) {
    let (mut input, mut output) = (String::new(), String::new());
    for case in 1..=10 {
        let is_marked =
            |row: usize, column: usize| [row == 7, column == 9, row == column, row + column == 99][case % 4];
        input += &format!("{case}\n");
        input.extend((0..10_000).map(|cell| format!("{} ", case * usize::from(is_marked(cell / 100, cell % 100)))));
        output += &format!("#{case} {}\n", 100 * case);
    }
    project.write_case("inputs/sums/lines", input, output);
}
