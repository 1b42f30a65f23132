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
    tank: Spot,
    facing: Direction,
}

impl Battle {
    /// Carries out one command. For a shot, tells where the shell ended.
    fn obey(&mut self, command: u8) -> Option<Spot> {
        match Direction::from_letter(command) {
            Some(direction) => self.drive(direction),
            None => return Some(self.shoot()),
        }
        None
    }

    /// The tank turns even when it cannot move.
    fn drive(&mut self, direction: Direction) {
        self.facing = direction;
        let ahead = self.map.step(self.tank, direction);
        if self.map[ahead] == GROUND {
            self.tank = ahead;
        }
    }

    fn shoot(&mut self) -> Spot {
        let hit = self.map.first_blocked(self.tank, self.facing);
        if self.map[hit] == BRICK {
            self.map.set(hit, GROUND);
        }
        hit
    }

    fn into_picture(mut self) -> Terrain {
        self.map.set(self.tank, self.facing.arrow());
        self.map
    }
}

fn read(input: &mut Input) -> Result<(Battle, Vec<u8>)> {
    let (height, width) = (input.size("the height")?, input.size("the width")?);
    let (map, [tank]): (Terrain, _) = input.grid(height, width, &LEGEND)?;
    let count = input.number("the number of commands")?;
    let commands = input.symbols(count, COMMANDS, "the line of commands")?;

    let map = map.with_walls(&WALLS);
    let facing = Direction::from_arrow(tank.symbol).expect("every tank is an arrow");
    Ok((Battle { tank: map.spot(tank.point), map, facing }, commands))
}

fn answer((mut battle, commands): (Battle, Vec<u8>), output: &mut Output) {
    for command in commands {
        battle.obey(command);
    }
    output.text(battle.into_picture().text());
}

fn main() {
    let solver = Solver::numbered(read, answer);
    #[cfg(feature = "local")]
    local::TOOLS.serve(solver);
    solver.run();
}
