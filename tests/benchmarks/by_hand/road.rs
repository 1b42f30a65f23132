//! One case of SWEA 1249, with a heap and a flat array.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<_> = text.lines().skip(2).map(str::as_bytes).collect();
    let side = rows.len();
    let mut costs = vec![u32::MAX; side * side];
    let mut heap = BinaryHeap::from([Reverse((0, 0u32, 0u32))]);
    costs[0] = 0;
    while let Some(Reverse((cost, row, column))) = heap.pop() {
        let (row, column) = (row as usize, column as usize);
        if cost > costs[row * side + column] {
            continue;
        }
        for (row, column) in
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        {
            if row < side && column < side {
                let cost = cost + u32::from(rows[row][column] - b'0');
                if cost < costs[row * side + column] {
                    costs[row * side + column] = cost;
                    heap.push(Reverse((cost, row as u32, column as u32)));
                }
            }
        }
    }
    println!("#1 {}", costs[side * side - 1]);
}
