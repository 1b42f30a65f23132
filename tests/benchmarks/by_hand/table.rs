//! A square table of single digits with spaces: its sum.

use std::io::Write;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut output = std::io::BufWriter::new(std::io::stdout().lock());
    let count: usize = words.next().unwrap().parse().unwrap();
    let table: Vec<i32> = words.take(count * count).map(|word| word.parse().unwrap()).collect();
    writeln!(output, "{}", table.iter().sum::<i32>()).unwrap();
}
