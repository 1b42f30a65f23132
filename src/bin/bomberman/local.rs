//! Help, random inputs and pictures for bomberman.

use crate::{grid_at, BOMB, EMPTY, LEGEND};
use gridkit::local::{Random, Screen, Tools};
use gridkit::{Grid, Output};

pub(crate) const TOOLS: Tools<(Grid<u8>, u64)> = Tools {
    format: "`R C N`, then R rows of C cells: . empty, O (the letter) a bomb",
    example: "3 4 3\n....\n.O..\n....",
    generate,
    trace,
};

/// At this second the grid is the same as at second 3.
const CYCLE_SHOWN: u64 = 7;

fn generate(random: &mut Random, output: &mut Output) {
    // Drawn apart, so that shrinking can drop whole cycles and keep the phase.
    let seconds = 4 * random.amount(0..=49) + random.number(1..=4);
    let weights = random.pick(&[[1, 1], [3, 1], [9, 1], [9, 1], [99, 1], [1, 9], [1, 0], [0, 1]]);
    let grid = random.grid(1..=200, 1..=200, |random| random.weighted(LEGEND.terrain, &weights));
    writeln!(output, "{} {} {seconds}", grid.height(), grid.width());
    output.text(grid.text());
}

fn trace(&(ref planted, seconds): &(Grid<u8>, u64), screen: &mut Screen) {
    for second in 0..=seconds.min(CYCLE_SHOWN) {
        draw(planted, second, "", screen);
    }
    if seconds > CYCLE_SHOWN {
        draw(planted, seconds, "the grid repeats every 4 seconds, so on to ", screen);
    }
}

fn draw(planted: &Grid<u8>, second: u64, lead: &str, screen: &mut Screen) {
    let (picture, event) = match (second, second % 2) {
        (0, _) => (planted.clone(), "the first bombs are planted"),
        (1, _) => (planted.clone(), "nothing happens"),
        (_, 0) => (
            grid_at(second - 1, planted).map(|&cell| if cell == BOMB { b'@' } else { BOMB }),
            "empty cells get bombs; the older ones (@) are about to go",
        ),
        _ => (
            grid_at(second, planted).map(|&cell| if cell == EMPTY { b'*' } else { BOMB }),
            "the blast (*) empties its cells",
        ),
    };
    screen.frame(&format!("{lead}second {second}: {event}"), &picture.text(), b"@*");
}
