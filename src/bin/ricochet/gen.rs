//! Random inputs for ricochet.

use gridkit::{local::Random, Direction, Grid, Output, Point};

const EMPTY: u8 = b'.';
const OBSTACLE: u8 = b'D';

struct Board {
    cells: Grid<u8>,
    robot: Point,
    goal: Point,
}

pub fn generate(random: &mut Random, output: &mut Output) {
    random.require_side(2);
    let Board { mut cells, robot, goal } =
        if random.weighted(&[false, true], &[2, 1]) { winding(random) } else { scattered(random) };
    (cells[robot], cells[goal]) = (b'R', b'G');
    output.text(cells.text());
}

fn scattered(random: &mut Random) -> Board {
    let percent = random.pick(&[0, 1, 5, 10, 10, 20, 20, 35, 60, 100]);
    let mut cells =
        random.grid(3..=100, 3..=100, |random| random.weighted(&[EMPTY, OBSTACLE], &[100 - percent, percent]));
    let (robot, anywhere) = (random.point(&cells), random.point(&cells));
    cells[robot] = EMPTY;

    // Few cells can be stopped on, so every other goal is put at the end of a walk.
    let walk = random.list(0..=40, |random| random.pick(&Direction::ALL));
    let slide = |at, direction| cells.ray(at, direction).take_while(|&cell| cells[cell] == EMPTY).last().unwrap_or(at);
    let stop = walk.into_iter().fold(robot, slide);
    let goals = [random.pick(&[anywhere, stop]), anywhere, Point::new(0, 0), Point::new(0, 1)];
    let goal = goals.into_iter().find(|&goal| goal != robot).expect("the last two differ");
    Board { cells, robot, goal }
}

/// One corridor: the deepest branch of a maze that fills the board band by band, turning wherever it can.
fn winding(random: &mut Random) -> Board {
    let band = random.pick(&[3, 4, 6, 9]);
    let first_choice = random.grid(3..=100, 3..=100, |random| random.number(0..=3usize));
    let robot = Point::new(0, 0);
    let mut dug = first_choice.map(|_| false);
    let mut way_in = first_choice.map(|_| None);
    let (mut at, mut depth, mut deepest) = (robot, 0, (0, robot));
    loop {
        dug[at] = true;
        deepest = deepest.max((depth, at));
        let mut ways = Direction::ALL;
        ways.rotate_left(first_choice[at]);
        ways.sort_by_key(|&way| (at.step(way).row / band, Some(way) == way_in[at]));
        let touches = |cell: Point| dug.neighbours(cell).filter(|&beside| dug[beside]).count();
        let can_dig = |cell| dug.get(cell) == Some(&false) && touches(cell) == 1;
        match (ways.into_iter().find(|&way| can_dig(at.step(way))), way_in[at]) {
            (Some(way), _) => {
                (at, depth) = (at.step(way), depth + 1);
                way_in[at] = Some(way);
            }
            (None, Some(way)) => (at, depth) = (at.step(way.opposite()), depth - 1),
            (None, None) => break,
        }
    }
    let mut cells = dug.map(|_| OBSTACLE);
    let back = |&cell: &Point| way_in[cell].map(|way| cell.step(way.opposite()));
    for cell in std::iter::successors(Some(deepest.1), back) {
        cells[cell] = EMPTY;
    }
    Board { cells, robot, goal: deepest.1 }
}
