//! Pictures of a grid, under `--trace`.

use super::program::say;
use crate::grid::Grid;
use std::env;
use std::fmt::{Arguments, Debug};
use std::io::{self, IsTerminal};
use std::sync::{Mutex, OnceLock, PoisonError};

static LAST_PICTURE: Mutex<Option<Grid<String>>> = Mutex::new(None);

/// Draws a grid on standard error, if the program was started with `--trace`. Its caption may be left out.
///
/// Otherwise it evaluates nothing, and an export drops the statement. On a terminal, the cells that have changed
/// since the last picture are in colour. Bytes that are all visible ASCII are drawn as symbols, `true` as `#`,
/// `false` and `None` as a dot, and numbers in columns.
///
/// ```
/// let (grid, second) = (gridkit::Grid::new(2, 3, b'.'), 1);
/// gridkit::trace!(grid, "second {second}");
/// ```
#[macro_export]
macro_rules! trace {
    ($grid:expr $(,)?) => {
        $crate::trace!($grid, "{}", ::std::stringify!($grid))
    };
    ($grid:expr, $($caption:tt)+) => {
        if $crate::local::internal::is_tracing() {
            $crate::local::internal::draw(&$grid, ::std::format_args!($($caption)+));
        }
    };
}

/// Whether the program was started with `--trace`.
#[inline]
pub fn is_tracing() -> bool {
    static IS_TRACING: OnceLock<bool> = OnceLock::new();
    *IS_TRACING.get_or_init(|| env::args_os().any(|word| word == "--trace"))
}

pub fn has_drawn() -> bool {
    LAST_PICTURE.lock().is_ok_and(|last| last.is_some())
}

/// What `trace!` calls.
#[cold]
pub fn draw<T: Debug>(grid: &Grid<T>, caption: Arguments) {
    draw_text(grid.map(|cell| format!("{cell:?}")), std::any::type_name::<T>() == "u8", caption);
}

fn draw_text(cells: Grid<String>, are_bytes: bool, caption: Arguments) {
    let symbol = |cell: &String| cell.parse().ok().filter(|byte| matches!(byte, b' '..=b'~')).map(char::from);
    let are_symbols = are_bytes && cells.cells.iter().all(|cell| symbol(cell).is_some());
    let picture =
        cells.map(|cell| symbol(cell).filter(|_| are_symbols).map_or_else(|| short(cell).into(), String::from));
    let width = picture.cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let has_gaps = !are_symbols && (width > 1 || picture.cells.iter().any(|cell| cell.parse::<u8>().is_ok()));

    let mut last = LAST_PICTURE.lock().unwrap_or_else(PoisonError::into_inner);
    let (has_colour, mut text) = (shows_colour(&io::stderr()), caption.to_string());
    for (point, cell) in picture.iter() {
        text.extend(if point.column == 0 { Some('\n') } else { has_gaps.then_some(' ') });
        let has_changed = last.as_ref().and_then(|last| last.get(point)).is_some_and(|old| old != cell);
        let (on, off) = if has_colour && has_changed { ("\x1b[1;33m", "\x1b[0m") } else { ("", "") };
        text += &format!("{on}{cell:>width$}{off}");
    }
    say(text + "\n");
    *last = Some(picture);
}

/// A cell's `Debug` text, without what every cell would repeat.
fn short(cell: &str) -> &str {
    let between = |start, end| cell.strip_prefix(start)?.strip_suffix(end);
    match cell {
        "None" | "false" => ".",
        "true" => "#",
        _ => between("Some(", ")").map(short).or(between("'", "'")).unwrap_or(cell),
    }
}

/// Whether `stream` is a terminal that shows colour, to a user who wants it.
pub fn shows_colour(stream: &impl IsTerminal) -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    // The old Windows console would print the codes themselves.
    let knows_codes = !cfg!(windows) || ["WT_SESSION", "TERM", "TERM_PROGRAM"].into_iter().any(is_set);
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    stream.is_terminal() && knows_codes && !is_dumb && !is_set("NO_COLOR")
}
