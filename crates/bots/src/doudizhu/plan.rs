//! How to empty a hand in the fewest plays.

use doudizhu_rules::{Cards, Kind, Rank};

use super::public_state::variant;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Chain {
    pub(crate) low: Rank,
    pub(crate) length: u8,
    pub(crate) width: u8,
}

/// A hand split into chains and loose groups. Bombs carry no kickers, and any single or pair that the variant allows can be one.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Plan {
    /// What is in no chain.
    pub(crate) loose: Cards,
    /// No chain is shorter than five cards, so twenty make at most four. A longer hand gets no more.
    chains: [Option<Chain>; 4],
    chain_count: u8,
    /// The kickers that the trios can carry.
    pub(crate) carriers: u8,
    pub(crate) turns: u8,
    /// Settles ties between plans.
    low_singles: u8,
}

impl Plan {
    pub(crate) fn of<const N: usize>(hand: Cards) -> Plan {
        // Two decks give too many chains to try through the bombs, and a player keeps those whole.
        let kept = hand.ranks_with(4).filter(|_| N == 4);
        let bombs = kept.fold(Cards::NONE, |all, rank| {
            all + Cards::of(rank, hand.count(rank))
        });
        let unchained = Plan {
            loose: hand - bombs,
            ..Plan::default()
        };
        let mut best = unchained.counted::<N>();
        unchained.try_chains::<N>(Rank::THREE, &mut best);
        best.loose = best.loose + bombs;
        best.turns += bombs.ranks_with(1).len() as u8;
        best
    }

    #[inline]
    pub(crate) fn chains(&self) -> impl Iterator<Item = Chain> {
        self.chains.into_iter().map_while(|chain| chain)
    }

    /// Takes chains in order of their lowest card, so that it seldom meets a set twice.
    fn try_chains<const N: usize>(&self, from: Rank, best: &mut Plan) {
        if usize::from(self.chain_count) == self.chains.len() {
            return;
        }
        for (width, shortest) in [(1, 5), (2, 3), (3, 2)] {
            let wide = self.loose.ranks_with(width);
            let mut length = shortest;
            let mut starts = wide.chain_starts(length).at_or_above(from);
            while !starts.is_empty() {
                for low in starts {
                    let mut next = *self;
                    next.loose = self.loose - Cards::chain(low, length, width);
                    next.chains[usize::from(self.chain_count)] = Some(Chain { low, length, width });
                    next.chain_count += 1;
                    next.carriers += if width == 3 { length } else { 0 };
                    let counted = next.counted::<N>();
                    if (counted.turns, counted.low_singles) < (best.turns, best.low_singles) {
                        *best = counted;
                    }
                    next.try_chains::<N>(low, best);
                }
                length += 1;
                starts = starts & wide.chain_starts(length);
            }
        }
    }

    /// With the loose groups played as they are.
    #[inline]
    fn counted<const N: usize>(mut self) -> Plan {
        let rocket = u8::from(self.loose.contains(variant::<N>().rocket().cards()));
        let [ranks, big, bombs] = [1, 3, 4].map(|count| self.loose.ranks_with(count).len() as u8);
        self.carriers += big - bombs;
        let small = ranks - big - 2 * rocket;
        let riders = match variant::<N>().has(Kind::TrioWithSingle) {
            true => small,
            false => small - self.loose.ranks_with_just(1).len() as u8,
        };
        self.turns = self.chain_count + rocket + big + small - riders.min(self.carriers);
        self.low_singles = self.loose.ranks_with_just(1).below(Rank::ACE).len() as u8;
        self
    }
}

/// Remembers recent plans: one hand's moves leave much the same cards, turn after turn.
pub(crate) struct Plans(Vec<(Cards, Plan)>);

impl Plans {
    const BITS: u32 = 10;

    pub(crate) fn new() -> Plans {
        Plans(vec![Default::default(); 1 << Self::BITS])
    }

    #[inline]
    pub(crate) fn of<const N: usize>(&mut self, hand: Cards) -> &Plan {
        let hash = hand.bits().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &mut self.0[(hash >> (64 - Self::BITS)) as usize];
        if slot.0 != hand {
            *slot = (hand, Plan::of::<N>(hand));
        }
        &slot.1
    }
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
            assert_eq!(
                Plan::of::<3>(hand.parse().unwrap()).turns,
                expected,
                "{hand}"
            );
        }
    }
}
