//! Making, visiting and moving the cells of a grid.

use crate::{kept, Data, Operation};
use gridkit::{Direction, Grid, Point};

/// The sum of `work` at each row and column.
fn each(data: &Data, mut work: impl FnMut(usize, usize) -> usize) -> usize {
    let mut sum = 0;
    for row in 0..data.side {
        for column in 0..data.side {
            sum += work(row, column);
        }
    }
    sum
}

fn each_point(points: impl Iterator<Item = Point>, mut work: impl FnMut(Point) -> usize) -> usize {
    let mut sum = 0;
    for point in points {
        sum += work(point);
    }
    sum
}

fn cell(data: &Data, row: usize, column: usize) -> usize {
    data.flat[row * data.side + column].into()
}

fn inside(data: &Data, row: i32, column: i32) -> usize {
    let side = data.side as i32;
    if row >= 0 && row < side && column >= 0 && column < side {
        cell(data, row as usize, column as usize)
    } else {
        0
    }
}

fn around(data: &Data, steps: &[(i32, i32)]) -> usize {
    each(data, |row, column| steps.iter().map(|step| inside(data, row as i32 + step.0, column as i32 + step.1)).sum())
}

/// A new grid with `value` at each row and column. Like `second`, it gives one cell of it.
fn filled(data: &Data, value: impl Fn(usize, usize) -> usize) -> usize {
    let mut cells = vec![0; data.flat.len()];
    for row in 0..data.side {
        for column in 0..data.side {
            cells[row * data.side + column] = value(row, column) as u8;
        }
    }
    kept(cells)[data.side + 1].into()
}

fn second(grid: Grid<u8>) -> usize {
    kept(grid)[(1, 1)].into()
}

fn changed(data: &Data, change: impl Fn(&mut Grid<u8>)) -> usize {
    let mut grid = data.grid.clone();
    change(&mut grid);
    second(grid)
}

fn changed_flat(data: &Data, change: impl Fn(&mut [u8], usize)) -> usize {
    let mut cells = data.flat.clone();
    change(&mut cells, data.side);
    kept(cells)[data.side + 1].into()
}

fn fall(cells: &mut [u8], side: usize) {
    for column in 0..side {
        let mut free = side;
        for row in (0..side).rev() {
            if cells[row * side + column] != 0 {
                free -= 1;
                cells.swap(row * side + column, free * side + column);
            }
        }
    }
}

