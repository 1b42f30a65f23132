//! Many short lines in and out: the sum of each pair.

use std::io::Write;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut output = std::io::BufWriter::new(std::io::stdout().lock());
    let count: usize = words.next().unwrap().parse().unwrap();
    let mut number = || words.next().unwrap().parse::<i64>().unwrap();
    for _ in 0..count {
        writeln!(output, "{}", number() + number()).unwrap();
    }
}
