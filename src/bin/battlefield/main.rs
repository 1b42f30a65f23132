//! # 상호의 배틀필드 (Battlefield)
//!
//! - Judge: SWEA 1873
//! - Link: <https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5LyE7KD2ADFAXc>
//! - Time limit: 1 s
//!
//! A tank drives over ground (`.`) and shoots. Its shells fly over ground and water (`-`) to the
//! first wall: brick (`*`) turns into ground, and steel (`#`) stays. Print the map at the end.
//!
//! Follow the commands one by one. Only a shell can take long, so it does not fly cell by cell:
//! `Terrain` knows the first wall in any direction. O(HW + N log HW), the logarithm to base 64.

use gridkit::{Direction, Input, Legend, Output, Result, Solver, Spot, Terrain, WallKinds};

#[cfg(feature = "local")]
mod local;

const GROUND: u8 = b'.';
const BRICK: u8 = b'*';
const STEEL: u8 = b'#';
const WATER: u8 = b'-';
const LEGEND: Legend<1> = Legend { terrain: &[GROUND, BRICK, STEEL, WATER], pieces: [("tank", b"^v<>")] };
const WALLS: WallKinds = WallKinds::of(&[BRICK, STEEL]);
const COMMANDS: &[u8] = b"UDLRS";

#[derive(Clone)]
struct Battle {
    /// The terrain alone. The cell under the tank is ground.
    map: Terrain,
    tank: Tank,
    commands: Vec<u8>,
}

#[derive(Clone, Copy)]
struct Tank {
    spot: Spot,
    facing: Direction,
}

/// Shows `on_command` the state after each command, and for a shot, where the shell ended.
fn fight(battle: Battle, mut on_command: impl FnMut(&Terrain, Tank, Option<Spot>)) -> Terrain {
    let Battle { mut map, mut tank, commands } = battle;
    for command in commands {
        if let Some(direction) = Direction::from_letter(command) {
            // The tank turns even when it cannot move.
            let ahead = map.step(tank.spot, direction);
            tank = Tank { spot: if map[ahead] == GROUND { ahead } else { tank.spot }, facing: direction };
            on_command(&map, tank, None);
        } else {
            let hit = map.first_blocked(tank.spot, tank.facing);
            if map[hit] == BRICK {
                map.set(hit, GROUND);
            }
            on_command(&map, tank, Some(hit));
        }
    }
    map.set(tank.spot, tank.facing.arrow());
    map
}

fn read(input: &mut Input) -> Result<Battle> {
    let (height, width) = (input.size("the height")?, input.size("the width")?);
    let (map, [tank]): (Terrain, _) = input.grid(height, width, &LEGEND)?;
    let count = input.number("the number of commands")?;
    let commands = input.symbols(count, COMMANDS, "the line of commands")?;

    let facing = Direction::from_arrow(tank.symbol).expect("every tank is an arrow");
    let tank = Tank { spot: map.spot(tank.point), facing };
    Ok(Battle { map: map.with_walls(&WALLS), tank, commands })
}

fn answer(battle: Battle, output: &mut Output) {
    output.text(fight(battle, |_, _, _| {}).text());
}

fn main() {
    let solver = Solver::numbered(read, answer);
    #[cfg(feature = "local")]
    local::TOOLS.serve(solver);
    solver.run();
}
