//! Each solver against the `brute.rs` beside it, on the inputs of its `gen.rs`. This also has both files linted.

// Each brute force has a `main`, for the tool.
#![allow(dead_code)]

#[path = "../../src/bin/battlefield/brute.rs"]
mod battlefield_brute;
#[path = "../../src/bin/battlefield/gen.rs"]
mod battlefield_gen;
#[path = "../../src/bin/bomberman/brute.rs"]
mod bomberman_brute;
#[path = "../../src/bin/bomberman/gen.rs"]
mod bomberman_gen;
#[path = "../../src/bin/ricochet/brute.rs"]
mod ricochet_brute;
#[path = "../../src/bin/ricochet/gen.rs"]
mod ricochet_gen;

use crate::common::{answer, grid_sizes};
use gridkit::{local::Random, Output};
use std::ops::RangeInclusive;

/// Gives each input with its answer. The grids must keep to the judge's `sides`, and reach both ends.
fn agree(
    problem: &str,
    generate: fn(&mut Random, &mut Output),
    brute: fn(&str) -> String,
    sides: RangeInclusive<usize>,
) -> Vec<(String, String)> {
    let mut cases = Vec::new();
    for seed in 0..150 {
        let mut input = Output::default();
        generate(&mut Random::new(seed), &mut input);
        let input = String::from_utf8(input.into_bytes()).unwrap();
        let answer = answer(problem, &input);
        assert!(answer == brute(&input), "{problem} differs on\n{input:.2000}");
        cases.push((input, answer));
    }
    let sizes: Vec<_> = cases.iter().flat_map(|(input, _)| grid_sizes(problem, input)).collect();
    assert!(sizes.iter().all(|(height, width)| sides.contains(height) && sides.contains(width)));
    let (least, most) = sides.into_inner();
    for corner in [(least, least), (least, most), (most, least), (most, most)] {
        assert!(sizes.contains(&corner), "{problem} never gave {corner:?}");
    }
    cases
}

#[test]
fn battlefield() {
    agree("battlefield", battlefield_gen::generate, battlefield_brute::answer, 2..=20);
}

#[test]
fn bomberman() {
    for (input, early) in agree("bomberman", bomberman_gen::generate, bomberman_brute::answer, 1..=200) {
        let mut words: Vec<_> = input.split_whitespace().map(String::from).collect();
        if let Ok(seconds @ 2..) = words[2].parse::<u64>() {
            words[2] = (seconds + 999_999_999_999_999_984).to_string();
            assert_eq!(answer("bomberman", words.join(" ")), early);
        }
    }
}

#[test]
fn ricochet() {
    let cases = agree("ricochet", ricochet_gen::generate, ricochet_brute::answer, 3..=100);
    let routes = cases.iter().filter(|(_, answer)| answer != "-1\n").count();
    assert!((40..140).contains(&routes), "{routes} boards had a route");
}

#[test]
fn the_judges_limits_are_not_enforced() {
    assert_eq!(answer("bomberman", "1 1 3 O"), ".\n");
    assert_eq!(answer("battlefield", "1 1 1 ^ 2 SR"), "#1 >\n");

    let row = ".".repeat(4000) + "\n";
    let (top, middle, bottom) =
        (|cell| format!("{cell}{}", &row[1..]), row.repeat(3998), |cell| format!("{}{cell}\n", &row[..3999]));
    assert_eq!(answer("ricochet", top('R') + &middle + &bottom('G')), "2\n");
    let map = answer("battlefield", format!("1 4000 4000\n{}{middle}{}2 US", top('*'), bottom('<')));
    assert!(map == format!("#1 {}{}{}{row}", top('*'), &middle[row.len()..], bottom('^')));
    let map = answer("bomberman", format!("4000 4000 5\n{}{middle}{row}", top('O')));
    assert!(map == top('O') + &middle + &row);
}
