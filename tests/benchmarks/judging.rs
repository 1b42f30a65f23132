//! What the tool itself costs.

use crate::common::{self, binary, run, Folder, ORDINARY, PROBLEMS};
use crate::exports::{measure, workload};
use crate::{best_of, time};
use std::path::PathBuf;

const TEN_LINES: &str = "use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let sum: i64 = numbers.iter().sum();
    let most = numbers.iter().max().unwrap();
    println!(\"{sum} {most}\");
}
";

/// This build of the tool, and the one that `OTHER_JUDGE` names, to compare with.
fn tools() -> [PathBuf; 2] {
    [binary("judge"), std::env::var_os("OTHER_JUDGE").map_or(binary("judge"), PathBuf::from)]
}

/// A newcomer's first command, with nothing built.
pub fn samples_on_a_fresh_clone() {
    let [build, samples] = best_of(5, |which| {
        let (project, words) = (Folder::project("bench-samples"), [&["build"][..], &["test", "--test", "golden"]]);
        time(|| drop(run(project.command("cargo").args(words[which]), "").expect(0, &[])))
    });
    println!("the samples {samples:.0} ms  the first build {build:.0} ms  ratio {:.2}", samples / build);
}

pub fn cost_of_a_case() {
    let project = Folder::project("bench-cases");
    project.write_case("one/0", "1 1 1 O", "O");
    (0..=100).for_each(|number| project.write_case(&format!("many/{number}"), "1 1 1 O", "O"));
    let tools = tools();
    let command = format!("\"{}\"", binary("bomberman").display());
    let [one, many, other_one, other_many] = best_of(15, |which| {
        let mut tool = project.command(&tools[which / 2]);
        tool.args(["test", "bomberman", "--run", &command, "--cases", ["one", "many"][which % 2]]);
        time(|| drop(run(&mut tool, "").expect(0, &[])))
    });
    println!("each of 100 small cases: {:.2} ms", (many - one) / 100.0);
    if tools[0] != tools[1] {
        println!("with the other build: {:.2} ms", (other_many - other_one) / 100.0);
    }
}

pub fn edit_to_verdict() {
    let project = Folder::project("bench-edit");
    project.copy(&common::root().join(".cargo"), ".cargo");
    project.write("plain.rs", TEN_LINES);
    let source = project.read("src/bin/bomberman/main.rs");
    let succeed = |program: &str, words: &[&str]| drop(run(project.command(program).args(words), "").expect(0, &[]));
    let mut edits = 0;
    let [edit, plain] = best_of(9, |which| match which {
        0 => {
            // A change to the machine code, and one that was never built before.
            edits += 1;
            project.write(
                "src/bin/bomberman/main.rs",
                source.replace("(0 | 1, _)", &format!("(0 | 1 | {}, _)", 1000 + edits)),
            );
            time(|| succeed("cargo", &["judge", "test", "bomberman"]))
        }
        _ => time(|| succeed("rustc", &["--edition=2021", "-O", "plain.rs"])),
    });
    println!("an edit to its verdicts {edit:.0} ms  rustc -O {plain:.0} ms  ratio {:.1}", edit / plain);
}

pub fn judged_against_release() {
    let project = Folder::project("bench-profile");
    for name in PROBLEMS.into_iter().chain(ORDINARY) {
        let input = workload(&project, name);
        let build = |profile| common::build(&mut project.command("cargo"), &["--profile", profile, "--bin", name]);
        let programs = ["judge", "release"].map(build);
        project.write_case("large/one", &input, run(&mut project.command(&programs[1]), &input).stdout);
        let [judged, release] = best_of(9, |which| measure(&project, &programs[which]).1);
        println!("{name:12} judged {judged:6.1} ms  release {release:6.1} ms  ratio {:.2}", judged / release);
    }
}

pub fn cpp_edit_to_verdict() {
    let folder = Folder::new("bench-cpp");
    folder.write_case("one", "2 1", "1 2");
    let mut edits = 0;
    let [edit, plain] = best_of(7, |which| {
        edits += 1;
        let body = format!(
            "vector<int> v(2, {edits}); cin >> v[0] >> v[1]; sort(v.begin(), v.end()); cout << v[0] << ' ' << v[1];"
        );
        folder.write("a.cpp", format!("#include <bits/stdc++.h>\nusing namespace std;\nint main() {{ {body} }}"));
        match which {
            0 => time(|| drop(folder.judge(&["test", "a.cpp"]).expect(0, &[]))),
            _ => time(|| drop(run(folder.command("g++").args(["-O2", "a.cpp"]), "").expect(0, &[]))),
        }
    });
    println!("an edit of C++ to its verdicts {edit:.0} ms  g++ -O2 {plain:.0} ms  ratio {:.2}", edit / plain);
}

pub fn stress_rounds() {
    let (folder, tools) = (Folder::new("bench-stress"), tools());
    folder.write("gen.py", "import random, sys\nrandom.seed(int(sys.argv[1]))\nprint(random.randint(1, 99), 7)");
    folder.write("sum.py", "print(sum(map(int, input().split())))");
    let arguments = ["stress", "sum.py", "--brute", "sum.py", "--gen", "gen.py", "--rounds", "200"];
    let [own, other] =
        best_of(3, |which| time(|| drop(run(folder.command(&tools[which]).args(arguments), "").expect(0, &[]))));
    println!("200 rounds in Python {own:.0} ms  with the other build {other:.0} ms  ratio {:.2}", other / own);
}
