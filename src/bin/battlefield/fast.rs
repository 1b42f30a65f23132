//! Battlefield for huge inputs: `cargo run --release --example battlefield-fast`. `main.rs` has the rules.
//!
//! Only a shell can take long, so it does not fly cell by cell: `Terrain` knows the first wall in
//! any direction. O(HW + N log HW), the logarithm to base 64.

use gridkit::{Direction, Input, Legend, Output, Result, Solver, Spot, Terrain, WallKinds};

const GROUND: u8 = b'.';
const BRICK: u8 = b'*';
const STEEL: u8 = b'#';
const WATER: u8 = b'-';
const LEGEND: Legend<1> = Legend { terrain: &[GROUND, BRICK, STEEL, WATER], pieces: [("tank", b"^v<>")] };
const WALLS: WallKinds = WallKinds::of(&[BRICK, STEEL]);
const COMMANDS: &[u8] = b"UDLRS";

/// The direction of each command. With `if`s, the processor would guess wrong on random commands.
const DIRECTIONS: &[Option<Direction>; 256] = &{
    let (mut table, mut index) = ([None; 256], 0);
    while index < Direction::ALL.len() {
        table[Direction::ALL[index].letter() as usize] = Some(Direction::ALL[index]);
        index += 1;
    }
    table
};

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

/// Out of line, so that its loop does not compete with the reader for registers.
#[inline(never)]
fn fight(Battle { mut map, mut tank, commands }: Battle) -> Terrain {
    for command in commands {
        if let Some(direction) = DIRECTIONS[usize::from(command)] {
            // The tank turns even when it cannot move.
            let ahead = map.step(tank.spot, direction);
            tank = Tank { spot: if map[ahead] == GROUND { ahead } else { tank.spot }, facing: direction };
        } else {
            let hit = map.first_blocked(tank.spot, tank.facing);
            if map[hit] == BRICK {
                map.set(hit, GROUND);
            }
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
    output.text(fight(battle).text());
}

fn main() {
    Solver::numbered(read, answer).run();
}
