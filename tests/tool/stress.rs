//! `cargo judge gen`, `stress` and `bench`.

use crate::common::{binary, judge, run, solve, suspect, Folder, PROBLEMS};
use std::collections::BTreeSet;
use std::process::Command;

/// The sides of each grid in an input: the runs of lines that hold nothing but cells.
fn grids(problem: &str, input: &str) -> Vec<(usize, usize)> {
    let cells = if problem == "battlefield" { ".*#-^v<>" } else { ".ODRG" };
    let lines: Vec<_> = input.lines().collect();
    let runs = lines.split(|line| !line.chars().all(|cell| cells.contains(cell)));
    runs.filter(|rows| !rows.is_empty()).map(|rows| (rows.len(), rows[0].len())).collect()
}

#[test]
#[ignore = "needs time, for 900 runs"]
fn generated_inputs_are_valid_and_reach_both_limits() {
    for (problem, least, most) in [("battlefield", 2, 20), ("bomberman", 1, 200), ("ricochet", 3, 100)] {
        let mut sizes = BTreeSet::new();
        for seed in 0..150 {
            // As `gen` asks, without a build for each seed.
            let mut command = Command::new(binary(problem));
            let reply = run(command.arg("--internal-generate"), format!("[0,{seed},100]")).expect(0, &[]).stdout;
            let input = reply.split_once('\n').unwrap().1;
            assert_eq!(solve(problem, input).expect(0, &[]).stderr, "");
            sizes.extend(grids(problem, input));
        }
        assert!(sizes.iter().all(|&(height, width)| height.min(width) >= least && height.max(width) <= most));
        for corner in [(least, least), (least, most), (most, least), (most, most)] {
            assert!(sizes.contains(&corner), "{problem} never gave {corner:?}");
        }
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_seed_gives_the_same_input_everywhere() {
    let generated = judge(&["gen", "ricochet", "--seed", "2", "--size", "4"]).expect(0, &[]).stdout;
    assert_eq!(generated, ".D..\nRD.D\nG...\nD...\n");
    judge(&["gen", "ricochet", "--size", "1"]).expect(2, &["--size of at least 2"]);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn size_goes_beyond_the_limits() {
    for problem in PROBLEMS {
        let input = judge(&["gen", problem, "--size", "300", "--seed", "1"]).expect(0, &[]).stdout;
        assert_eq!(grids(problem, &input), [(300, 300)]);
        assert_eq!(solve(problem, input).expect(0, &[]).stderr, "");
    }
}

/// The input that `stress` saves for a mistake.
fn counter_example(problem: &str, mistake: &str, options: &[&str], phrase: &str) -> String {
    let (folder, program) = (Folder::new(mistake), suspect(&format!("{problem} {mistake}")));
    let saved = folder.path("found.in");
    let arguments = ["stress", problem, "--run", &program, "--seed", "1", "--time-limit", "60", "-o", &saved];
    judge(&[&arguments, options].concat()).expect(1, &[phrase, "input:", "expected:", "actual:"]);
    assert_eq!(solve(problem, folder.read("found.in")).stdout, folder.read("found.out"));
    judge(&arguments).expect(2, &["found.in exists"]);
    folder.read("found.in")
}

#[test]
#[ignore = "needs time, to build solutions"]
fn each_known_mistake_is_cut_to_a_few_cells() {
    for (problem, mistakes, least_side, most_cells) in [
        ("battlefield", "blocked-does-not-turn shell-goes-on water-stops start-is-not-ground", 2, 8),
        ("bomberman", "hit-bomb-is-spared second-5-is-second-1 second-1-is-second-5 stops-when-empty", 1, 8),
        ("ricochet", "passing-counts", 3, 12),
    ] {
        for mistake in mistakes.split(' ') {
            let input = counter_example(problem, mistake, &["--shrink-time", "600"], "WA in round");
            let [(height, width)] = grids(problem, &input)[..] else { panic!("{mistake}:\n{input}") };
            assert!(height * width <= most_cells && height.min(width) >= least_side, "{mistake}:\n{input}");
        }
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_large_counter_example_shrinks_to_its_threshold() {
    let input = counter_example("bomberman", "crashes-when-wide", &["--shrink-time", "600"], "RE in round");
    assert_eq!(input, format!("1 65 1\n{}\n", ".".repeat(65)));
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_long_route_is_found_and_shrinking_keeps_to_its_budget() {
    let input = counter_example("ricochet", "999-is-infinity", &["--shrink-time", "0.001"], "best so far");
    assert!(solve("ricochet", input).stdout.trim().parse::<i32>().unwrap() >= 999);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_time_out_is_a_find() {
    let program = suspect("spin");
    let arguments = ["stress", "bomberman", "--run", &program, "--time-limit", "0.05", "--shrink-time", "0.2"];
    judge(&arguments).expect(1, &["TLE in round 1 "]);
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_right_solution_passes() {
    for problem in PROBLEMS {
        let program = suspect(&format!("{problem} right"));
        let arguments = ["stress", problem, "--run", &program, "--seed", "1", "--rounds", "30", "--time-limit", "60"];
        judge(&arguments).expect(0, &["no difference in 30 rounds"]);
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn bench_compares_times_and_answers() {
    let bench = |manner| judge(&["bench", "ricochet", "--size", "20", "--run", &suspect(manner)]);
    let table = bench("ricochet right").expect(0, &["yours/Rust", "The answers agree"]).stdout;
    assert_eq!(table.lines().filter(|line| line.contains(" 420 ") && line.ends_with('x')).count(), 10, "{table}");
    bench("print 99999").expect(1, &["WA "]);
    judge(&["bench", "bomberman", "--time-limit", "600"]).expect(0, &["Rust is within the time limit of 600 s"]);
}

const SUM: &str = "import sys\nnumbers = [int(word) for word in sys.stdin.read().split()[1:]]\nprint(sum(numbers))\n";
const LISTS: &str = "import random, sys\nrandom.seed(int(sys.argv[1]))\ncount = random.randint(1, 9)\n\
                     print(count)\nprint(*random.choices(range(1000), k=count))\n";

/// A folder outside any project, with a right solution, a wrong one and a generator.
fn own_files(name: &str) -> Folder {
    let folder = Folder(std::env::temp_dir().join(format!("gridkit-{name}-{}", std::process::id())));
    folder.write("slow.py", SUM);
    folder.write("mine.py", SUM.replace("sum(numbers)", "sum(n for n in numbers if n <= 900)"));
    folder.write("gen.py", LISTS);
    folder
}

#[test]
#[ignore = "needs Python"]
fn own_files_need_no_project_and_each_fault_has_its_owner() {
    let folder = own_files("own");
    let stress = |mine, brute, generator| {
        folder.judge(&[
            "stress",
            mine,
            "--brute",
            brute,
            "--gen",
            generator,
            "--seed=1",
            "--rounds=20",
            "--shrink-time=0.5",
        ])
    };
    stress("slow.py", "slow.py", "gen.py").expect(0, &["no difference in 20 rounds"]);
    stress("mine.py", "slow.py", "gen.py").expect(1, &["WA in round", "shortest failing input", "makes it from seed "]);
    folder.write("unseeded.py", "import random\nprint(1, random.randrange(10**18))");
    folder.write("zero.py", "print(0)");
    stress("zero.py", "slow.py", "unseeded.py").expect(1, &["The same seed made another input"]);

    folder.write("crash.py", "raise KeyError(7)");
    stress("mine.py", "crash.py", "gen.py")
        .expect(1, &["the reference crash.py failed", "KeyError", "input:"])
        .without(&["RE in"]);
    stress("mine.py", "slow.py", "crash.py").expect(1, &["the generator crash.py failed with seed 1", "KeyError"]);
    folder.write("same.py", "print(1, 5)");
    stress("mine.py", "slow.py", "same.py").expect(0, &["every round had the same input"]);

    folder.write(
        "once.py",
        format!("import os\nif not os.path.exists('../ran'):\n    os.mkdir('../ran')\n    print('x')\n{SUM}"),
    );
    stress("once.py", "slow.py", "gen.py").expect(1, &["WA in round 1", "does not repeat: a second run gave AC"]);
    stress("slow.py", "once.py", "gen.py").expect(1, &["The reference is at fault"]);

    folder.write("input.txt", "1 5");
    folder.write("redirected.py", SUM.replace("import sys\n", "import sys\nsys.stdin = open('input.txt')\n"));
    stress("redirected.py", "slow.py", "gen.py").expect(0, &["no difference", "redirected.py: line 2 redirects"]);
    std::fs::remove_dir_all(folder.0).unwrap();
}

#[test]
#[ignore = "needs Python"]
fn a_rust_generator_on_random_shrinks() {
    let folder = own_files("random");
    let list = r#"let numbers = random.list(1..=50, |random| random.number(0..=999).to_string());"#;
    let line = r#""{}\n{}", numbers.len(), numbers.join(" ")"#;
    folder.write(
        "bare.rs",
        format!("fn generate(random: &mut gridkit::local::Random, output: &mut gridkit::Output) {{ {list} writeln!(output, {line}); }}"),
    );
    let seed = "std::env::args().nth(1).unwrap().parse().unwrap()";
    folder.write(
        "whole.rs",
        format!("fn main() {{ let mut random = gridkit::local::Random::new({seed}); {list} println!({line}); }}"),
    );
    for generator in ["bare.rs", "whole.rs"] {
        let arguments =
            ["stress", "mine.py", "--brute", "slow.py", "--gen", generator, "--seed=1", "--shrink-time=600"];
        folder.judge(&arguments).expect(1, &["input:\n    1\n    901\n"]);
    }
    std::fs::remove_dir_all(folder.0).unwrap();
}
