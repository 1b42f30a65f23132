//! - Judge: BOJ
//!
//! Times each operation of the library beside the obvious loop. The input is the side of a square, and a part of a name.

mod cells;
mod searches;
mod text;

use gridkit::Grid;
use std::hint::black_box;
use std::time::Instant;

/// The same digits as the library holds them, as a flat vector, and as text.
pub struct Data {
    side: usize,
    grid: Grid<u8>,
    flat: Vec<u8>,
    /// Rows like `0110`, rows like `0 1 1 0`, and JSON.
    rows: String,
    spaced: String,
    json: String,
}

/// A name, the work on the library, and the work by hand. Both give the same number.
pub type Operation = (&'static str, fn(&Data) -> usize, fn(&Data) -> usize);

/// Keeps the compiler from leaving out the work for a result.
pub fn kept<T>(result: T) -> T {
    black_box(result)
}

fn data(side: usize) -> Data {
    let mut state = 2206u64;
    let mut digit = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as u8 % 10
    };
    // A 0 or a 1 is a wall. The top row and the right column have none, so there is a way through.
    let flat: Vec<_> =
        (0..side * side).map(|at| if at < side || at % side == side - 1 { 5 } else { digit() }).collect();
    let lines = |gap: &str| -> Vec<_> {
        flat.chunks(side).map(|row| Vec::from_iter(row.iter().map(u8::to_string)).join(gap)).collect()
    };
    let (rows, spaced, json) = (lines("").join("\n"), lines(" ").join("\n"), format!("[[{}]]", lines(",").join("],[")));
    Data { side, grid: Grid::from_rows(flat.chunks(side).map(<[u8]>::to_vec)), flat, rows, spaced, json }
}

fn main() {
    let asked = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = asked.split_whitespace();
    let (data, part) = (data(words.next().unwrap().parse().unwrap()), words.next().unwrap_or(""));
    for &(name, library, by_hand) in
        [cells::ALL, searches::ALL, text::ALL].concat().iter().filter(|it| it.0.contains(part))
    {
        assert!(library(&data) == by_hand(&data), "{name}");
        let mut best = [f64::INFINITY; 2];
        for turn in 0..14 {
            let start = Instant::now();
            for _ in 0..(500_000 / data.flat.len()).max(1) {
                kept([library, by_hand][turn % 2](kept(&data)));
            }
            best[turn % 2] = best[turn % 2].min(start.elapsed().as_secs_f64());
        }
        println!("{name} {:.2}", best[0] / best[1]);
    }
}
