//! BOJ 16933, with a queue and a flat array. It keeps no route.

use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let most: usize = text.split_whitespace().nth(2).unwrap().parse().unwrap();
    let rows: Vec<_> = text.lines().skip(1).map(str::as_bytes).collect();
    let (height, width) = (rows.len(), rows[0].len());
    let mut seen = vec![false; height * width * (most + 1) * 2];
    let mut queue = VecDeque::from([(0usize, 0usize, 0, 1)]);
    while let Some((row, column, broken, length)) = queue.pop_front() {
        if (row, column) == (height - 1, width - 1) {
            return println!("{length}");
        }
        let around =
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)];
        let mut visit = |row: usize, column: usize, broken: usize| {
            let is_seen = &mut seen[((row * width + column) * (most + 1) + broken) * 2 + length % 2];
            if !*is_seen {
                *is_seen = true;
                queue.push_back((row, column, broken, length + 1));
            }
        };
        visit(row, column, broken);
        for (row, column) in around {
            if row < height && column < width {
                if rows[row][column] == b'0' {
                    visit(row, column, broken);
                } else if length % 2 == 1 && broken < most {
                    visit(row, column, broken + 1);
                }
            }
        }
    }
    println!("-1");
}
