//! Arithmetic on all the ranks of a hand at once, in the packed word of [`doudizhu_rules::Cards`].
//! A set of ranks has a 1 in each member's four bits.

const ONES: u64 = 0x0111_1111_1111_1111;
/// From 3 to A.
const CHAINABLE: u64 = 0x1111_1111_1111;

#[inline]
pub(super) fn with_at_least(hand: u64, count: u64) -> u64 {
    ((hand | ONES << 3) - ONES * count) >> 3 & ONES
}

/// The ranks from which the hand has `width` cards of each of `length` in a row.
#[inline]
pub(super) fn chain_starts(hand: u64, width: u64, length: u32) -> u64 {
    let ranks = with_at_least(hand, width) & CHAINABLE;
    (1..length).fold(ranks, |starts, step| starts & ranks >> (4 * step))
}

/// The ranks that some chain of the hand joins to the next one up.
#[inline]
pub(super) fn chained(hand: u64) -> u64 {
    let joins = |width, length: u32| {
        let starts = chain_starts(hand, width, length);
        (0..length - 1).fold(0, |joins, step| joins | starts << (4 * step))
    };
    joins(1, 5) | joins(2, 3) | joins(3, 2)
}

/// How many ranks are in a set.
#[inline]
pub(super) fn size(ranks: u64) -> i32 {
    (ranks.wrapping_mul(0x1111_1111_1111_1111) >> 60) as i32
}

/// The ranks of the longest chain of that width from the one rank in `low`.
#[inline]
pub(super) fn run_from(hand: u64, width: u64, low: u64) -> u64 {
    let ranks = with_at_least(hand, width) & CHAINABLE;
    // The carry runs up through the filled ranks, and clears them.
    ranks & !(ranks * 0xf + low)
}
