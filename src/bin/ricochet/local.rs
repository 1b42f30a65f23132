//! Help, random inputs and pictures for ricochet.

use crate::{slide, Board, EMPTY, LEGEND, OBSTACLE};
use gridkit::local::{Random, Screen, Tools};
use gridkit::{Direction, Grid, Output, Point};
use std::collections::VecDeque;

pub(crate) const TOOLS: Tools<Board> = Tools {
    format: "The board, as one row a line or as an array of strings like [\"R..\", \"..D\", \".G.\"]\n\
             Cells: . empty, D an obstacle, one R the robot, one G the goal",
    example: "R.D\n...\n.G.",
    generate,
    trace,
};

fn generate(random: &mut Random, output: &mut Output) {
    random.require_side(2);
    let board = if random.weighted(&[false, true], &[2, 1]) { winding(random) } else { scattered(random) };
    output.text(picture(&board, board.robot).text());
}

fn scattered(random: &mut Random) -> Board {
    let percent = random.pick(&[0, 1, 5, 10, 10, 20, 20, 35, 60, 100]);
    let mut cells = random.grid(3..=100, 3..=100, |random| random.weighted(LEGEND.terrain, &[100 - percent, percent]));
    let (robot, anywhere) = (random.point(&cells), random.point(&cells));
    cells[robot] = EMPTY;

    // Few cells can be stopped on, so every other goal is put at the end of a walk.
    let walk = random.list(0..=40, |random| random.pick(&Direction::ALL));
    let stop = walk.into_iter().fold(robot, |at, direction| slide(&cells, at, direction));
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

fn picture(board: &Board, robot: Point) -> Grid<u8> {
    let mut picture = board.cells.clone();
    (picture[board.goal], picture[robot]) = (b'G', b'R');
    picture
}

fn trace(board: &Board, screen: &mut Screen) {
    const ACCENTS: &[u8] = b"RG^v<>o";
    let moves_in = moves_in(board);
    let mut start = picture(board, board.robot);
    screen.frame("start", &start.text(), ACCENTS);
    if moves_in[board.goal].is_none() {
        for stop in moves_in.points().filter(|&point| moves_in[point].is_some()) {
            start[stop] = b'o';
        }
        return screen.frame("no route: the robot can only stop at R and o", &start.text(), ACCENTS);
    }

    let route: Vec<_> = std::iter::successors(moves_in[board.goal], |&(from, _)| moves_in[from]).collect();
    for (index, &(mut at, way)) in route.iter().rev().enumerate() {
        let stop = slide(&board.cells, at, way);
        let mut frame = picture(board, stop);
        while at != stop {
            frame[at] = if at == board.goal { b'G' } else { way.arrow() };
            at = at.step(way);
        }
        let caption = format!("move {}/{}: {way:?}", index + 1, route.len()).to_lowercase();
        screen.frame(&caption, &frame.text(), ACCENTS);
        if !screen.is_open() {
            break;
        }
    }
}

/// For each stop but the robot's own, the last move of a shortest route there: its start and its direction.
fn moves_in(board: &Board) -> Grid<Option<(Point, Direction)>> {
    let mut moves_in = board.cells.map(|_| None);
    let mut queue = VecDeque::from([board.robot]);
    while let Some(from) = queue.pop_front() {
        for way in Direction::ALL {
            let stop = slide(&board.cells, from, way);
            if stop != board.robot && moves_in[stop].is_none() {
                moves_in[stop] = Some((from, way));
                queue.push_back(stop);
            }
        }
    }
    moves_in
}
