//! Help, random inputs and pictures for bomberman.

use crate::{blast, bombs_at, CELLS};
use gridkit::local::{Random, Screen, Tools};
use gridkit::{BitGrid, Grid, Output};

pub(crate) const TOOLS: Tools<(BitGrid, u64)> = Tools {
    format: "`R C N`, then R rows of C cells: . empty, O (the letter) a bomb",
    example: "3 4 3\n....\n.O..\n....",
    generate,
    trace,
};

/// By this second the cycle has come round: it is second 3 again.
const CYCLE_SHOWN: u64 = 7;

fn generate(random: &mut Random, output: &mut Output) {
    // Drawn apart, so that shrinking can drop whole cycles and keep the phase.
    let seconds = 4 * random.amount(0..=49) + random.number(1..=4);
    let weights = random.pick(&[[1, 1], [3, 1], [9, 1], [9, 1], [99, 1], [1, 9], [1, 0], [0, 1]]);
    let grid = random.grid(1..=200, 1..=200, |random| random.weighted(&CELLS, &weights));
    writeln!(output, "{} {} {seconds}", grid.height(), grid.width());
    output.text(grid.text());
}

fn trace(&(ref planted, seconds): &(BitGrid, u64), screen: &mut Screen) {
    for second in 0..=seconds.min(CYCLE_SHOWN) {
        draw(planted, second, "", screen);
    }
    if seconds > CYCLE_SHOWN {
        draw(planted, seconds, "the grid repeats every 4 seconds, so on to ", screen);
    }
}

fn draw(planted: &BitGrid, second: u64, lead: &str, screen: &mut Screen) {
    let at = |second| bombs_at(second, planted.clone());
    let nothing = BitGrid::new(planted.height(), planted.width());
    let (marked, mark, event) = match (second, second % 2) {
        (0, _) => (nothing, b'O', "the first bombs are planted"),
        (1, _) => (nothing, b'O', "nothing happens"),
        (_, 0) => (at(second - 1), b'@', "empty cells get bombs; the older ones (@) are about to go"),
        _ => (blast(at(second - 2)), b'*', "the blast (*) empties its cells"),
    };
    let bombs = at(second);
    let picture = Grid::from_fn(bombs.height(), bombs.width(), |point| match marked.contains(point) {
        true => mark,
        false => CELLS[usize::from(bombs.contains(point))],
    });
    screen.frame(&format!("{lead}second {second}: {event}"), &picture.text(), b"@*");
}
