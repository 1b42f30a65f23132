//! The searches against a queue and a heap that are written by hand, as whole pasted programs.

use crate::best_of;
use crate::common::{self, executable, root, Dice, Folder};
use crate::exports::measure_command;

const SIDE: usize = 1000;

pub fn run() {
    let (project, mut dice) = (Folder::project("bench-searches"), Dice(2206));
    let mut rows = |digits: &[u8]| {
        let mut cells: Vec<_> = (0..SIDE * SIDE).map(|_| dice.pick(digits)).collect();
        (cells[0], cells[SIDE * SIDE - 1]) = (b'0', b'0');
        cells.chunks(SIDE).map(|row| common::text(row) + "\n").collect::<Vec<_>>().concat()
    };
    for (path, name, title, input) in [
        ("fixtures/problems/wall/main.rs", "wall", "no walls", format!("{SIDE} {SIDE}\n{}", rows(b"0"))),
        ("fixtures/problems/wall/main.rs", "wall", "25% walls", format!("{SIDE} {SIDE}\n{}", rows(b"0001"))),
        ("benchmarks/programs/walls.rs", "walls", "10% walls", format!("{SIDE} {SIDE} 10\n{}", rows(b"0000000001"))),
        ("fixtures/problems/road/main.rs", "road", "any digits", format!("1\n{SIDE}\n{}", rows(b"0123456789"))),
    ] {
        let programs = pasted_and_by_hand(&project, path, name);
        project.write_case("large/one", &input, common::run(&mut project.command(&programs[1]), &input).stdout);
        compare(&project, &format!("{name}, {title}"), 15, programs.map(|program| format!("\"{program}\"")));
    }
}

/// Builds the paste of the file at `path` in `tests`, and the program `name` in `by_hand`.
pub fn pasted_and_by_hand(project: &Folder, path: &str, name: &str) -> [String; 2] {
    project.copy(&root().join("tests").join(path), "src/bin/library.rs");
    project.judge(&["export", "library", "--for=rust", "--no-check", "-o", "library.rs"]).expect(0, &[]);
    project.copy(&root().join(format!("tests/benchmarks/by_hand/{name}.rs")), "by_hand.rs");
    ["library", "by_hand"].map(|name| {
        common::run(project.command("rustc").args(["--edition=2021", "-O", &format!("{name}.rs")]), "").expect(0, &[]);
        project.path(&executable(name))
    })
}

pub fn many_states() {
    let project = Folder::project("bench-states");
    project.copy(&root().join("tests/benchmarks/programs/states.rs"), "src/bin/states.rs");
    let program = common::build(&mut project.command("cargo"), &["--release", "--bin", "states"]);
    let prepare = |name| {
        project.write_case("large/one", "", common::run(project.command(&program).args([name, "hand"]), "").stdout)
    };
    for name in ["counter", "masks"] {
        prepare(name);
        compare(&project, name, 3, ["library", "hand"].map(|way| format!("\"{program}\" {name} {way}")));
    }
    prepare("thin");
    let (peak, time) = measure_command(&project, &format!("\"{program}\" thin library"));
    println!("{:18}{:5} ms {peak:3} MB", "thin", time.as_millis());
}

/// The `commands` are the library's, and the one by hand.
fn compare(project: &Folder, title: &str, rounds: usize, commands: [String; 2]) {
    let mut peaks = [0; 2];
    let [library, by_hand] = best_of(rounds, |which| {
        let (peak, time) = measure_command(project, &commands[which]);
        peaks[which] = peaks[which].max(peak);
        time
    });
    let ([own_peak, other_peak], ratio) = (peaks, library / by_hand);
    println!(
        "{title:18}{library:5.0} ms {own_peak:3} MB  by hand {by_hand:5.0} ms {other_peak:3} MB  ratio {ratio:.2}"
    );
}
