//! `Grid` against plain loops, on seeded grids.

use crate::common::Dice;
use gridkit::{Direction, Grid, Point};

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
#[should_panic(expected = "row 2 differs in length")]
fn ragged_rows_are_no_grid() {
    Grid::from_rows([vec![1, 2], vec![3], vec![4, 5, 6]]);
}

#[test]
fn a_panic_names_the_point_and_the_size() {
    let faults: [(fn(), &str); 5] = [
        (|| Grid::new(2, 3, 0)[Point::new(-1, 0)] = 1, "row: -1, column: 0"),
        (|| Grid::new(2, 3, 0)[(0, 3)] = 1, "row: 0, column: 3"),
        (|| Grid::new(2, 3, 0)[(usize::MAX, 0)] = 1, "row: -1, column: 0"),
        (|| Grid::new(2, 3, 0)[(0, usize::MAX / 4 + 1)] = 1, "row: 0"),
        (|| drop(Grid::new(2, 3, 0).distances([Point::new(2, 0)], |_, _| true)), "row: 2, column: 0"),
    ];
    for (fault, point) in faults {
        let message = *std::panic::catch_unwind(fault).unwrap_err().downcast::<String>().unwrap();
        assert!(message.contains(point) && message.ends_with("off the grid of height 2 and width 3"), "{message}");
    }
}

#[test]
fn a_region_is_all_that_its_first_point_reaches() {
    let mut dice = Dice(2667);
    for _ in 0..200 {
        let land = Grid::from_fn(dice.below(9), dice.below(9), |_| dice.below(5) < 3);
        let mut expected: Vec<Vec<Point>> = Vec::new();
        for start in land.find_all(&true) {
            if !expected.concat().contains(&start) {
                let steps = land.distances([start], |_, to| land[to]);
                expected.push(land.points().filter(|&point| steps[point].is_some()).collect());
            }
        }
        assert_eq!(land.regions(|point| land[point]), expected);
    }
}

#[test]
fn a_ray_ends_at_the_edge() {
    let grid = Grid::new(3, 4, ());
    assert_eq!(Direction::ALL.map(|way| grid.ray(Point::new(0, 1), way).count()), [0, 2, 1, 2]);
    assert_eq!([-1, -2].map(|row| grid.ray(Point::new(row, 0), Direction::Down).count()), [3, 0]);
}
