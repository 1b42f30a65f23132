//! `Grid` against plain loops, on seeded grids.

use crate::common::Dice;
use gridkit::{Direction, Grid, Point, Route};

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
    let faults: [(fn(), &str); 8] = [
        (|| Grid::new(2, 3, 0)[Point::new(-1, 0)] = 1, "row: -1, column: 0"),
        (|| Grid::new(2, 3, 0)[(0, 3)] = 1, "row: 0, column: 3"),
        (|| Grid::new(2, 3, 0)[(usize::MAX, 0)] = 1, "row: -1, column: 0"),
        (|| Grid::new(2, 3, 0)[(0, usize::MAX / 4 + 1)] = 1, "row: 0"),
        (|| drop(Grid::new(2, 3, 0).distances([Point::new(2, 0)], |_, _| true)), "row: 2, column: 0"),
        (|| drop(Grid::new(2, 3, 0).bfs([(Point::new(0, 3), ())], |_, _, _| {})), "row: 0, column: 3"),
        (
            || {
                drop(
                    Grid::new(2, 3, 0)
                        .bfs([(Point::new(0, 0), 1)], |at, _, next| next.push((at + Point::AROUND[0], 2))),
                )
            },
            "row: -1",
        ),
        (
            || {
                drop(
                    Grid::new(2, 3, 0)
                        .dijkstra([(Point::new(0, 0), ())], |at, (), next| next.push((at + Point::AROUND[2], (), 1))),
                )
            },
            "column: 3",
        ),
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

#[test]
fn both_searches_agree_with_floyd_warshall() {
    let mut dice = Dice(2206);
    for _ in 0..300 {
        let (grid, kinds) = (Grid::new(1 + dice.below(3), 1 + dice.below(4), ()), 1 + dice.below(3));
        let states: Vec<_> = grid.points().flat_map(|point| (0..kinds).map(move |kind| (point, kind))).collect();
        let count = states.len();
        let edges: Vec<_> = (0..dice.below(3 * count))
            .map(|_| (dice.below(count), dice.below(count), dice.pick(&[0, 1, 2, 7, 1 << 40])))
            .collect();
        let starts: Vec<_> = (0..dice.below(3)).map(|_| dice.below(count)).collect();
        let expected = |weight: fn(u64) -> u64| {
            let mut between = Grid::from_fn(count, count, |at| (at.row == at.column).then_some(0));
            let lower = |known: &mut Option<u64>, cost: u64| *known = Some(known.unwrap_or(cost).min(cost));
            edges.iter().for_each(|&(from, to, cost)| lower(&mut between[(from, to)], weight(cost)));
            for (via, from, to) in
                (0..count.pow(3)).map(|turn| (turn / count / count, turn / count % count, turn % count))
            {
                if let Some((one, other)) = between[(from, via)].zip(between[(via, to)]) {
                    lower(&mut between[(from, to)], one + other);
                }
            }
            let to_state = |to: usize| starts.iter().filter_map(|&from| between[(from, to)]).min();
            Grid::from_fn(grid.height(), grid.width(), |point| {
                (0..count).filter(|&to| states[to].0 == point).filter_map(to_state).min()
            })
        };
        let moves = |from| {
            edges.iter().filter(move |edge| edge.0 == from).map(|&(_, to, cost)| (states[to].0, states[to].1, cost))
        };
        let index = |state| states.iter().position(|&other| other == state).unwrap();
        let starts = starts.iter().map(|&start| states[start]);
        let with_costs = |at, kind, next: &mut Vec<_>| next.extend(moves(index((at, kind))));
        let plain = |at, kind, next: &mut Vec<_>| next.extend(moves(index((at, kind))).map(|(to, kind, _)| (to, kind)));
        assert_eq!(grid.bfs(starts.clone(), plain).map(|steps| steps.map(u64::from)), expected(|_| 1));
        assert_eq!(grid.dijkstra(starts.clone(), with_costs), expected(|cost| cost));

        let goal = states[dice.below(count)].0;
        let weights: [fn(u64) -> u64; 2] = [|_| 1, |cost| cost];
        let routes = [
            grid.bfs_to(starts.clone(), plain, |at, _| at == goal),
            grid.dijkstra_to(starts.clone(), with_costs, |at, _| at == goal),
        ];
        for (route, weight) in routes.into_iter().zip(weights) {
            assert_eq!(route.as_ref().map(|route| route.cost), expected(weight)[goal]);
            let Some(Route { cost, states: way }) = route else { continue };
            let cost_of = |pair: &[(Point, usize)]| {
                moves(index(pair[0])).filter(|it| (it.0, it.1) == pair[1]).map(|it| weight(it.2)).min().unwrap()
            };
            assert!(starts.clone().any(|start| start == way[0]) && way[way.len() - 1].0 == goal);
            assert_eq!(way.windows(2).map(cost_of).sum::<u64>(), cost);
        }
    }
}

#[test]
fn the_searches_take_few_states_or_thousands() {
    let mut dice = Dice(1249);
    let walls = Grid::from_fn(70, 67, |_| dice.below(4) == 0);
    let (start, open) = (Point::new(35, 35), |at| walls.neighbours(at).filter(|&to| !walls[to]));
    let expected = walls.distances([start], |_, to| !walls[to]);
    let steps =
        walls.bfs([(start, u64::MAX)], |at, _, next| next.extend(open(at).map(|to| (to, (to.row as u64 % 3) << 60))));
    let costs = walls.dijkstra([(start, start)], |at, _, next| next.extend(open(at).map(|to| (to, at, 1))));
    assert!(steps == expected && costs == expected.map(|steps| steps.map(u64::from)));
    assert!(expected.values().flatten().count() > 3000);
}

#[test]
fn a_search_for_a_goal_ends_among_endless_states() {
    // On so large a grid, only the first states get a grid of bits.
    let (grid, start) = (Grid::new(1000, 1000, ()), Point::new(0, 0));
    let route =
        grid.bfs_to([(start, 0)], |at, time, next| next.extend([(at, time + 1), (at, time)]), |_, time| time == 500);
    assert_eq!(route.unwrap().states, Vec::from_iter((0..=500).map(|time| (start, time))));
    let moves = |at: Point, time, next: &mut Vec<_>| {
        next.extend([(at.step(Direction::Down), time, 0), (at, time + 1, 0)].into_iter().filter(|it| it.0.row < 2))
    };
    assert_eq!(grid.dijkstra_to([(start, 0)], moves, |at, time| at.row == 1 && time == 500).unwrap().states.len(), 502);
}

#[test]
#[should_panic(expected = "overflows")]
fn a_cost_that_overflows_is_no_answer() {
    let grid = Grid::new(1, 3, ());
    grid.dijkstra([(Point::new(0, 0), ())], |at, (), next| {
        next.extend(grid.neighbours(at).map(|to| (to, (), 1 << 63)))
    });
}

#[test]
fn regions_by_colour_are_the_regions_of_each_colour() {
    let mut dice = Dice(10026);
    for _ in 0..200 {
        let colours = Grid::from_fn(dice.below(7), dice.below(7), |_| dice.below(3));
        let mut expected: Vec<_> =
            (0..3).flat_map(|colour| colours.regions(|point| colours[point] == colour)).collect();
        expected.sort();
        assert_eq!(colours.regions_by(|one, other| colours[one] == colours[other]), expected);
    }
}

#[test]
fn points_wrap_and_go_around() {
    let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    assert_eq!((grid.last_point(), grid.wrap(Point::new(-3, 7))), (Point::from((1, 2)), Point::new(1, 1)));
    let around = Point::AROUND.map(|step| grid[grid.wrap(Point::new(0, 1) + step)]);
    assert_eq!((around, grid.values().sum::<i32>()), ([5, 6, 3, 6, 5, 4, 1, 4], 21));
    assert_eq!(
        [Point::AROUND[0], Point::AROUND[2]],
        [Direction::Up, Direction::Right].map(|way| Point::default().step(way))
    );
}

#[test]
fn a_knight_jumps_clockwise_and_points_come_from_either_end() {
    for (index, jump) in Point::KNIGHT.into_iter().enumerate() {
        assert_eq!((jump.row * jump.column).abs(), 2);
        assert_eq!(Point::KNIGHT[(index + 2) % 8], Point::new(jump.column, -jump.row));
    }
    assert_eq!(Point::KNIGHT[..2], [Point::new(-2, 1), Point::new(-1, 2)]);
    for (height, width) in [(0, 3), (3, 0), (1, 1), (3, 4)] {
        let grid = Grid::from_fn(height, width, |point| point);
        let mut sorted = Vec::from_iter(grid.points().rev());
        sorted.sort();
        assert!(grid.points().eq(sorted) && grid.iter().all(|(point, &cell)| point == cell));
        assert!(grid.points().all(|point| grid.is_on_edge(point) == (grid.neighbours(point).count() < 4)));
        assert!(!grid.is_on_edge(Point::new(0, -1)));
    }
}
