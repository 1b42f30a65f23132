//! `Grid::distances` against a search that is written by hand over a flat vector.

use crate::common::Dice;
use crate::{best_of, time};
use gridkit::{Grid, Point};
use std::collections::VecDeque;
use std::hint::black_box;

const SIDE: usize = 3000;

pub fn run() {
    let mut dice = Dice(3000);
    let scattered =
        |dice: &mut Dice, percent| Grid::from_fn(SIDE, SIDE, |point| point.row > 0 && dice.below(100) < percent);
    for (name, walls) in [
        ("corridors", corridors(&mut dice)),
        ("30% walls", scattered(&mut dice, 30)),
        ("no walls", scattered(&mut dice, 0)),
    ] {
        let flat = walls.rows().collect::<Vec<_>>().concat();
        let library = || walls.distances([Point::new(0, 0)], |_, to| !walls[to]);
        let plain = || by_hand(&flat, black_box(SIDE), black_box(SIDE));
        assert!(library().iter().map(|(_, steps)| steps.unwrap_or(u32::MAX)).eq(plain()));
        let [library, plain] = best_of(7, |which| match which {
            0 => time(|| drop(black_box(library()))),
            _ => time(|| drop(black_box(plain()))),
        });
        println!("{name:10} distances {library:6.1} ms  by hand {plain:6.1} ms  ratio {:.2}", library / plain);
    }
}

fn by_hand(walls: &[bool], height: usize, width: usize) -> Vec<u32> {
    let mut steps = vec![u32::MAX; height * width];
    let mut queue = VecDeque::from([(0u32, 0u32)]);
    steps[0] = 0;
    while let Some((row, column)) = queue.pop_front() {
        let next_steps = steps[row as usize * width + column as usize] + 1;
        for (row, column) in
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        {
            let cell = row as usize * width + column as usize;
            if (row as usize) < height && (column as usize) < width && !walls[cell] && steps[cell] == u32::MAX {
                steps[cell] = next_steps;
                queue.push_back((row, column));
            }
        }
    }
    steps
}

/// A maze with one way between any two rooms, dug depth first.
fn corridors(dice: &mut Dice) -> Grid<bool> {
    let mut walls = Grid::new(SIDE, SIDE, true);
    let mut path = vec![Point::new(0, 0)];
    while let Some(&room) = path.last() {
        walls[room] = false;
        let doors: Vec<_> =
            walls.neighbours(room).filter(|&door| walls.get(door + door - room) == Some(&true)).collect();
        if doors.is_empty() {
            path.pop();
        } else {
            let door = dice.pick(&doors);
            walls[door] = false;
            path.push(door + door - room);
        }
    }
    walls
}
