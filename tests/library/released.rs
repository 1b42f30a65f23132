//! Every public name of the first release, with its type. Nothing here may ever need a change.

use gridkit::local::{Random, Screen, Tools};
use gridkit::{
    BitGrid, Direction, Error, Grid, Input, Integer, Legend, Output, Piece, Point, Result, Solver, Spot, Terrain,
    Value, WallKinds, Walls,
};
use std::fmt::Debug;
use std::hash::Hash;

fn is_key<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
fn is_ordered<T: Copy + Ord>() {}
fn is_plain<T: Clone + Debug>() {}
fn is_integer<T: Integer + Value>() {}

#[allow(dead_code)]
fn index_of<T: Integer + TryInto<usize>>(number: T) -> usize
where
    T::Error: Debug,
{
    number.try_into().unwrap()
}

struct Pair(i8, bool);

impl Value for Pair {
    fn read(input: &mut Input) -> Result<Self> {
        Ok(Self(i8::read(input)?, bool::read(input)?))
    }

    fn write(&self, output: &mut Output) {
        self.0.write(output);
        self.1.write(output);
    }
}

#[test]
fn every_released_name_still_works() -> Result<()> {
    let _ = [is_key::<Point>, is_key::<Direction>, is_key::<Grid<u8>>, is_key::<BitGrid>, is_key::<Spot>];
    let _ = [is_ordered::<Point>, is_ordered::<Direction>];
    let _ = [is_plain::<Walls>, is_plain::<Terrain>, is_plain::<Legend<1>>, is_plain::<Error>];
    let _ = [is_integer::<i8>, is_integer::<i16>, is_integer::<i32>, is_integer::<i64>, is_integer::<isize>];
    let _ = [is_integer::<u8>, is_integer::<u16>, is_integer::<u32>, is_integer::<u64>, is_integer::<usize>];
    points_and_grids();
    reading_and_writing()?;
    legends_and_walls()?;
    solvers_and_tools();
    Ok(())
}

fn points_and_grids() {
    const ORIGIN: Point = Point::new(0, 0);
    const LETTER: u8 = Direction::Up.letter();
    let [up, down, left, right] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    assert_eq!(Direction::ALL, [up, down, left, right]);
    assert_eq!(
        (Direction::from_letter(LETTER), Direction::from_arrow(left.arrow())),
        (Some(up), Some(right.opposite()))
    );
    assert_eq!(ORIGIN.step(down).moved(right, 2), Point { row: 1i32, column: 2i32 });
    assert_eq!(Point::default(), ORIGIN);

    let mut grid = Grid::from_fn(1, 2, |point| b'a' + point.column as u8);
    grid[ORIGIN] = grid[Point::new(0, 1)];
    assert_eq!((grid.height(), grid.width(), grid.get(ORIGIN), grid.text()), (1, 2, Some(&b'b'), b"bb\n".to_vec()));
    assert!(grid == Grid::new(1, 2, b'b') && grid.rows().eq([b"bb"]) && grid.points().count() == 2);

    let (mut set, mut frontier) = (BitGrid::new(1, 4), vec![ORIGIN]);
    assert!(set.insert(ORIGIN));
    set.explore::<1>(&mut frontier, |point| [point.step(right)]);
    let set = set.spread().complement();
    assert!(set.contains(Point::new(0, 3)) && (set.height(), set.width()) == (1, 4));
}

fn reading_and_writing() -> Result<()> {
    let mut input = Input::new("2 -3 0.5 UD [1] -1 true ['a']");
    assert_eq!((input.size("a")?, input.number::<i64>("b")?, input.word::<f64>("c")?), (2, -3, 0.5));
    assert_eq!(input.symbols(2, b"UD", "d")?, b"UD");
    input.array(|input| input.number::<u8>("e").map(drop))?;
    let pair: Pair = input.value()?;
    assert!(input.rows()? == ["a"] && input.is_finished());
    let error: Box<dyn std::error::Error + Send + Sync> = input.error("wrong").into();
    assert_eq!(error.to_string(), "line 1: wrong");
    let mut later = Input::new("\n\nmore");
    assert!(!later.is_finished() && later.error("x").to_string() == "line 3: x");

    let mut output = Output::default();
    output
        .text("a")
        .text(b"b")
        .number(1u8)
        .value(&pair)
        .value(&vec![String::new()])
        .bit_grid(&BitGrid::new(1, 1), *b".#");
    let (): () = write!(output, "{}", 2);
    assert_eq!(output.into_bytes(), b"ab1-1true[\"\"].\n2");
    Ok(())
}

fn legends_and_walls() -> Result<()> {
    const LEGEND: Legend<'static, 1> = Legend { terrain: b".#", pieces: [("ball", b"o")] };
    const ROCKS: WallKinds = WallKinds::of(b"#");
    let (grid, [ball]) = Input::new("o.#").grid::<Grid<u8>, 1>(1, 3, &LEGEND)?;
    assert_eq!((ball, grid.text()), (Piece { symbol: b'o', point: Piece::default().point }, b"..#\n".to_vec()));

    let mut walls: Walls = Input::new("o.#").board::<BitGrid, 1>(&LEGEND)?.0.into_walls();
    walls.remove(Point::new(0, 2));
    assert_eq!(walls.first_blocked(ball.point, Direction::Right), Point::new(0, 3));

    let mut map = Input::new("o.#").board::<Terrain, 1>(&LEGEND)?.0.with_walls(&ROCKS);
    let spot: Spot = map.spot(ball.point);
    map.set(map.first_blocked(spot, Direction::Right), b'x');
    assert_eq!((map.text(), map[map.step(spot, Direction::Left)]), (&b"..x\n"[..], Terrain::EDGE));
    Ok(())
}

fn solvers_and_tools() {
    type Read = fn(&mut Input) -> Result<u8>;
    type Answer = fn(u8, &mut Output);
    const TOOLS: Tools<u8> = Tools { format: "", example: "", generate, trace };

    fn generate(random: &mut Random, output: &mut Output) {
        random.require_side(1);
        let grid: Grid<u8> = random.grid(1..=1, 1..=1, |random| random.weighted(b"ab", &[0, 1]));
        let list: Vec<i32> =
            random.list(2..=2, |random| random.number(3..=3) + random.amount(4..=4) + random.pick(&[5]));
        output.text([grid[random.point(&grid)]]).value(&list).number(random.side().unwrap_or(0));
    }

    fn trace(_: &u8, screen: &mut Screen) {
        if screen.is_open() {
            screen.frame("caption", b"picture", b"accents");
        }
    }

    let mut output = Output::default();
    (TOOLS.generate)(&mut Random::new(1), &mut output);
    assert_eq!(output.into_bytes(), b"b[12,12]0");

    // These would take over the process, so they are only compiled.
    let _ = |read: Read, answer: Answer| {
        let solver: Solver<Read, Answer> = Solver::single(read, answer);
        TOOLS.serve(solver);
        solver.run();
        Solver::numbered(read, answer).run();
    };
}
