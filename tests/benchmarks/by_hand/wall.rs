//! BOJ 2206, with a queue and flat arrays.

use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<_> = text.lines().skip(1).map(str::as_bytes).collect();
    let (height, width) = (rows.len(), rows[0].len());
    let mut lengths = vec![[0u32; 2]; height * width];
    let mut queue = VecDeque::from([(0usize, 0usize, 0)]);
    lengths[0][0] = 1;
    while let Some((row, column, broken)) = queue.pop_front() {
        let length = lengths[row * width + column][broken] + 1;
        for (row, column) in
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        {
            if row < height && column < width {
                let broken = broken + usize::from(rows[row][column] - b'0');
                if broken <= 1 && lengths[row * width + column][broken] == 0 {
                    lengths[row * width + column][broken] = length;
                    queue.push_back((row, column, broken));
                }
            }
        }
    }
    println!("{}", lengths[height * width - 1].into_iter().filter(|&length| length > 0).min().map_or(-1, i64::from));
}
