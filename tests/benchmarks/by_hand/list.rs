//! One long list: its sum.

use std::io::Write;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut output = std::io::BufWriter::new(std::io::stdout().lock());
    let count: usize = words.next().unwrap().parse().unwrap();
    let list: Vec<i64> = words.take(count).map(|word| word.parse().unwrap()).collect();
    writeln!(output, "{}", list.iter().sum::<i64>()).unwrap();
}
