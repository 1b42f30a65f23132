//! Battlefield as its statement tells it, cell by cell, with none of the library.

/// The cell after `(row, column)` as seen by the tank `arrow`, if it is on the map.
fn ahead(map: &[Vec<char>], (row, column): (usize, usize), arrow: char) -> Option<(usize, usize)> {
    let (row, column) = match arrow {
        '^' => (row.checked_sub(1)?, column),
        'v' => (row + 1, column),
        '<' => (row, column.checked_sub(1)?),
        _ => (row, column + 1),
    };
    (row < map.len() && column < map[0].len()).then_some((row, column))
}

fn play(map: &mut [Vec<char>], commands: &str) {
    let mut cells = (0..map.len()).flat_map(|row| (0..map[0].len()).map(move |column| (row, column)));
    let mut tank = cells.find(|&(row, column)| "^v<>".contains(map[row][column])).unwrap();
    for command in commands.chars() {
        if let Some((_, arrow)) = "UDLR".chars().zip("^v<>".chars()).find(|&(letter, _)| letter == command) {
            map[tank.0][tank.1] = arrow;
            if let Some(next) = ahead(map, tank, arrow).filter(|&(row, column)| map[row][column] == '.') {
                map[tank.0][tank.1] = '.';
                map[next.0][next.1] = arrow;
                tank = next;
            }
            continue;
        }
        let mut shell = tank;
        while let Some((row, column)) = ahead(map, shell, map[tank.0][tank.1]) {
            shell = (row, column);
            let cell = map[row][column];
            if cell == '*' {
                map[row][column] = '.';
            }
            if cell == '*' || cell == '#' {
                break;
            }
        }
    }
}

pub fn answer(input: &str) -> String {
    let (mut words, mut answer) = (input.split_whitespace(), String::new());
    for case in 1..=words.next().unwrap().parse::<usize>().unwrap() {
        let (height, _width) = (words.next().unwrap().parse().unwrap(), words.next());
        let mut map: Vec<Vec<char>> = words.by_ref().take(height).map(|row| row.chars().collect()).collect();
        let (_count, commands) = (words.next(), words.next().unwrap());
        play(&mut map, commands);
        answer += &format!("#{case} ");
        answer.extend(map.iter().flat_map(|row| row.iter().chain(&['\n'])));
    }
    answer
}

fn main() {
    print!("{}", answer(&std::io::read_to_string(std::io::stdin()).unwrap()));
}
