//! # 상호의 배틀필드 (Battlefield)
//!
//! - Judge: SWEA 1873
//! - Link: <https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5LyE7KD2ADFAXc>
//! - Time limit: 1 s
//!
//! A tank drives over ground (`.`) and shoots. Its shells fly over ground and water (`-`) to the
//! first wall: brick (`*`) turns into ground, and steel (`#`) stays. Print the map at the end.
//!
//! Follow the commands one by one. A move looks at one cell, and a shell at a row or a column at
//! most. O(HW + N(H + W)).

use gridkit::{Direction, Grid, Input, Legend, Output, Point, Result, Solver};

#[cfg(feature = "local")]
mod local;

const GROUND: u8 = b'.';
const BRICK: u8 = b'*';
const STEEL: u8 = b'#';
const WATER: u8 = b'-';
const LEGEND: Legend<1> = Legend { terrain: &[GROUND, BRICK, STEEL, WATER], pieces: [("tank", b"^v<>")] };
const COMMANDS: &[u8] = b"UDLRS";

struct Battle {
    /// The terrain alone. The cell under the tank is ground.
    map: Grid<u8>,
    tank: Tank,
    commands: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Tank {
    point: Point,
    facing: Direction,
}

fn obey(command: u8, map: &mut Grid<u8>, tank: &mut Tank) {
    match Direction::from_letter(command) {
        Some(direction) => drive(map, tank, direction),
        None => shoot(map, *tank),
    }
}

/// The tank turns even when it cannot move.
fn drive(map: &Grid<u8>, tank: &mut Tank, direction: Direction) {
    tank.facing = direction;
    let ahead = tank.point.step(direction);
    if map.get(ahead) == Some(&GROUND) {
        tank.point = ahead;
    }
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

fn read(input: &mut Input) -> Result<Battle> {
    let (height, width) = (input.size("the height")?, input.size("the width")?);
    let (map, [tank]) = input.grid(height, width, &LEGEND)?;
    let count = input.number("the number of commands")?;
    let commands = input.symbols(count, COMMANDS, "the line of commands")?;

    let facing = Direction::from_arrow(tank.symbol).expect("every tank is an arrow");
    Ok(Battle { map, tank: Tank { point: tank.point, facing }, commands })
}

fn answer(battle: Battle, output: &mut Output) {
    let Battle { mut map, mut tank, commands } = battle;
    for command in commands {
        obey(command, &mut map, &mut tank);
    }
    map[tank.point] = tank.facing.arrow();
    output.text(map.text());
}

fn main() {
    let solver = Solver::numbered(read, answer);
    #[cfg(feature = "local")]
    local::TOOLS.serve(solver);
    solver.run();
}
