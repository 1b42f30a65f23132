//! Long rows of bits in `u64` words, the lowest bit first.

use super::lanes;

/// Room for `count` bits and a word more, so that 64 can be read or added from any of them.
pub fn zeros(count: usize) -> Vec<u64> {
    vec![0; count / 64 + 2]
}

/// The 64 bits that start `shift` bits into `low`.
#[inline]
pub fn window(low: u64, high: u64, shift: usize) -> u64 {
    low >> shift | high << 1 << (63 - shift)
}

/// The 64 bits from `start` on.
#[inline]
pub fn read(words: &[u64], start: usize) -> u64 {
    window(words[start / 64], words[start / 64 + 1], start % 64)
}

/// Sets `bits` from `start` on.
#[inline]
pub fn add(words: &mut [u64], start: usize, bits: u64) {
    words[start / 64] |= bits << (start % 64);
    words[start / 64 + 1] |= bits >> 1 >> (63 - start % 64);
}

/// Sets a bit from `start` on for each of `cells` that is among `symbols`.
#[inline(always)]
pub fn mark(words: &mut [u64], start: usize, cells: &[u8], symbols: &[u8]) {
    for (index, chunk) in cells.chunks(64).enumerate() {
        add(words, start + 64 * index, lanes::pack(chunk, symbols));
    }
}

/// Flips a square over its diagonal, by swapping ever smaller corners.
pub fn transpose(square: &mut [u64; 64]) {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << side) + 1);
        for rows in square.chunks_exact_mut(2 * side) {
            let (upper, lower) = rows.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differ = (*upper >> side ^ *lower) & low_halves;
                (*upper, *lower) = (*upper ^ differ << side, *lower ^ differ);
            }
        }
    }
}
