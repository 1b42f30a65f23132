//! Bomberman as its statement tells it, second by second, with none of the library.

/// For each cell, the second at which its bomb explodes.
type Bombs = Vec<Vec<Option<u64>>>;

fn explode(bombs: &mut Bombs, second: u64) {
    let before = bombs.clone();
    for (row, cells) in before.iter().enumerate() {
        for column in (0..cells.len()).filter(|&column| cells[column] == Some(second)) {
            // At an edge, a step off the grid stays on the bomb's own cell.
            let (up, down) = (row.saturating_sub(1), (row + 1).min(before.len() - 1));
            let (left, right) = (column.saturating_sub(1), (column + 1).min(cells.len() - 1));
            for (row, column) in [(row, column), (up, column), (down, column), (row, left), (row, right)] {
                bombs[row][column] = None;
            }
        }
    }
}

pub fn answer(input: &str) -> String {
    let mut words = input.split_whitespace();
    let seconds: u64 = words.nth(2).unwrap().parse().unwrap();
    let mut bombs: Bombs = words.map(|row| row.chars().map(|cell| (cell == 'O').then_some(3)).collect()).collect();
    for second in 2..=seconds {
        if second % 2 == 0 {
            bombs.iter_mut().flatten().filter(|cell| cell.is_none()).for_each(|cell| *cell = Some(second + 3));
        }
        explode(&mut bombs, second);
    }
    let symbol = |cell: &Option<u64>| if cell.is_some() { 'O' } else { '.' };
    bombs.iter().flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect()
}

fn main() {
    print!("{}", answer(&std::io::read_to_string(std::io::stdin()).unwrap()));
}
