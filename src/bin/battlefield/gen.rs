//! Random inputs for battlefield.

use gridkit::{local::Random, Direction, Output};

pub fn generate(random: &mut Random, output: &mut Output) {
    // The judge names no limit on the cases. Its own data has 98.
    let (cases, commands) = random.side().map_or((98, 100), |side| (1, 100.max(side * side / 2)));
    let cases = random.list(1..=cases, |random| generate_case(random, commands));
    writeln!(output, "{}", cases.len());
    output.text(cases.concat());
}

fn generate_case(random: &mut Random, most_commands: usize) -> Vec<u8> {
    let mut weights = [0; 4].map(|_| random.pick(&[0, 1, 4, 8]));
    weights[0] = random.pick(&[8, 1, 40, 1000]);
    let mut map = random.grid(2..=20, 2..=20, |random| random.weighted(b".*#-", &weights));
    let tank = random.point(&map);
    map[tank] = random.pick(&Direction::ALL).arrow();
    let weights = [1, 1, 1, 1, random.pick(&[1, 4, 12])];
    let commands = random.list(1..=most_commands, |random| random.weighted(b"UDLRS", &weights));

    let mut case = Output::default();
    writeln!(case, "{} {}", map.height(), map.width());
    case.text(map.text()).number(commands.len()).text("\n").text(commands).text("\n");
    case.into_bytes()
}
