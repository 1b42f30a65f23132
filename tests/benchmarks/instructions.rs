//! Counts of instructions, by valgrind. At the judges' sizes, a clock would mostly see the process start.

use crate::common::{self, executable, root, run, Dice, Folder, PROBLEMS};
use crate::searches::pasted_and_by_hand;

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

/// Whole pasted programs, over the same with `read_to_string`, `split_ascii_whitespace` and a `BufWriter`.
pub fn reading_and_writing() {
    let (project, mut dice) = (Folder::project("bench-reading"), Dice(15552));
    for (name, count_in_input, lines, in_line, bound) in [
        ("sums", 200_000, 200_000, 2, 1000),
        ("list", 200_000, 1, 200_000, 1_000_000_000),
        ("table", 400, 400, 400, 10),
    ] {
        let mut line = |_| Vec::from_iter((0..in_line).map(|_| dice.below(bound).to_string())).join(" ") + "\n";
        let input = format!("{count_in_input}\n") + &String::from_iter((0..lines).map(&mut line));
        let programs = pasted_and_by_hand(&project, &format!("benchmarks/programs/{name}.rs"), name);
        let [own, other] =
            [0, 1].map(|which| run(&mut project.command(&programs[which]), &input).expect(0, &[]).stdout);
        assert!(own == other, "{name}");
        let [library, by_hand] = programs.map(|program| count(&project, &program, input.as_bytes()) / 1e6);
        println!("{name:8}{library:5.0} million  by hand {by_hand:3.0} million  ratio {:.2}", library / by_hand);
    }
}

fn count(project: &Folder, program: &str, input: &[u8]) -> f64 {
    let mut valgrind = project.command("valgrind");
    // Starting costs more in a large environment, and that would flatter the ratios.
    valgrind.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).args(["--tool=callgrind", program]);
    let report = run(&mut valgrind, input).expect(0, &[]).stderr;
    report.split("Collected :").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}
