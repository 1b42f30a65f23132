//! The figures of `docs/design.md`: `cargo bench --all-features --bench figures -- [TOPIC...]`.

#[path = "../common/mod.rs"]
mod common;
mod exports;
mod instructions;
mod judging;
mod operations;
mod searches;
mod typing;

use std::time::{Duration, Instant};

const TOPICS: [(&str, fn()); 13] = [
    ("instructions", instructions::at_the_judges_sizes),
    ("reading", instructions::reading_and_writing),
    ("operations", operations::each),
    ("searches", searches::run),
    ("states", searches::many_states),
    ("typing", typing::run),
    ("exports", exports::run),
    ("samples", judging::samples_on_a_fresh_clone),
    ("cases", judging::cost_of_a_case),
    ("edit", judging::edit_to_verdict),
    ("cpp", judging::cpp_edit_to_verdict),
    ("stress", judging::stress_rounds),
    ("profile", judging::judged_against_release),
];

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let names = TOPICS.map(|(name, _)| name);
    assert!(asked.iter().all(|word| names.contains(&&word[..])), "the topics are {names:?}");
    for (name, run) in TOPICS.into_iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name))
    {
        println!("\n{name}");
        run();
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The best time of each of `N` pieces of work. They take turns, so that noise hits all alike.
fn best_of<const N: usize>(rounds: usize, mut work: impl FnMut(usize) -> Duration) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for turn in 0..rounds * N {
        best[turn % N] = best[turn % N].min(work(turn % N).as_secs_f64() * 1e3);
    }
    best
}
