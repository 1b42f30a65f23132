//! The three problems, step by step and cell by cell, with none of the library.
//!
//! Each takes the name of a mistake to make. Any other name gives the right answer.

use std::collections::{HashMap, VecDeque};

type Rows = Vec<Vec<u8>>;

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn answer(problem: &str, input: &str, mistake: &str) -> String {
    let words = &mut input.split_whitespace();
    match problem {
        "battlefield" => {
            (1..=number(words)).fold(String::new(), |all, x| all + &format!("#{x} ") + &battle(words, mistake))
        }
        "bomberman" => bomberman(words, mistake),
        _ => ricochet(words.map(Vec::from).collect(), mistake),
    }
}

fn number<'a>(words: &mut impl Iterator<Item = &'a str>) -> usize {
    words.next().unwrap().parse().unwrap()
}

fn text(rows: Rows) -> String {
    rows.into_iter().map(|row| String::from_utf8(row).unwrap() + "\n").collect()
}

fn cells(rows: &Rows) -> Vec<(usize, usize)> {
    (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| (row, column))).collect()
}

fn next(rows: &Rows, (row, column): (usize, usize), way: usize) -> Option<(usize, usize)> {
    let (row, column) = (row.checked_add_signed(STEPS[way].0)?, column.checked_add_signed(STEPS[way].1)?);
    (row < rows.len() && column < rows[0].len()).then_some((row, column))
}

fn battle<'a>(words: &mut impl Iterator<Item = &'a str>, mistake: &str) -> String {
    let (height, _) = (number(words), number(words));
    let mut map: Rows = words.take(height).map(Vec::from).collect();
    let arrow = |(row, column): (usize, usize)| b"^v<>".iter().position(|&arrow| arrow == map[row][column]);
    let (mut tank, mut way) = cells(&map).into_iter().find_map(|cell| Some((cell, arrow(cell)?))).unwrap();
    let start = tank;
    map[tank.0][tank.1] = b'.';
    for command in words.nth(1).unwrap().bytes() {
        if let Some(turn) = b"UDLR".iter().position(|&letter| letter == command) {
            let ahead = next(&map, tank, turn).filter(|&(row, column)| map[row][column] == b'.');
            let ahead = ahead.filter(|&cell| mistake != "start-is-not-ground" || cell != start);
            if ahead.is_some() || mistake != "blocked-does-not-turn" {
                way = turn;
            }
            tank = ahead.unwrap_or(tank);
            continue;
        }
        let mut shell = tank;
        while let Some((row, column)) = next(&map, shell, way) {
            shell = (row, column);
            let cell = map[row][column];
            if cell == b'*' {
                map[row][column] = b'.';
            }
            if cell == b'#' || cell == b'*' && mistake != "shell-goes-on" || cell == b'-' && mistake == "water-stops" {
                break;
            }
        }
    }
    map[tank.0][tank.1] = b"^v<>"[way];
    text(map)
}

fn bomberman<'a>(words: &mut impl Iterator<Item = &'a str>, mistake: &str) -> String {
    let (_, _, mut seconds) = (number(words), number(words), number(words));
    let mut grid: Rows = words.map(Vec::from).collect();
    match mistake {
        "second-5-is-second-1" if seconds % 4 == 1 => seconds = 1,
        "second-1-is-second-5" if seconds == 1 => seconds = 5,
        _ => {}
    }
    let cells = cells(&grid);
    let mut due = vec![vec![3; grid[0].len()]; grid.len()];
    for second in 2..=seconds {
        if second % 2 == 0 {
            if mistake == "stops-when-empty" && second > 2 && grid.concat().iter().all(|&cell| cell == b'.') {
                break;
            }
            for &(row, column) in cells.iter().filter(|&&(row, column)| grid[row][column] == b'.') {
                due[row][column] = second + 3;
            }
            grid.iter_mut().for_each(|row| row.fill(b'O'));
        }
        let going = cells.iter().filter(|&&(row, column)| grid[row][column] == b'O' && due[row][column] == second);
        for bomb in going.copied().collect::<Vec<_>>() {
            if mistake == "hit-bomb-is-spared" && grid[bomb.0][bomb.1] == b'.' {
                continue;
            }
            for way in 0..4 {
                let (row, column) = next(&grid, bomb, way).unwrap_or(bomb);
                (grid[row][column], grid[bomb.0][bomb.1]) = (b'.', b'.');
            }
        }
    }
    text(grid)
}

fn ricochet(board: Rows, mistake: &str) -> String {
    let find = |symbol| cells(&board).into_iter().find(|&(row, column)| board[row][column] == symbol).unwrap();
    let (robot, goal) = (find(b'R'), find(b'G'));
    let (mut moves, mut queue) = (HashMap::from([(robot, 0)]), VecDeque::from([robot]));
    while let Some(from) = queue.pop_front() {
        for way in 0..4 {
            let mut at = from;
            while let Some(cell) = next(&board, at, way).filter(|&(row, column)| board[row][column] != b'D') {
                at = cell;
                if mistake == "passing-counts" && at == goal {
                    break;
                }
            }
            let count = moves[&from] + 1;
            moves.entry(at).or_insert_with(|| {
                queue.push_back(at);
                count
            });
        }
    }
    format!("{}\n", moves.get(&goal).filter(|&&count| mistake != "999-is-infinity" || count < 999).unwrap_or(&-1))
}
