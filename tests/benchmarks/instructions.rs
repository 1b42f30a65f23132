//! What the three solvers cost at the judges' sizes, where a clock would mostly see the process start.

use crate::common::{self, executable, root, run, Folder, PROBLEMS};

pub fn at_the_judges_sizes() {
    let project = Folder::project("bench-instructions");
    project.write("src/bin/empty.rs", "fn main() {}");
    let build = |name: &str| common::build(&mut project.command("cargo"), &["--release", "--bin", name]);
    let empty = count(&project, &build("empty"), b"");
    println!("an empty program takes {empty} instructions; the others, as multiples of that:");
    println!("{:12}{:>7}{:>8}  input", "problem", "plain", "export");
    for name in PROBLEMS {
        // SWEA's own input has 98 cases. It belongs to the judge, so it may not be at hand.
        let candidates = [format!("../shared/cases/{name}/official98.in"), format!("inputs/{name}/largest.in")];
        let path = candidates.iter().find(|path| root().join(path).is_file()).unwrap();
        let input = std::fs::read(root().join(path)).unwrap();

        project.judge(&["export", name, "--for", "rust", "--no-check", "-o", "pasted.rs"]).expect(0, &[]);
        run(project.command("rustc").args(["--edition=2021", "-O", "pasted.rs"]), "").expect(0, &[]);
        let programs = [build(name), project.path(&executable("pasted"))];
        let [plain, export] = programs.map(|program| count(&project, &program, &input) / empty);
        println!("{name:12}{plain:7.1}{export:8.1}  {path}");
    }
}

fn count(project: &Folder, program: &str, input: &[u8]) -> f64 {
    let mut valgrind = project.command("valgrind");
    // Starting costs more in a large environment, and that would flatter the ratios.
    valgrind.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).args(["--tool=callgrind", program]);
    let report = run(&mut valgrind, input).expect(0, &[]).stderr;
    report.split("Collected :").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}
