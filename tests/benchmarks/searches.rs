//! `Grid::bfs` and `Grid::dijkstra` against a queue and a heap that are written by hand, as whole programs.

use crate::best_of;
use crate::common::{self, root, Dice, Folder};
use crate::exports::measure;

const SIDE: usize = 1000;

pub fn run() {
    let (project, mut dice) = (Folder::project("bench-searches"), Dice(2206));
    let mut rows = |digits: &[u8]| {
        let mut cells: Vec<_> = (0..SIDE * SIDE).map(|_| dice.pick(digits)).collect();
        (cells[0], cells[SIDE * SIDE - 1]) = (b'0', b'0');
        cells.chunks(SIDE).map(|row| common::text(row) + "\n").collect::<Vec<_>>().concat()
    };
    for (name, title, input) in [
        ("wall", "no walls", format!("{SIDE} {SIDE}\n{}", rows(b"0"))),
        ("wall", "25% walls", format!("{SIDE} {SIDE}\n{}", rows(b"0001"))),
        ("road", "any digits", format!("1\n{SIDE}\n{}", rows(b"0123456789"))),
    ] {
        project.add_fixture(&format!("problems/{name}/main.rs"), "library");
        project.copy(&root().join(format!("tests/benchmarks/by_hand/{name}.rs")), "src/bin/by_hand.rs");
        let programs = ["library", "by_hand"]
            .map(|bin| common::build(&mut project.command("cargo"), &["--release", "--bin", bin]));
        project.write_case("large/one", &input, common::run(&mut project.command(&programs[1]), &input).stdout);
        let mut peaks = [0; 2];
        let [library, by_hand] = best_of(15, |which| {
            let (peak, time) = measure(&project, &programs[which]);
            peaks[which] = peaks[which].max(peak);
            time
        });
        let ratio = library / by_hand;
        println!(
            "{name}, {title:10} {library:5.0} ms {:3} MB  by hand {by_hand:5.0} ms {:3} MB  ratio {ratio:.2}",
            peaks[0], peaks[1]
        );
    }
}