const STEPS: [(i32, i32); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
const ORIGIN: Point = Point::new(0, 0);

#[rustfmt::skip]
pub const ALL: &[Operation] = &[
    ("new", |d| second(Grid::new(d.side, d.side, 7)), |d| kept(vec![7u8; d.side * d.side])[1].into()),
    ("from_fn",
        |d| second(Grid::from_fn(d.side, d.side, |at| (at.row ^ at.column) as u8)),
        |d| filled(d, |row, column| row ^ column)),
    ("from_rows",
        |d| second(Grid::from_rows(d.flat.chunks(d.side).map(|row| row.iter().copied()))),
        |d| filled(d, |row, column| cell(d, row, column))),
    ("map", |d| second(d.grid.map(|cell| cell + 1)), |d| filled(d, |row, column| cell(d, row, column) + 1)),
    ("index",
        |d| each(d, |row, column| d.grid[(column, row)].into()),
        |d| each(d, |row, column| cell(d, column, row))),
    ("points",
        |d| each_point(d.grid.points(), |at| kept(d.grid[at]).into()),
        |d| each(d, |row, column| kept(cell(d, row, column)))),
    ("get",
        |d| each_point(d.grid.points(), |at| d.grid.get(at + Point::new(1, -2)).map_or(0, |&cell| cell.into())),
        |d| each(d, |row, column| inside(d, row as i32 + 1, column as i32 - 2))),
    ("wrap",
        |d| each_point(d.grid.points(), |at| d.grid[d.grid.wrap(at * 3)].into()),
        |d| each(d, |row, column| cell(d, row * 3 % d.side, column * 3 % d.side))),
    ("is_on_edge",
        |d| each_point(d.grid.points(), |at| kept(d.grid.is_on_edge(at)).into()),
        |d| each(d, |row, column| kept(row == 0 || column == 0 || row == d.side - 1 || column == d.side - 1).into())),
    ("values", |d| d.grid.values().map(|&cell| usize::from(cell)).sum(), |d| each(d, |row, column| cell(d, row, column))),
    ("rows",
        |d| d.grid.rows().map(|row| row.iter().map(|&cell| usize::from(cell)).sum::<usize>()).sum(),
        |d| each(d, |row, column| cell(d, row, column))),
    ("iter",
        |d| d.grid.iter().map(|(at, &cell)| kept(at.column as usize * usize::from(cell))).sum(),
        |d| each(d, |row, column| kept(column * cell(d, row, column)))),
    ("iter_mut",
        |d| changed(d, |grid| grid.iter_mut().for_each(|(at, cell)| *cell ^= at.row as u8)),
        |d| filled(d, |row, column| cell(d, row, column) ^ row)),
    ("find",
        |d| d.grid.find(&kept(99)).map_or(0, |at| at.row as usize),
        |d| { let wanted = kept(99); d.flat.iter().position(|&cell| cell == wanted).unwrap_or(0) }),
    ("find_all",
        |d| each_point(d.grid.find_all(&3), |at| kept(at.column as usize)),
        |d| each(d, |row, column| if cell(d, row, column) == 3 { kept(column) } else { 0 })),
    ("row_mut",
        |d| changed(d, |grid| (0..grid.height()).for_each(|row| grid.row_mut(row).reverse())),
        |d| changed_flat(d, |cells, side| cells.chunks_mut(side).for_each(<[u8]>::reverse))),
    ("swap",
        |d| changed(d, |grid| grid.points().for_each(|at| grid.swap(at, Point::new(at.row, 0)))),
        |d| changed_flat(d, |cells, side| _ = each(d, |row, column| { cells.swap(row * side + column, row * side); 0 }))),
    ("neighbours",
        |d| each_point(d.grid.points(), |at| each_point(d.grid.neighbours(at), |to| d.grid[to].into())),
        |d| around(d, &STEPS[..4])),
    ("neighbours8",
        |d| each_point(d.grid.points(), |at| each_point(d.grid.neighbours8(at), |to| d.grid[to].into())),
        |d| around(d, &STEPS)),
    ("ray",
        |d| (0..d.side as i32).map(|column| {
            each_point(d.grid.ray(Point::new(-1, column), kept(Direction::Down)), |at| d.grid[at].into())
        }).sum(),
        |d| (0..d.side as i32).map(|mut column| {
            let (mut row, mut sum, (down, right)) = (0, 0, kept(STEPS[1]));
            while row >= 0 && row < d.side as i32 && column >= 0 && column < d.side as i32 {
                sum += cell(d, row as usize, column as usize);
                (row, column) = (row + down, column + right);
            }
            sum
        }).sum()),
    ("fall", |d| changed(d, |grid| grid.fall(Direction::Down, &0)), |d| changed_flat(d, fall)),
    ("rotated", |d| second(d.grid.rotated()), |d| filled(d, |row, column| cell(d, d.side - 1 - column, row))),
    ("rotated_left", |d| second(d.grid.rotated_left()), |d| filled(d, |row, column| cell(d, column, d.side - 1 - row))),
    ("transposed", |d| second(d.grid.transposed()), |d| filled(d, |row, column| cell(d, column, row))),
    ("flipped_up_down",
        |d| second(d.grid.flipped_up_down()),
        |d| filled(d, |row, column| cell(d, d.side - 1 - row, column))),
    ("flipped_left_right",
        |d| second(d.grid.flipped_left_right()),
        |d| filled(d, |row, column| cell(d, row, d.side - 1 - column))),
    ("part", |d| second(d.grid.part(kept(ORIGIN), d.side, d.side)), |d| filled(d, |row, column| cell(d, row, column))),
    ("set_part",
        |d| changed(d, |grid| grid.set_part(kept(ORIGIN), &d.grid)),
        |d| filled(d, |row, column| cell(d, row, column))),
];
