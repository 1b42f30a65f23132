//! A module's statics and constants, as short statements that put them in memory.

use crate::export::cpp::text::escape;

/// Compilers need not take a string literal of any length.
const LITERAL_BYTES: usize = 960;
/// A shorter run costs less than the statement that would repeat it.
const SHORTEST_RUN: usize = 48;
const LONGEST_PERIOD: usize = 256;
/// How far each period is followed before the best one is chosen.
const LOOKAHEAD: usize = 4 * LONGEST_PERIOD;

/// Statements that put `bytes` at `address`, in memory that is all zeros.
pub fn statements(address: usize, bytes: &[u8]) -> String {
    let (mut text, mut done, mut at) = (String::new(), 0, 0);
    while at < bytes.len() {
        let repeats = |period: usize| (at..bytes.len()).take_while(move |&next| bytes[next] == bytes[next - period]);
        let periods = (1..=at.min(LONGEST_PERIOD)).rev();
        let best = periods.max_by_key(|&period| repeats(period).take(LOOKAHEAD).count());
        let Some((period, length)) =
            best.map(|period| (period, repeats(period).count())).filter(|run| run.1 >= SHORTEST_RUN)
        else {
            at += 1;
            continue;
        };
        text += &literals(address + done, &bytes[done..at]);
        if bytes[at - period..at].iter().any(|&byte| byte != 0) {
            text += &format!("Echo({},{period},{length});\n", address + at);
        }
        at += length;
        done = at;
    }
    text + &literals(address + done, &bytes[done..])
}

fn literals(address: usize, bytes: &[u8]) -> String {
    let mut text = String::new();
    for (address, piece) in (address..).step_by(LITERAL_BYTES).zip(bytes.chunks(LITERAL_BYTES)) {
        let Some(last) = piece.iter().rposition(|&byte| byte != 0) else { continue };
        let plain = format!("Text({address},\"{}\",{});\n", escape(&piece[..=last]), last + 1);
        let packed = format!("Bits({address},\"{}\");\n", escape(&six_bits_each(&piece[..=last])));
        text += if plain.len() <= packed.len() { &plain } else { &packed };
    }
    text
}

/// Six bits a character from `0` up, the lowest first.
fn six_bits_each(bytes: &[u8]) -> Vec<u8> {
    let characters = |three: &[u8]| {
        let bits = three.iter().rev().fold(0u32, |bits, &byte| bits << 8 | u32::from(byte));
        (0..=three.len()).map(move |index| b'0' + (bits >> (6 * index) & 63) as u8)
    };
    bytes.chunks(3).flat_map(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::statements;

    #[test]
    fn a_repeated_value_takes_a_few_bytes() {
        assert_eq!(statements(8, &b"abcd".repeat(100_000)), "Text(8,\"abcd\",4);\nEcho(12,4,399996);\n");
        assert_eq!(statements(8, &[&[0; 100_000][..], b"abcdefghi"].concat()), "Text(100008,\"abcdefghi\",9);\n");
    }
}
