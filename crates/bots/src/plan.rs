//! How many plays a hand needs.

use doudizhu::{Cards, Rank};

/// A 1 in the four bits of every rank, as [`Cards::bits`] lays them out.
const ONES: u64 = 0x0111_1111_1111_1111;
const CHAINABLE: u64 = 0x1111_1111_1111;

/// A 1 for each rank of which `bits` holds at least `count`.
#[inline]
pub(crate) fn at_least(bits: u64, count: u64) -> u64 {
    ((bits + ONES * (8 - count)) >> 3) & ONES
}

/// The fewest plays that empty `hand`, if bombs carry no kickers and any single or pair can be one.
pub(crate) fn turns(hand: Cards) -> u32 {
    let rocket = hand.contains(Cards::JOKERS);
    let rest = if rocket { hand - Cards::JOKERS } else { hand };
    u32::from(rocket) + with_chains(rest.bits(), 0, 0)
}

/// Takes chains in order of their lowest card, from bit `from` up, so that each set is tried once.
fn with_chains(bits: u64, from: u32, chained_trios: u32) -> u32 {
    let [ranks, trios, bombs] = [1, 3, 4].map(|count| at_least(bits, count).count_ones());
    let mut fewest = trios + (ranks - trios).saturating_sub(trios - bombs + chained_trios);
    for (width, shortest) in [(1, 5), (2, 3), (3, 2)] {
        let wide = at_least(bits, width) & CHAINABLE;
        let mut starts = (0..shortest).fold(u64::MAX << from, |all, step| all & wide >> (4 * step));
        while starts != 0 && fewest > 1 {
            let low = starts.trailing_zeros();
            starts &= starts - 1;
            for length in shortest..=Rank::TWO.index() as u32 {
                let run = (ONES & ((1 << (4 * length)) - 1)) << low;
                if wide & run != run {
                    break;
                }
                let trios = chained_trios + if width == 3 { length } else { 0 };
                fewest = fewest.min(1 + with_chains(bits - run * width, low, trios));
            }
        }
    }
    fewest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chains_and_kickers_save_turns() {
        for (hand, expected) in [
            ("", 0),
            ("357", 3),
            ("3555", 1),
            ("35555BR", 3),
            ("3456778", 2),
            ("3455667789", 2),
            ("3344559", 2),
            ("3777888K", 1),
            ("JQKA2", 5),
        ] {
            assert_eq!(turns(hand.parse().unwrap()), expected, "{hand}");
        }
    }
}
