//! `Grid` against plain loops, on seeded grids.

use crate::common::Dice;
use gridkit::{BitGrid, Direction, Grid, Point};

#[test]
fn distances_are_those_of_relaxing_every_step_until_nothing_changes() {
    let mut dice = Dice(7576);
    for _ in 0..200 {
        let (height, width) = (dice.pick(&[1, 2, 5, 9]), dice.pick(&[1, 2, 7, 63, 64]));
        let heights = Grid::from_fn(height, width, |_| dice.below(4));
        let can_step = |from: Point, to: Point| heights[to] <= heights[from] + 1;
        let starts: Vec<_> =
            (0..dice.below(4)).map(|_| Point::new(dice.below(height) as i32, dice.below(width) as i32)).collect();

        let mut expected = Grid::from_fn(height, width, |point| starts.contains(&point).then_some(0));
        loop {
            let before = expected.clone();
            for (from, to) in heights.points().flat_map(|from| Direction::ALL.map(|way| (from, from.step(way)))) {
                if let (Some(steps), true) = (expected[from], heights.contains(to) && can_step(from, to)) {
                    expected[to] = Some(expected[to].unwrap_or(u32::MAX).min(steps + 1));
                }
            }
            if expected == before {
                break;
            }
        }
        assert_eq!(heights.distances(starts, can_step), expected);
    }
}

#[test]
fn turns_come_full_circle() {
    for (height, width) in [(0, 0), (0, 3), (1, 4), (3, 2)] {
        let grid = Grid::from_fn(height, width, |point| point);
        assert_eq!(grid.rotated().rotated().rotated().rotated(), grid);
        assert_eq!(grid.transposed().transposed(), grid);
        assert_eq!(grid.distances([], |_, _| true).find_all(&None).count(), height * width);
    }
    for way in Direction::ALL {
        assert_eq!((way.turn_left().turn_right(), way.turn_right().turn_right()), (way, way.opposite()));
    }
}

#[test]
fn neighbours_are_on_the_grid_even_where_the_point_is_not() {
    let grid = Grid::new(2, 2, ());
    assert!(grid.neighbours(Point::new(-1, 0)).eq([Point::new(0, 0)]));
    assert_eq!(grid.neighbours8(Point::new(i32::MAX, i32::MIN)).count(), 0);
}

#[test]
fn a_step_off_the_grid_is_no_move() {
    let (mut seen, mut frontier) = (BitGrid::new(2, 2), vec![Point::new(0, 0)]);
    seen.insert(frontier[0]);
    seen.explore(&mut frontier, |point| Direction::ALL.map(|way| point.step(way)));
    assert_eq!(frontier, [Point::new(1, 0), Point::new(0, 1)]);
}

#[test]
#[should_panic(expected = "row 2 differs in length")]
fn ragged_rows_are_no_grid() {
    Grid::from_rows([vec![1, 2], vec![3], vec![4, 5, 6]]);
}

#[test]
#[should_panic(expected = "off the grid")]
fn a_pair_never_wraps_into_the_next_row() {
    Grid::new(2, 2, 0)[(0, 2)] = 1;
}
