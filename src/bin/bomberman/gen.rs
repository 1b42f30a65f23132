//! Random inputs for bomberman.

use gridkit::{local::Random, Output};

pub fn generate(random: &mut Random, output: &mut Output) {
    // Drawn apart, so that shrinking can drop whole cycles and keep the phase.
    let seconds = 4 * random.amount(0..=49) + random.number(1..=4);
    let weights = random.pick(&[[1, 1], [3, 1], [9, 1], [9, 1], [99, 1], [1, 9], [1, 0], [0, 1]]);
    let grid = random.grid(1..=200, 1..=200, |random| random.weighted(b".O", &weights));
    writeln!(output, "{} {} {seconds}", grid.height(), grid.width());
    output.text(grid.text());
}
