//! Help, random inputs and pictures for ricochet.

use crate::{fewest_moves, slide, Board};
use gridkit::local::{Random, Screen, Tools};
use gridkit::{BitGrid, Direction, Grid, Output, Point};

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
    output.text(picture(&board).text());
}

fn scattered(random: &mut Random) -> Board {
    let percent = random.pick(&[0, 1, 5, 10, 10, 20, 20, 35, 60, 100]);
    let cells = random.grid(3..=100, 3..=100, |random| random.weighted(b".D", &[100 - percent, percent]));
    let (robot, anywhere) = (random.point(&cells), random.point(&cells));
    let obstacles = set_of(&cells, |point| cells[point] == b'D' && point != robot);

    // Few cells can be stopped on, so every other goal is put at the end of a walk.
    let walls = obstacles.clone().into_walls();
    let walk = random.list(0..=40, |random| random.pick(&Direction::ALL));
    let stop = walk.into_iter().fold(robot, |at, direction| slide(&walls, at, direction));
    let goals = [random.pick(&[anywhere, stop]), anywhere, Point::new(0, 0), Point::new(0, 1)];
    let goal = goals.into_iter().find(|&goal| goal != robot).expect("the last two differ");
    Board { obstacles, robot, goal }
}

/// One corridor: the deepest branch of a maze that fills the board band by band, turning wherever it can.
fn winding(random: &mut Random) -> Board {
    let band = random.pick(&[3, 4, 6, 9]);
    let first_choice = random.grid(3..=100, 3..=100, |random| random.number(0..=3usize));
    let robot = Point::new(0, 0);
    let mut dug = BitGrid::new(first_choice.height(), first_choice.width());
    let mut way_in = Grid::new(dug.height(), dug.width(), None);
    let (mut at, mut depth, mut deepest) = (robot, 0, (0, robot));
    loop {
        dug.insert(at);
        deepest = deepest.max((depth, at));
        let mut ways = Direction::ALL;
        ways.rotate_left(first_choice[at]);
        ways.sort_by_key(|&way| (at.step(way).row / band, Some(way) == way_in[at]));
        let touches = |cell: Point| Direction::ALL.iter().filter(|&&way| dug.contains(cell.step(way))).count();
        let can_dig = |cell| way_in.get(cell).is_some() && !dug.contains(cell) && touches(cell) == 1;
        match (ways.into_iter().find(|&way| can_dig(at.step(way))), way_in[at]) {
            (Some(way), _) => {
                (at, depth) = (at.step(way), depth + 1);
                way_in[at] = Some(way);
            }
            (None, Some(way)) => (at, depth) = (at.step(way.opposite()), depth - 1),
            (None, None) => break,
        }
    }
    let mut corridor = BitGrid::new(dug.height(), dug.width());
    let back = |&cell: &Point| way_in[cell].map(|way| cell.step(way.opposite()));
    for cell in std::iter::successors(Some(deepest.1), back) {
        corridor.insert(cell);
    }
    Board { obstacles: corridor.complement(), robot, goal: deepest.1 }
}

fn set_of(grid: &Grid<u8>, is_in: impl Fn(Point) -> bool) -> BitGrid {
    let mut set = BitGrid::new(grid.height(), grid.width());
    for point in grid.points().filter(|&point| is_in(point)) {
        set.insert(point);
    }
    set
}

fn picture(Board { obstacles, robot, goal }: &Board) -> Grid<u8> {
    let cell = |point| b".D"[usize::from(obstacles.contains(point))];
    let mut picture = Grid::from_fn(obstacles.height(), obstacles.width(), cell);
    (picture[*goal], picture[*robot]) = (b'G', b'R');
    picture
}

fn trace(board: &Board, screen: &mut Screen) {
    const ACCENTS: &[u8] = b"RG^v<>o";
    // The stops, by the number of moves that reach them.
    let mut stops: Vec<Vec<Point>> = Vec::new();
    let found = fewest_moves(board.clone(), |queue| stops.push(queue.iter().map(|stop| stop.point).collect()));
    let mut start = picture(board);
    screen.frame("start", &start.text(), ACCENTS);
    if found.is_none() {
        stops.iter().skip(1).flatten().for_each(|&stop| start[stop] = b'o');
        return screen.frame("no route: the robot can only stop at R and o", &start.text(), ACCENTS);
    }

    // Back from the goal: some stop of each round leads to the one of the round after.
    let walls = board.obstacles.clone().into_walls();
    let (mut route, mut to) = (Vec::new(), board.goal);
    for round in stops.iter().rev() {
        let mut moves = round.iter().flat_map(|&from| Direction::ALL.map(|way| (from, way)));
        let (from, way) = moves.find(|&(from, way)| slide(&walls, from, way) == to).expect("a route");
        route.push((from, way, to));
        to = from;
    }
    for (index, &(mut at, way, to)) in route.iter().rev().enumerate() {
        let mut frame = picture(&Board { robot: to, ..board.clone() });
        while at != to {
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
