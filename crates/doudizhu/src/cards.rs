use std::ops::{Add, BitAnd, Sub};

use rules::Pile;

use crate::Rank;

/// A 1 in every rank's four bits.
const ONES: u64 = 0x0111_1111_1111_1111;

/// Cards without their suits: a count for each rank, four bits each, packed in one word. No
/// count is over eight.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cards(u64);

impl Cards {
    pub const NONE: Cards = Cards(0);
    pub const DECK: Cards = Cards(0x0114_4444_4444_4444);
    pub(crate) const FROM_FIVES: Cards = Cards(0x0114_4444_4444_4400);
    pub(crate) const TWO_DECKS: Cards = Cards(2 * Cards::DECK.0);
    pub(crate) const FOUR_JOKERS: Cards = Cards(2 * Cards::JOKERS.0);
    pub const JOKERS: Cards = Cards(0x0110_0000_0000_0000);

    /// `count` cards, at most eight, of one rank.
    #[inline]
    pub fn of(rank: Rank, count: u8) -> Cards {
        debug_assert!(count <= 8);
        Cards(u64::from(count) << (4 * rank.0))
    }

    /// `width` cards of each of `length` ranks, from `low` up. They must fit in two decks.
    #[inline]
    pub fn chain(low: Rank, length: u8, width: u8) -> Cards {
        let run = ONES & ((1 << (4 * length)) - 1);
        Cards((run * u64::from(width)) << (4 * low.0))
    }

    /// The packed word, with the threes in the lowest four bits.
    #[inline]
    pub fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub fn count(self, rank: Rank) -> u8 {
        (self.0 >> (4 * rank.0)) as u8 & 0xf
    }

    #[inline]
    pub fn len(self) -> usize {
        const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        let bytes = (self.0 & LOW_HALVES) + ((self.0 >> 4) & LOW_HALVES);
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn contains(self, other: Cards) -> bool {
        // A rank of which there are too few borrows from the next.
        (self.0 ^ other.0 ^ self.0.wrapping_sub(other.0)) & (ONES << 4) == 0
    }

    /// The ranks of which there are at least `count` (1 to 8), low to high.
    #[inline]
    pub fn ranks_with(self, count: u8) -> RankSet {
        self.rank_set(count)
    }

    /// The ranks of which there are exactly `count` (1 to 8).
    #[inline]
    pub fn ranks_with_just(self, count: u8) -> RankSet {
        let more = if count < 8 {
            self.rank_set(count + 1).0
        } else {
            0
        };
        RankSet(self.rank_set(count).0 & !more)
    }

    /// The ranks of which the two hold different numbers.
    #[inline]
    pub fn ranks_unlike(self, other: Cards) -> RankSet {
        let unlike = self.0 ^ other.0;
        let halves = unlike | unlike >> 2;
        RankSet((halves | halves >> 1) & ONES)
    }

    /// What is left after taking away as many of `other` as there are.
    #[inline]
    pub fn without(self, other: Cards) -> Cards {
        let common = other.ranks_with(1) & self.ranks_with(1);
        common.fold(self, |left, rank| {
            left - Cards::of(rank, other.count(rank).min(self.count(rank)))
        })
    }

    #[inline]
    pub(crate) fn rank_set(self, count: u8) -> RankSet {
        RankSet(((self.0 + ONES * u64::from(8 - count)) >> 3) & ONES)
    }

    /// Each card's rank, low to high.
    pub fn iter(self) -> impl Iterator<Item = Rank> {
        let repeated = move |rank| std::iter::repeat_n(rank, self.count(rank).into());
        self.ranks_with(1).flat_map(repeated)
    }

    /// Real cards of these ranks out of `pile`, if it has them.
    pub fn pick_from(self, pile: Pile) -> Option<Pile> {
        let (mut wanted, mut picked) = (self, Pile::EMPTY);
        for card in pile.iter() {
            if wanted.count(Rank::of(card)) > 0 {
                wanted = wanted - Cards::of(Rank::of(card), 1);
                picked = picked | card.into();
            }
        }
        wanted.is_empty().then_some(picked)
    }
}

impl From<Pile> for Cards {
    fn from(pile: Pile) -> Cards {
        pile.iter().map(Rank::of).collect()
    }
}

/// The ranks must fit in two decks.
impl FromIterator<Rank> for Cards {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Cards {
        let singles = ranks.into_iter().map(|rank| Cards::of(rank, 1));
        singles.fold(Cards::NONE, Cards::add)
    }
}

/// The two must fit in two decks.
impl Add for Cards {
    type Output = Cards;

