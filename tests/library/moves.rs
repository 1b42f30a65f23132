//! Each move of a grid against the obvious loop, on seeded grids.

use crate::common::Dice;
use gridkit::{Direction, Grid, Point};

fn for_each_grid(mut check: impl FnMut(&mut Dice, Vec<Vec<usize>>)) {
    let mut dice = Dice(16935);
    for _ in 0..300 {
        let (height, width) = (1 + dice.below(6), 1 + dice.below(6));
        let rows = (0..height).map(|_| (0..width).map(|_| dice.below(2) * dice.below(100)).collect()).collect();
        check(&mut dice, rows);
    }
}

#[test]
fn cells_fall_as_they_would_one_step_at_a_time() {
    for_each_grid(|dice, rows| {
        let (mut grid, direction) = (Grid::from_rows(rows), dice.pick(&Direction::ALL));
        let mut expected = grid.clone();
        while let Some(at) = grid.points().find(|&at| expected[at] != 0 && expected.get(at.step(direction)) == Some(&0))
        {
            expected.swap(at, at.step(direction));
        }
        grid.fall(direction, &0);
        assert_eq!(grid, expected);
    });
}

#[test]
fn flips_turns_and_rows_are_those_of_lists() {
    for_each_grid(|dice, mut rows| {
        let mut grid = Grid::from_rows(rows.clone());
        assert_eq!(grid.flipped_up_down(), Grid::from_rows(rows.iter().rev().cloned()));
        assert_eq!(grid.flipped_left_right(), Grid::from_rows(rows.iter().map(|row| row.iter().rev().copied())));
        let columns = (0..grid.width()).map(|column| Vec::from_iter(rows.iter().map(|row| row[column])));
        assert_eq!(grid.rotated_left(), Grid::from_rows(columns.rev()));
        assert_eq!(grid.rotated_left().rotated(), grid);
        let row = dice.below(rows.len());
        rows[row].sort();
        grid.row_mut(row).sort();
        assert_eq!(grid, Grid::from_rows(rows));
    });
}

#[test]
fn a_part_is_its_rectangle() {
    for_each_grid(|dice, mut rows| {
        let mut grid = Grid::from_rows(rows.clone());
        let (top, left) = (dice.below(grid.height()), dice.below(grid.width()));
        let (height, width) = (1 + dice.below(grid.height() - top), dice.below(grid.width() - left + 1));
        let part = grid.part(Point::from((top, left)), height, width);
        assert_eq!(part, Grid::from_rows(rows[top..top + height].iter().map(|row| row[left..left + width].to_vec())));
        grid.set_part(Point::from((top, left)), &part.map(|cell| cell + 1));
        rows[top..top + height].iter_mut().flat_map(|row| &mut row[left..left + width]).for_each(|cell| *cell += 1);
        assert_eq!(grid, Grid::from_rows(rows));
    });
}

#[test]
fn nothing_reaches_past_the_edge() {
    let faults: [fn(&mut Grid<u8>); 5] = [
        |grid| drop(grid.part(Point::new(0, 1), 1, 3)),
        |grid| drop(grid.part(Point::new(-1, 0), 1, 1)),
        |grid| drop(grid.part(Point::new(1, 0), usize::MAX, 1)),
        |grid| grid.set_part(Point::new(1, 0), &Grid::new(2, 1, 0)),
        |grid| grid.row_mut(2).reverse(),
    ];
    for fault in faults {
        let panic = std::panic::catch_unwind(|| fault(&mut Grid::new(2, 3, 0))).unwrap_err();
        assert!(panic.downcast::<String>().unwrap().ends_with("off the grid of height 2 and width 3"));
    }
}

#[test]
fn clockwise_turns_right_from_up() {
    let turns = std::iter::successors(Some(Direction::Up), |way| Some(way.turn_right()));
    assert!(turns.take(4).eq(Direction::CLOCKWISE));
}
