//! # 상호의 배틀필드 (Battlefield)
//!
//! - Judge: SWEA 1873
//! - Link: <https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5LyE7KD2ADFAXc>
//! - Time limit: 1 s
//!
//! A tank drives over ground (`.`) and shoots. Its shells fly over ground and water (`-`) to the
//! first wall: brick (`*`) turns into ground, and steel (`#`) stays. Print the map at the end.
//!
//! The input is the number of cases. Each has `H W`, H rows with one tank (`^v<>`), a number N, and
//! N commands: `U`, `D`, `L` and `R` turn and drive, and `S` shoots.
//!
//! Follow the commands one by one. A move looks at one cell, and a shell at a row or a column at
//! most. O(HW + N(H + W)).

use gridkit::*;

const GROUND: u8 = b'.';
const BRICK: u8 = b'*';
const STEEL: u8 = b'#';

#[derive(Clone, Copy)]
struct Tank {
    point: Point,
    facing: Direction,
}

/// The tank turns even when it cannot move.
fn drive(map: &mut Grid<u8>, tank: Tank, facing: Direction) -> Tank {
    let ahead = tank.point.step(facing);
    let point = if map.get(ahead) == Some(&GROUND) { ahead } else { tank.point };
    map[tank.point] = GROUND;
    map[point] = facing.arrow();
    Tank { point, facing }
}

fn shoot(map: &mut Grid<u8>, tank: Tank) {
    for cell in map.ray(tank.point, tank.facing) {
        match map[cell] {
            BRICK => {
                map[cell] = GROUND;
                break;
            }
            STEEL => break,
            _ => {} // The shell flies on.
        }
    }
}

fn tanks(map: &Grid<u8>) -> Vec<Tank> {
    map.iter().filter_map(|(point, &cell)| Some(Tank { point, facing: Direction::from_arrow(cell)? })).collect()
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    read!(input, height: usize, width: usize);
    let mut map = input.grid(height, width, b".*#-^v<>")?;
    let mut tank = match tanks(&map)[..] {
        [tank] => tank,
        [] => return Err(input.error("the map has no tank, expected one")),
        [_, second, ..] => {
            return Err(input.error(&format!("row {} has a second tank, expected one", second.point.row + 1)))
        }
    };
    read!(input, command_count: usize);
    trace!(map, "the start");
    for command in input.symbols(command_count, b"UDLRS", "the line of commands")? {
        match Direction::from_letter(command) {
            Some(facing) => tank = drive(&mut map, tank, facing),
            None => shoot(&mut map, tank),
        }
        trace!(map, "after {}", char::from(command));
    }
    output.text(map.text());
    Ok(())
}

fn main() {
    run_numbered(solve)
}
