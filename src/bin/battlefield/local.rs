//! Help, random inputs and pictures for battlefield.

use crate::{obey, Battle, Tank, BRICK, COMMANDS, LEGEND, STEEL};
use gridkit::local::{Random, Screen, Tools};
use gridkit::{Direction, Grid, Output};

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
    let (mut map, mut tank) = (battle.map.clone(), battle.tank);
    screen.frame("start", &picture(&map, tank).text(), ACCENTS);
    for (index, &command) in battle.commands.iter().enumerate() {
        if !screen.is_open() {
            break;
        }
        let (map_before, point_before) = (map.clone(), tank.point);
        obey(command, &mut map, &mut tank);
        let mut picture = picture(&map_before, tank);
        let event = match Direction::from_letter(command) {
            Some(_) if tank.point == point_before => "the tank faces that way, but is blocked",
            Some(_) => "the tank moves",
            None => draw_shell(&mut picture, tank),
        };
        let caption = format!("{}/{} {}: {event}", index + 1, battle.commands.len(), char::from(command));
        screen.frame(&caption, &picture.text(), ACCENTS);
    }
}

fn picture(map: &Grid<u8>, tank: Tank) -> Grid<u8> {
    let mut picture = map.clone();
    picture[tank.point] = tank.facing.arrow();
    picture
}

/// Draws a shot on the map as it was before, and says how it ends.
fn draw_shell(picture: &mut Grid<u8>, tank: Tank) -> &'static str {
    for cell in picture.ray(tank.point, tank.facing) {
        let event = match picture[cell] {
            BRICK => "the shell (o) breaks a brick (X)",
            STEEL => "the shell (o) stops at steel (X)",
            _ => {
                picture[cell] = b'o';
                continue;
            }
        };
        picture[cell] = b'X';
        return event;
    }
    "the shell (o) leaves the map"
}
