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
fn battlefield_shows_each_shell() {
    let frames = [
        "start\n>-.*#",
        "1/5 S: the shell (o) breaks a brick (X)\n>ooX#",
        "2/5 S: the shell (o) stops at steel (X)\n>oooX",
        "3/5 R: the tank faces that way, but is blocked\n>-..#",
        "4/5 L: the tank faces that way, but is blocked\n<-..#",
        "5/5 S: the shell (o) leaves the map\n<-..#",
    ];
    assert_eq!(trace("battlefield", "1 1 5 >-.*# 5 SSRLS"), frames.join("\n\n") + "\n\n");
}

#[test]
fn bomberman_jumps_once_the_cycle_has_shown() {
    let pictures = trace("bomberman", "1 5 1000000001 O.O..");
    let frames: Vec<_> = pictures.split_terminator("\n\n").map(|frame| frame.split_once('\n').unwrap()).collect();
    let grids: Vec<_> = frames.iter().map(|frame| frame.1).collect();
    assert_eq!(grids, ["O.O..", "O.O..", "@O@OO", "****O", "OOOO@", "OOO**", "@@@OO", "****O", "OOO**"]);
    assert!(frames[8].0.contains("second 1000000001"));
}

#[test]
fn ricochet_shows_a_route_or_the_stops() {
    let route = "start\nR.D\n...\n.G.\n\nmove 1/2: right\n>RD\n...\n.G.\n\nmove 2/2: down\n.vD\n.v.\n.R.\n\n";
    assert_eq!(trace("ricochet", "R.D ... .G."), route);
    assert!(trace("ricochet", "RG. ... ...").ends_with("can only stop at R and o\nRGo\n...\no.o\n\n"));
    assert_eq!(trace("ricochet", &case("ricochet/sample1.in")).matches("move ").count(), 7);
}
