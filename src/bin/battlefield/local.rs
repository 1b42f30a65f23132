//! Help, random inputs and pictures for battlefield.

use crate::{fight, Battle, Tank, COMMANDS, GROUND, LEGEND, STEEL};
use gridkit::local::{Random, Screen, Tools};
use gridkit::{Direction, Output, Terrain};

pub(crate) const TOOLS: Tools<Battle> = Tools {
    format: "The number of cases. Then for each case: `H W`, H rows of W cells, N, and N commands.\n\
             Cells: . ground, * brick, # steel, - water, and one tank: ^ v < >\n\
             Commands: U D L R to turn and drive, S to shoot",
    example: "1\n2 3\n>-*\n...\n2\nSD",
    generate,
    trace,
};

fn generate(random: &mut Random, output: &mut Output) {
    // The judge names no limit on the cases. Its own data has 98.
    let (cases, commands) = random.side().map_or((98, 100), |side| (1, 100.max(side * side / 2)));
    let cases = random.list(1..=cases, |random| generate_case(random, commands));
    writeln!(output, "{}", cases.len());
    output.text(cases.concat());
}

fn generate_case(random: &mut Random, most_commands: usize) -> Vec<u8> {
    let mut weights = [0; 4].map(|_| random.pick(&[0, 1, 4, 8]));
    weights[0] = random.pick(&[8, 1, 40, 1000]);
    let mut map = random.grid(2..=20, 2..=20, |random| random.weighted(LEGEND.terrain, &weights));
    let tank = random.point(&map);
    map[tank] = random.pick(&Direction::ALL).arrow();
    let weights = [1, 1, 1, 1, random.pick(&[1, 4, 12])];
    let commands = random.list(1..=most_commands, |random| random.weighted(COMMANDS, &weights));

    let mut case = Output::default();
    writeln!(case, "{} {}", map.height(), map.width());
    case.text(map.text()).number(commands.len()).text("\n").text(commands).text("\n");
    case.into_bytes()
}

fn trace(battle: &Battle, screen: &mut Screen) {
    const ACCENTS: &[u8] = b"^v<>oX";
    screen.frame("start", picture(&battle.map, battle.tank).text(), ACCENTS);
    let (mut done, mut last_spot) = (0, battle.tank.spot);
    fight(battle.clone(), |map, tank, hit| {
        if !screen.is_open() {
            return;
        }
        let mut picture = picture(map, tank);
        let mut shell = map.step(tank.spot, tank.facing);
        while hit.is_some_and(|hit| shell != hit) {
            picture.set(shell, b'o');
            shell = map.step(shell, tank.facing);
        }
        let event = match hit.map(|hit| map[hit]) {
            None if tank.spot == last_spot => "the tank faces that way, but is blocked",
            None => "the tank moves",
            Some(GROUND) => "the shell (o) breaks a brick (X)",
            Some(STEEL) => "the shell (o) stops at steel (X)",
            Some(_) => "the shell (o) leaves the map",
        };
        if let Some(wall) = hit.filter(|&hit| map[hit] != Terrain::EDGE) {
            picture.set(wall, b'X');
        }
        let (command, count) = (char::from(battle.commands[done]), battle.commands.len());
        (done, last_spot) = (done + 1, tank.spot);
        screen.frame(&format!("{done}/{count} {command}: {event}"), picture.text(), ACCENTS);
    });
}

fn picture(map: &Terrain, tank: Tank) -> Terrain {
    let mut picture = map.clone();
    picture.set(tank.spot, tank.facing.arrow());
    picture
}