    #[inline]
    fn add(self, other: Cards) -> Cards {
        Cards(self.0 + other.0)
    }
}

/// The first must contain the second.
impl Sub for Cards {
    type Output = Cards;

    #[inline]
    fn sub(self, other: Cards) -> Cards {
        debug_assert!(self.contains(other));
        Cards(self.0 - other.0)
    }
}

/// A set of ranks, spaced as in [`Cards`]. It iterates low to high.
#[derive(Clone, Copy)]
pub struct RankSet(u64);

impl RankSet {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        // The product's top four bits add up all the others; portable builds have no popcount.
        (self.0.wrapping_mul(0x1111_1111_1111_1111) >> 60) as usize
    }

    #[inline]
    pub fn highest(self) -> Option<Rank> {
        Some(Rank(self.0.checked_ilog2()? as u8 / 4))
    }

    #[inline]
    pub fn below(self, rank: Rank) -> RankSet {
        RankSet(self.0 & !(u64::MAX << (4 * rank.0)))
    }

    #[inline]
    pub fn at_or_above(self, rank: Rank) -> RankSet {
        RankSet(self.0 & (u64::MAX << (4 * rank.0)))
    }

    #[inline]
    pub fn above(self, rank: Rank) -> RankSet {
        RankSet(self.0 & (u64::MAX << (4 * rank.0 + 1)))
    }

    #[inline]
    pub(crate) fn without(self, cards: Cards) -> RankSet {
        RankSet(self.0 & !cards.rank_set(1).0)
    }

    /// The ranks from which `length` in a row are in the set, within 3..A.
    #[inline]
    pub fn chain_starts(self, length: u8) -> RankSet {
        let chainable = self.0 & ((1 << (4 * Rank::TWO.0)) - 1);
        RankSet((1..length).fold(chainable, |starts, step| starts & (chainable >> (4 * step))))
    }
}

impl BitAnd for RankSet {
    type Output = RankSet;

    #[inline]
    fn bitand(self, other: RankSet) -> RankSet {
        RankSet(self.0 & other.0)
    }
}

impl Iterator for RankSet {
    type Item = Rank;

    #[inline]
    fn next(&mut self) -> Option<Rank> {
        if self.is_empty() {
            return None;
        }
        let rank = Rank(self.0.trailing_zeros() as u8 / 4);
        self.0 &= self.0 - 1;
        Some(rank)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_arithmetic_agrees_with_counting() {
        let hands = [
            "",
            "3",
            "33345552BR",
            "3333444556AR",
            "3456789TJQKA2BR",
            "3333333344444445BBR",
            "344444444555552RR",
        ];
        let hands = hands.map(|hand| crate::Variant::Four.read(hand).unwrap());
        for (one, other) in hands
            .iter()
            .flat_map(|&one| hands.map(|other| (one, other)))
        {
            for rank in Rank::all() {
                let (count, taken) = (one.count(rank), other.count(rank));
                let has = |mut set: RankSet| set.any(|member| member == rank);
                assert_eq!(one.without(other).count(rank), count.saturating_sub(taken));
                assert_eq!(has(one.ranks_unlike(other)), count != taken);
                assert!((1..=8).all(|just| has(one.ranks_with_just(just)) == (count == just)));
            }
            assert_eq!(one.contains(other), other.without(one).is_empty());
            let ranks = one.ranks_with(1);
            assert_eq!(
                (ranks.len(), ranks.highest()),
                (ranks.count(), ranks.last())
            );
        }
    }
}
