//! Reading and writing. Both ways start from a copy of the text, as they would from standard input.

use crate::{kept, Data, Operation};
use gridkit::{read, Grid, Input, Output, Result};
use std::io::Write;

const DIGITS: &[u8] = b"0123456789";

fn reading(text: &str, work: impl Fn(&mut Input) -> Result<usize>) -> usize {
    work(&mut Input::new(text)).unwrap()
}

fn arrived(text: &str) -> String {
    String::from_utf8(kept(text.into())).unwrap()
}

fn numbers(data: &Data) -> usize {
    kept(Vec::from_iter(arrived(&data.spaced).split_ascii_whitespace().map(|word| word.parse::<i32>().unwrap()))).len()
}

fn cells(data: &Data) -> usize {
    let mut cells = Vec::new();
    for row in arrived(&data.rows).split_ascii_whitespace() {
        cells.extend(row.bytes().map(|symbol| symbol - b'0'));
    }
    kept(cells).len()
}

fn lines(data: &Data) -> usize {
    kept(Vec::from_iter(arrived(&data.rows).lines().map(String::from))).len()
}

fn size<T>(grid: Grid<T>) -> usize {
    kept(grid).values().len()
}

fn writing(work: impl Fn(&mut Output)) -> usize {
    let mut output = Output::default();
    work(&mut output);
    kept(output.into_bytes()).len()
}

fn table(data: &Data) -> usize {
    let mut bytes = Vec::new();
    for row in data.flat.chunks(data.side) {
        row.iter().for_each(|cell| write!(bytes, "{cell} ").unwrap());
        *bytes.last_mut().unwrap() = b'\n';
    }
    kept(bytes).len()
}

#[rustfmt::skip]
pub const ALL: &[Operation] = &[
    ("read!", |d| reading(&d.spaced, |i| { read!(i, list: [i32; d.flat.len()]); Ok(kept(list).len()) }), numbers),
    ("Input::numbers", |d| reading(&d.spaced, |i| Ok(kept(i.numbers::<i32>(d.flat.len(), "a")?).len())), numbers),
    ("Input::number_grid", |d| reading(&d.spaced, |i| i.number_grid::<i32>(d.side, d.side).map(size)), numbers),
    ("is_finished",
        |d| reading(&d.spaced, |i| {
            let mut list = Vec::new();
            while !i.is_finished() {
                list.push(i.word::<i32>("a")?);
            }
            Ok(kept(list).len())
        }),
        numbers),
    ("grid", |d| reading(&d.rows, |i| i.grid(d.side, d.side, DIGITS).map(size)), cells),
    ("digit_grid", |d| reading(&d.rows, |i| i.digit_grid(d.side, d.side).map(size)), cells),
    ("symbol_grid", |d| reading(&d.rows, |i| i.symbol_grid(d.side, d.side).map(size)), cells),
    ("grid_of_rows", |d| reading(&d.rows, |i| i.grid_of_rows(DIGITS).map(size)), cells),
    ("symbols", |d| reading(&d.rows, |i| (0..d.side).map(|_| Ok(i.symbols(d.side, DIGITS, "a")?.len())).sum()), cells),
    ("line", |d| reading(&d.rows, |i| Ok(kept(Vec::from_iter((0..d.side).map(|_| i.line("a")))).len())), lines),
    ("lines", |d| reading(&d.rows, |i| Ok(kept(i.lines()?).len())), lines),
    ("Input::rows", |d| reading(&d.rows, |i| Ok(kept(i.rows()?).len())), lines),
    ("Input::value",
        |d| reading(&d.json, |i| Ok(kept(i.value::<Vec<Vec<i32>>>()?).len())),
        |d| {
            let row = |row: &str| Vec::from_iter(row.split(',').map(|word| word.parse::<i32>().unwrap()));
            kept(Vec::from_iter(arrived(&d.json).trim_matches(['[', ']']).split("],[").map(row))).len()
        }),
    ("writeln!", |d| writing(|o| d.flat.iter().for_each(|cell| writeln!(o, "{cell}"))), table),
    ("Output::number", |d| writing(|o| d.flat.iter().for_each(|cell| _ = o.number(cell).text(" "))), table),
    ("Output::numbers", |d| writing(|o| _ = o.numbers(&d.flat)), table),
    ("Output::number_grid", |d| writing(|o| _ = o.number_grid(&d.grid)), table),
    ("Output::value", |d| writing(|o| _ = o.value(&d.flat)) - 1, table),
    ("to_string", |d| kept(d.grid.to_string()).len() + 1, table),
    ("text",
        |d| writing(|o| _ = o.text(d.grid.text())),
        |d| {
            let mut bytes = Vec::new();
            for row in d.flat.chunks(d.side) {
                bytes.extend_from_slice(row);
                bytes.push(b'\n');
            }
            kept(bytes).len()
        }),
];
