//! Problems that the library was not made for, each with a brute force in plain `std`.

use crate::common::{list, root, stem, Folder};

#[test]
#[ignore = "needs Rust's sources and a C++ compiler"]
fn each_agrees_with_its_brute_force_and_exports_for_its_judge() {
    let project = Folder::project("other-problems");
    for problem in list(&root().join("tests/fixtures/problems")) {
        let name = &stem(&problem);
        project.copy(&problem, &format!("inputs/{name}"));
        project.copy(&problem, &format!("src/bin/{name}"));
        project.judge(&["test", name]).expect(0, &[]).without(&["warning"]);
        project.judge(&["test", name, &format!("src/bin/{name}/brute.rs")]).expect(0, &[]);
        if problem.join("gen.rs").exists() {
            project.judge(&["stress", name, "--seed=1", "--rounds=200"]).expect(0, &["no difference"]);
        }
        project.judge(&["export", name]).expect(0, &["Checked: "]);
    }
}
