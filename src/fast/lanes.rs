//! Eight ASCII cells at a time, in the byte lanes of a `u64`.

const ONES: u64 = 0x0101_0101_0101_0101;
const HIGH: u64 = 0x80 * ONES;

#[inline]
fn load(bytes: &[u8]) -> u64 {
    let mut lanes = [0; 8];
    lanes.copy_from_slice(bytes);
    u64::from_le_bytes(lanes)
}

/// The high bit of each lane that holds none of `symbols`.
#[inline]
fn strangers(lanes: u64, symbols: &[u8]) -> u64 {
    // Adding 0x7f carries into the high bit of every lane that is not zero. Only a byte that
    // is not ASCII carries further, and no caller looks beyond one.
    let differs = |symbol: u8| (lanes ^ (u64::from(symbol) * ONES)).wrapping_add(!HIGH);
    (symbols.iter().fold(HIGH, |all, &symbol| all & differs(symbol)) | lanes) & HIGH
}

/// Quicker than `contains` on a handful of symbols, and far smaller in a C++ export.
#[inline]
pub fn is_among(byte: u8, symbols: &[u8]) -> bool {
    symbols.iter().fold(false, |found, &symbol| found | (symbol == byte))
}

/// Whether all whole eights of `bytes` are among `symbols`. With no way out of the loop, it becomes vector code.
#[inline(always)]
fn are_among(bytes: &[u8], symbols: &[u8]) -> bool {
    bytes.chunks_exact(8).fold(0, |all, chunk| all | strangers(load(chunk), symbols)) == 0
}

/// How many leading `bytes` are among `symbols`.
#[inline(always)]
pub fn leading(bytes: &[u8], symbols: &[u8]) -> usize {
    let mut count = 64 * bytes.chunks_exact(64).take_while(|block| are_among(block, symbols)).count();
    for chunk in bytes[count..].chunks_exact(8) {
        let others = strangers(load(chunk), symbols);
        if others != 0 {
            return count + others.trailing_zeros() as usize / 8;
        }
        count += 8;
    }
    count + bytes[count..].iter().take_while(|&&byte| is_among(byte, symbols)).count()
}

/// The leading lines of `bytes` that are `width` of `symbols` and an LF, and how many: up to `most`.
#[inline(always)]
pub fn plain_lines<'a>(bytes: &'a [u8], symbols: &[u8], width: usize, most: usize) -> (&'a [u8], usize) {
    let bytes = &bytes[..bytes.len().min(most.saturating_mul(width + 1).saturating_add(7))];
    let count = if width < 64 { short_lines(bytes, symbols, width) } else { long_lines(bytes, symbols, width) };
    let count = count.min(most);
    (&bytes[..count * (width + 1)], count)
}

#[inline(always)]
fn long_lines(bytes: &[u8], symbols: &[u8], width: usize) -> usize {
    let is_plain = |row: &[u8]| are_among(row, symbols) && are_among(&row[width - 8..], symbols);
    bytes.chunks_exact(width + 1).take_while(|line| line[width] == b'\n' && is_plain(&line[..width])).count()
}

/// Goes over the lines without a stop, and checks that each stranger is the LF that was due.
#[inline(never)]
fn short_lines(bytes: &[u8], symbols: &[u8], width: usize) -> usize {
    let (mut due, mut count) = (width, 0);
    for chunk in bytes.chunks_exact(8) {
        let mut others = strangers(load(chunk), symbols);
        while others != 0 {
            if others.trailing_zeros() as usize / 8 != due || chunk[due] != b'\n' {
                return count;
            }
            due += width + 1;
            count += 1;
            others &= others - 1;
        }
        due = due.wrapping_sub(8);
    }
    count
}

/// A bit for each of 1 to 64 `bytes`, set where it is among `symbols`.
#[inline(always)]
pub fn pack(bytes: &[u8], symbols: &[u8]) -> u64 {
    // The product gathers the eight high bits in the top lane.
    let gather = |lanes| (strangers(lanes, symbols) ^ HIGH).wrapping_mul(0x2_0408_1020_4081) >> 56;
    let eights = |bytes: &[u8]| bytes.chunks_exact(8).rfold(0, |bits, chunk| bits << 8 | gather(load(chunk)));
    match bytes.len() {
        64 => eights(&bytes[..64]),
        length @ 8.. => eights(bytes) | gather(load(&bytes[length - 8..])) << (length - 8),
        _ => gather(bytes.iter().rfold(0, |lanes, &byte| lanes << 8 | u64::from(byte))),
    }
}

/// A symbol for each of eight `bits`.
pub fn unpack(bits: u8, [off, on]: [u8; 2]) -> [u8; 8] {
    let own_bit = (u64::from(bits) * ONES) & 0x8040_2010_0804_0201;
    let set = (own_bit + !HIGH) >> 7 & ONES;
    ((set * u64::from(off ^ on)) ^ (u64::from(off) * ONES)).to_le_bytes()
}
