//! How much typing five usual inputs take, beside the crate proconio.

/// An input, the library's code, and proconio's.
const INPUTS: [[&str; 3]; 5] = [
    ["N and a list", "read!(input, n: usize, a: [i64; n]);", "input! { n: usize, a: [i64; n] }"],
    [
        "edges from 1",
        "read!(input, n: usize, m: usize, edges: [(Usize1, Usize1); m]);",
        "input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }",
    ],
    [
        "a grid",
        "read!(input, h: usize, w: usize); let grid = input.symbol_grid(h, w)?;",
        "input! { h: usize, w: usize, grid: [Bytes; h] }",
    ],
    [
        "T cases",
        "read!(input, t: usize); for _ in 0..t { read!(input, n: usize, a: [i64; n]); }",
        "input! { t: usize } for _ in 0..t { input! { n: usize, a: [i64; n] } }",
    ],
    [
        "pairs to the end",
        "while !input.is_finished() { read!(input, a: i64, b: i64); }",
        "while !is_stdin_empty() { input! { a: i64, b: i64 } }",
    ],
];

pub fn run() {
    let typed = |code: &str| code.split_whitespace().map(str::len).sum::<usize>();
    for [name, own, other] in INPUTS {
        println!("{name:18}{:4} characters, and {:3} with proconio", typed(own), typed(other));
    }
    let [own, other] = [1, 2].map(|column| INPUTS.iter().map(|row| typed(row[column])).sum::<usize>());
    println!("ratio {:.2}", own as f64 / other as f64);
}
