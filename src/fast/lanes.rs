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
fn other_lanes(lanes: u64, symbols: &[u8]) -> u64 {
    // Adding 0x7f carries into the high bit of every lane that is not zero. Only a byte that
    // is not ASCII carries further, and no caller looks beyond one.
    let differs = |symbol: u8| (lanes ^ (u64::from(symbol) * ONES)).wrapping_add(!HIGH);
    (symbols.iter().fold(HIGH, |all, &symbol| all & differs(symbol)) | lanes) & HIGH
}

/// Whether all `bytes` are among `symbols`. The loop has no early exit, so the compiler can vectorise it.
#[cfg(feature = "local")]
#[inline(always)]
pub fn are_among(bytes: &[u8], symbols: &[u8]) -> bool {
    let Some(last) = bytes.len().checked_sub(8) else { return bytes.iter().all(|byte| symbols.contains(byte)) };
    let in_last = other_lanes(load(&bytes[last..]), symbols);
    bytes.chunks_exact(8).fold(in_last, |all, chunk| all | other_lanes(load(chunk), symbols)) == 0
}

/// A bit for each of 1 to 64 `bytes`, set where it is among `symbols`.
#[inline(always)]
pub fn pack(bytes: &[u8], symbols: &[u8]) -> u64 {
    // The product gathers the eight high bits in the top lane.
    let gather = |lanes| (other_lanes(lanes, symbols) ^ HIGH).wrapping_mul(0x2_0408_1020_4081) >> 56;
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
