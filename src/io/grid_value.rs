//! A grid as a parameter or a result of a Programmers function.

use super::value::{write_list, write_string};
use super::{Input, Output, Result, Value};
use crate::grid::Grid;

/// A `vector<string>` of ASCII symbols.
///
/// ```
/// let maze: gridkit::Grid<u8> = gridkit::Input::new(r#"["S.", "*G"]"#).value()?;
/// assert_eq!(maze[(1, 0)], b'*');
/// # Ok::<(), gridkit::Error>(())
/// ```
impl Value for Grid<u8> {
    fn read(input: &mut Input) -> Result<Self> {
        input.value().and_then(|rows| grid_of_strings(input, rows))
    }

    fn read_alone(input: &mut Input) -> Result<Self> {
        input.strings(true).and_then(|rows| grid_of_strings(input, rows))
    }

    fn write(&self, output: &mut Output) {
        write_rows(self, output, write_string);
    }
}

macro_rules! grids {
    ($($cell:ty)*) => {$(
        /// A list of rows, which are lists of one length.
        impl Value for Grid<$cell> {
            fn read(input: &mut Input) -> Result<Self> {
                input.value().and_then(|rows| grid_of_lists(input, rows))
            }

            fn write(&self, output: &mut Output) {
                write_rows(self, output, |row, output| write_list(row, output, Value::write));
            }
        }
    )*};
}

grids!(i8 i16 i32 i64 isize u16 u32 u64 usize f64 bool String);

fn grid_of_strings(input: &Input, rows: Vec<String>) -> Result<Grid<u8>> {
    if !rows.iter().all(|row| row.is_ascii()) {
        return Err(input.error("a `Grid<u8>` holds only ASCII symbols, so take a `Vec<String>`"));
    }
    grid_of_lists(input, rows.into_iter().map(String::into_bytes).collect())
}

fn grid_of_lists<T>(input: &Input, rows: Vec<Vec<T>>) -> Result<Grid<T>> {
    match rows.iter().position(|row| row.len() != rows[0].len()) {
        Some(index) => Err(input.wrong_length(format_args!("row {}", index + 1), rows[index].len(), rows[0].len())),
        None => Ok(Grid::from_rows(rows)),
    }
}

/// Unlike `rows`, this also gives those with no cells.
fn write_rows<T>(grid: &Grid<T>, output: &mut Output, write_row: impl Fn(&[T], &mut Output)) {
    write_list((0..grid.height).map(|row| &grid.cells[row * grid.width..][..grid.width]), output, write_row);
}
