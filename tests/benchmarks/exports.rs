//! What a C++ export costs beside the Rust that it came from.

use crate::best_of;
use crate::common::{self, executable, Folder, ORDINARY, PROBLEMS};
use std::time::Duration;

pub fn run() {
    let project = Folder::project("bench-exports");
    let compiler = std::env::var("CXX").unwrap_or("g++".into());
    println!("{:12}{:>8}{:>10}{:>6}{:>6}{:>9}{:>8}", "program", "bytes", "Rust ms", "-O2", "-O0", "Rust MB", "C++ MB");
    for name in PROBLEMS.into_iter().chain(ORDINARY) {
        let input = workload(&project, name);
        let succeed =
            |program: &str, words: &[&str]| common::run(project.command(program).args(words), "").expect(0, &[]);
        project.judge(&["export", name, "--for", "rust", "--no-check", "-o", "rust.rs"]).expect(0, &[]);
        project.judge(&["export", name, "--for", "swea", "--no-check", "-o", "code.cpp"]).expect(0, &[]);
        succeed("rustc", &["--edition=2021", "-O", "rust.rs"]);
        for level in ["O2", "O0"] {
            succeed(&compiler, &["-std=c++14", &format!("-{level}"), "code.cpp", "-o", level]);
        }
        let programs = ["rust", "O2", "O0"].map(|name| project.path(&executable(name)));
        project.write_case("large/one", &input, common::run(&mut project.command(&programs[0]), &input).stdout);

        let mut peaks = [0; 3];
        let [rust, fast, plain] = best_of(7, |which| {
            let (peak, time) = measure(&project, &programs[which]);
            peaks[which] = peaks[which].max(peak);
            time
        });
        let code = project.read("code.cpp");
        let (bytes, fast, plain) = (code.len() - code.find("#include").unwrap(), fast / rust, plain / rust);
        println!("{name:12}{bytes:8}{rust:10.0}{fast:6.1}{plain:6.1}{:9}{:8}", peaks[0], peaks[1].max(peaks[2]));
    }
}

/// The megabytes and the time of an accepted run, as the tool shows them.
pub fn measure(project: &Folder, program: &str) -> (u64, Duration) {
    measure_command(project, &format!("\"{program}\""))
}

pub fn measure_command(project: &Folder, command: &str) -> (u64, Duration) {
    let report =
        project.judge(&["test", "--run", command, "--cases", "large", "--time-limit", "60"]).expect(0, &[]).stdout;
    let words: Vec<_> = report.split_whitespace().collect();
    (words[1].parse().unwrap_or(0), Duration::from_secs_f64(words[3].parse::<f64>().unwrap() / 1e3))
}

/// A large input for one of the solvers, or for an ordinary program, which is then added to `project`.
pub fn workload(project: &Folder, name: &str) -> String {
    if PROBLEMS.contains(&name) {
        return project.judge(&["gen", name, "--size", "4000", "--seed", "4"]).expect(0, &[]).stdout;
    }
    project.add_fixture(&format!("ordinary/{name}.rs"), name);
    common::pairs(1, 500_000)
}
