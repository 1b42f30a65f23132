//! `cargo judge gen`, `stress` and `bench`.

use crate::common::{binary, grid_sizes, judge, root, solve, suspect, Folder, PROBLEMS};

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
        assert_eq!(grid_sizes(problem, &input), [(300, 300)]);
        assert_eq!(solve(problem, input).expect(0, &[]).stderr, "");
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn each_problems_brute_force_is_found_and_agrees() {
    for problem in PROBLEMS {
        judge(&["stress", problem, "--rounds=2", "--time-limit=60"]).expect(0, &["no difference in 2 rounds"]);
    }
}

/// The input that `stress` saves for a mistake, which is an edit of the problem's brute force.
fn counter_example(problem: &str, (right, wrong): (&str, &str), options: &[&str], phrase: &str) -> String {
    let folder = Folder::new(&format!("mistake-{problem}-{}", phrase.replace(' ', "-")));
    folder.copy(&root().join(format!("src/bin/{problem}/brute.rs")), "wrong.rs");
    folder.edit("wrong.rs", right, wrong);
    let program = folder.path("wrong.rs");
    let saved = folder.path("found.in");
    let arguments = ["stress", problem, &program, "--seed", "1", "--time-limit", "60", "-o", &saved];
    judge(&[&arguments, options].concat()).expect(1, &[phrase, "input:", "expected:", "actual:"]);
    assert_eq!(solve(problem, folder.read("found.in")).stdout, folder.read("found.out"));
    judge(&arguments).expect(2, &["found.in exists"]);
    folder.read("found.in")
}

#[test]
#[ignore = "needs time, to build solutions"]
fn each_known_mistake_is_cut_to_a_few_cells() {
    let turn = "map[tank.0][tank.1] = arrow;";
    let hit = "cells[column] == Some(second)) {";
    let step = "at = (at.0 + down, at.1 + right);";
    for (problem, mistake, least_side, most_cells) in [
        ("battlefield", (turn, ""), 2, 8),
        ("battlefield", ("cell == '*' || cell == '#'", "cell == '#'"), 2, 8),
        ("battlefield", ("|| cell == '#'", "|| cell == '#' || cell == '-'"), 2, 8),
        ("bomberman", (hit, &format!("{hit} if bombs[row][column].is_none() {{ continue }}")[..]), 1, 8),
        ("bomberman", ("2..=seconds", "2..=if seconds % 4 == 1 { 1 } else { seconds }"), 1, 8),
        ("bomberman", ("2..=seconds", "2..=if seconds == 1 { 5 } else { seconds }"), 1, 8),
        ("ricochet", (step, &format!("{step} if cell(at) == Some(b'G') {{ break }}")), 3, 12),
    ] {
        let input = counter_example(problem, mistake, &["--shrink-time", "600"], "WA in round");
        let [(height, width)] = grid_sizes(problem, &input)[..] else { panic!("{mistake:?}:\n{input}") };
        assert!(height * width <= most_cells && height.min(width) >= least_side, "{mistake:?}:\n{input}");
    }
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_large_counter_example_shrinks_to_its_threshold() {
    let input = counter_example(
        "bomberman",
        ("for second in", "assert!(bombs[0].len() <= 64); for second in"),
        &["--shrink-time", "600"],
        "RE in round",
    );
    assert_eq!(input, format!("1 65 1\n{}\n", ".".repeat(65)));
}

#[test]
#[ignore = "needs time, to build solutions"]
fn a_long_route_is_found_and_shrinking_keeps_to_its_budget() {
    let input = counter_example(
        "ricochet",
        ("while !stops.is_empty()", "while !stops.is_empty() && moves < 999"),
        &["--shrink-time", "0.001"],
        "best so far",
    );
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
fn bench_compares_times_and_answers() {
    let bench = |command: &str| judge(&["bench", "ricochet", "--size", "20", "--run", command]);
    let table =
        bench(&format!("\"{}\"", binary("ricochet").display())).expect(0, &["yours/Rust", "The answers agree"]).stdout;
    assert_eq!(table.lines().filter(|line| line.contains(" 420 ") && line.ends_with('x')).count(), 10, "{table}");
    bench(&suspect("print 99999")).expect(1, &["WA "]);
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

    let mark = folder.path("ran");
    folder.write("once.py", format!("import os\nif not os.path.exists({mark:?}): print(os.mkdir({mark:?}))\n{SUM}"));
    for (mine, brute, phrase) in [
        ("once.py", "slow.py", "output changes between runs: a second run gave AC"),
        ("slow.py", "once.py", "reference is at fault"),
    ] {
        folder.judge(&["stress", mine, "--brute", brute, "--gen=gen.py", "--rounds=1"]).expect(1, &["WA in", phrase]);
        std::fs::remove_dir(&mark).unwrap();
    }

    folder.write("input.txt", "1 5");
    folder.write("redirected.py", SUM.replace("import sys\n", "import sys\nsys.stdin = open('input.txt')\n"));
    stress("redirected.py", "slow.py", "gen.py").expect(0, &["no difference", "mends line 2 for"]);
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

#[test]
#[ignore = "needs Python"]
fn a_lone_file_has_its_generator_and_brute_force_beside_it() {
    let folder = own_files("beside");
    let stress = || folder.judge(&["stress", "mine.py", "--seed=1", "--rounds=20", "--shrink-time=0.1"]);
    // The error's example is a whole generator. `gen.py` may be another problem's.
    let error = stress().expect(2, &["no generator", "mine.gen.py"]).stderr;
    folder.write("mine.gen.py", error.split_once("\n\n").unwrap().1.replace("    ", ""));
    assert_eq!(folder.judge(&["gen", "mine.py"]).expect(0, &[]).stdout.split(' ').count(), 2);
    folder.judge(&["gen", "mine.py", "--size=3"]).expect(2, &["--size needs a generator on `Random`"]);
    stress().expect(0, &["no crash or broken limit in 20 rounds", "No answers were compared", "mine.brute.*"]);
    folder.write("mine.gen.py", LISTS);
    folder.write("mine.brute.py", SUM);
    stress().expect(1, &["WA in round"]);
    folder.judge(&["bench", "mine.py", "--time-limit=60"]).expect(0, &["Yours is within", "may not be the largest"]);
    folder.write_case("one", "1 5", "5");
    folder.judge(&["export", "mine.py", "--for=boj"]).expect(0, &["and 8 generated inputs"]);
    folder.write("mine.gen.c", "");
    stress().expect(2, &["keep one"]);
    std::fs::remove_dir_all(folder.0).unwrap();
}

#[test]
#[ignore = "needs Python"]
fn with_a_generator_alone_a_crash_is_found_and_a_shuffle_shrinks() {
    let folder = Folder::new("generator-alone");
    let body = "let mut order = [1, 2, 3, 4, 5]; random.shuffle(&mut order); output.numbers(order);";
    folder.write(
        "a.gen.rs",
        format!("fn generate(random: &mut gridkit::local::Random, output: &mut gridkit::Output) {{ {body} }}"),
    );
    folder.write("a.py", "order = input().split()\nprint(1 / (order[4] == '5'))");
    let phrases =
        ["RE in round", "input:\n    1 2 3 5 4\n", "ZeroDivision", "No answers were compared", "saved found.in."];
    folder
        .judge(&["stress", "a.py", "--seed=1", "--shrink-time=600", "-o", "found.in"])
        .expect(1, &phrases)
        .without(&["expected"]);
    assert!(folder.read("found.in") == "1 2 3 5 4\n" && !folder.0.join("found.out").exists());
}
