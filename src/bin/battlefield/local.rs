//! Help, random inputs and pictures for battlefield.

use crate::{Battle, BRICK, COMMANDS, LEGEND, STEEL};
use gridkit::local::{Random, Screen, Tools};
use gridkit::{Direction, Output};

pub const TOOLS: Tools<(Battle, Vec<u8>)> = Tools {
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

fn trace((battle, commands): &(Battle, Vec<u8>), screen: &mut Screen) {
    const ACCENTS: &[u8] = b"^v<>oX";
    let mut battle = battle.clone();
    screen.frame("start", battle.clone().into_picture().text(), ACCENTS);
    for (index, &command) in commands.iter().enumerate() {
        let before = battle.clone();
        let hit = battle.obey(command);
        let mut picture = battle.clone().into_picture();
        let event = if let Some(hit) = hit {
            let mut shell = picture.step(battle.tank, battle.facing);
            while shell != hit {
                picture.set(shell, b'o');
                shell = picture.step(shell, battle.facing);
            }
            let mut strike = |event| (picture.set(hit, b'X'), event).1;
            match before.map[hit] {
                BRICK => strike("the shell (o) breaks a brick (X)"),
                STEEL => strike("the shell (o) stops at steel (X)"),
                _ => "the shell (o) leaves the map",
            }
        } else if battle.tank == before.tank {
            "the tank faces that way, but is blocked"
        } else {
            "the tank moves"
        };
        let caption = format!("{}/{} {}: {event}", index + 1, commands.len(), command as char);
        screen.frame(&caption, picture.text(), ACCENTS);
        if !screen.is_open() {
            break;
        }
    }
}
