//! Each solver and its fast version against a plain model, on seeded inputs around the sizes where words and blocks end.

#[path = "../programs/models.rs"]
mod model;

use crate::common::Dice;
use crate::versions::answer;

const SIDES: [usize; 18] = [1, 2, 3, 5, 7, 8, 9, 20, 31, 32, 33, 62, 63, 64, 65, 127, 128, 129];
/// Long enough for two levels of summaries over the walls, and for several batches of input.
const LONG: usize = 70_000;

fn sizes(dice: &mut Dice) -> Vec<(usize, usize)> {
    let mut sizes = vec![(1, 2), (2, 1), (1, LONG), (LONG, 1), (3, LONG / 2), (300, 300)];
    sizes.extend(SIDES.iter().skip(1).map(|&side| (side, side)));
    sizes.extend((0..120).map(|_| (dice.pick(&SIDES), dice.pick(&SIDES))).filter(|&size| size != (1, 1)));
    sizes
}

/// Rows of ground, with `others` at one of several densities, and each of `pieces` once.
fn rows(dice: &mut Dice, (height, width): (usize, usize), others: &[u8], pieces: &[u8]) -> String {
    let rarity = dice.pick(&[1, 2, 4, 10, 100, 10_000]);
    let mut cells: Vec<_> =
        (0..height * width).map(|_| if dice.below(rarity) == 0 { dice.pick(others) } else { b'.' }).collect();
    for &piece in pieces {
        let count = cells.len();
        let spot = std::iter::repeat_with(|| dice.below(count)).find(|&spot| !pieces.contains(&cells[spot]));
        cells[spot.unwrap()] = piece;
    }
    cells.chunks(width).map(|row| String::from_utf8_lossy(row).into_owned() + "\n").collect()
}

#[track_caller]
fn agree(problem: &str, input: &str) -> String {
    let answer = answer(problem, input);
    assert!(answer == model::answer(problem, input, ""), "{problem} differs on\n{input:.2000}");
    answer
}

#[test]
fn battlefield() {
    let mut dice = Dice(1873);
    let (sizes, mut cases) = (sizes(&mut dice), String::new());
    for &(height, width) in &sizes {
        let tank = dice.pick(b"^v<>");
        let map = rows(&mut dice, (height, width), b"***#-", &[tank]);
        let commands: String = (0..=dice.below(400)).map(|_| char::from(dice.pick(b"UDLRSSS"))).collect();
        cases += &format!("{height} {width}\n{map}{}\n{commands}\n", commands.len());
    }
    agree("battlefield", &format!("{}\n{cases}", sizes.len()));
}

#[test]
fn bomberman() {
    let mut dice = Dice(16918);
    for (height, width) in sizes(&mut dice) {
        let grid = rows(&mut dice, (height, width), b"O", &[]);
        let seconds = dice.pick(&[0, 1, 2, 3, 3, 4, 5, 5, 6, 7, 9, 11, 13]);
        let early = agree("bomberman", &format!("{height} {width} {seconds}\n{grid}"));
        if seconds >= 2 {
            let late = seconds + 999_999_999_999_999_984u64;
            assert_eq!(answer("bomberman", format!("{height} {width} {late}\n{grid}")), early);
        }
    }
}

#[test]
fn ricochet() {
    let mut dice = Dice(169199);
    let mut routes = 0;
    for size in sizes(&mut dice).repeat(3) {
        routes += usize::from(agree("ricochet", &rows(&mut dice, size, b"D", b"RG")) != "-1\n");
    }
    assert!(routes > 40, "only {routes} boards had a route");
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
