//! Ricochet as its statement tells it: all four moves from every stop, cell by cell, with none of the library.

use std::collections::HashSet;

pub fn answer(input: &str) -> String {
    let board: Vec<&[u8]> = input.split_whitespace().map(str::as_bytes).collect();
    let cell = |(row, column): (isize, isize)| board.get(row as usize)?.get(column as usize).copied();
    let points =
        (0..board.len() as isize).flat_map(|row| (0..board[0].len() as isize).map(move |column| (row, column)));
    let mut stops: Vec<_> = points.filter(|&point| cell(point) == Some(b'R')).collect();
    let (mut seen, mut moves) = (HashSet::new(), 0);
    while !stops.is_empty() {
        if stops.iter().any(|&stop| cell(stop) == Some(b'G')) {
            return format!("{moves}\n");
        }
        for from in std::mem::take(&mut stops) {
            for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let mut at = from;
                while !matches!(cell((at.0 + down, at.1 + right)), None | Some(b'D')) {
                    at = (at.0 + down, at.1 + right);
                }
                if seen.insert(at) {
                    stops.push(at);
                }
            }
        }
        moves += 1;
    }
    "-1\n".into()
}

fn main() {
    print!("{}", answer(&std::io::read_to_string(std::io::stdin()).unwrap()));
}
