//! `--trace` draws on standard error, and changes nothing else.

use crate::common::{binary, case, run, solve, PROBLEMS};
use std::process::Command;

fn trace(problem: &str, input: &str) -> String {
    let outcome = run(Command::new(binary(problem)).arg("--trace"), input).expect(0, &[]);
    assert_eq!(outcome.stdout, solve(problem, input).stdout);
    outcome.stderr
}

#[test]
fn there_is_no_colour_in_a_pipe() {
    for problem in PROBLEMS {
        let pictures = trace(problem, &case(&format!("{problem}/largest.in")));
        assert!(!pictures.is_empty() && !pictures.contains('\x1b'));
    }
}

#[test]
fn each_problem_shows_its_steps() {
    assert_eq!(trace("battlefield", "1 1 4 >-*# 2 SL"), "the start\n>-*#\n\nafter S\n>-.#\n\nafter L\n<-.#\n\n");
    let blasts = "the first bombs\nO.O..\n\nthe survivors of a blast\n....O\n\nthe survivors of a blast\nOOO..\n\n";
    assert_eq!(trace("bomberman", "1 5 1000000001 O.O.."), blasts);
    let stops = "the stops (o) up to move 1\nooD\n...\noG.\n\nthe stops (o) up to move 2\nooD\n...\nooo\n\n";
    assert_eq!(trace("ricochet", "R.D ... .G."), format!("the start\nR.D\n...\n.G.\n\n{stops}"));
}
