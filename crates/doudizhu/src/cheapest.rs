//! The legal plays by how little each breaks, with no regard for the table. A beginner plays so.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::{Cards, Kind, Play, PlayRules, Rank, Reading, Variant};

/// [`PlayRules::cheapest_plays`] for the classic game.
pub fn cheapest_plays(hand: Cards, over: Option<Play>) -> Vec<Play> {
    let plays = PlayRules::CLASSIC.cheapest_plays(hand, over.map(Reading::from));
    plays.into_iter().map(Reading::play).collect()
}

impl PlayRules {
    /// One play for each legal body, with its cheapest kickers and the fewest wild cards.
    ///
    /// Cheapest first: plays that break nothing, those that split a pair or a trio, those that spend
    /// wild cards, then bombs, and last those that break up a chain or a bomb. A play that empties
    /// the hand comes first of all.
    pub fn cheapest_plays(self, hand: Cards, over: Option<Reading>) -> Vec<Reading> {
        let naturals = hand - self.wilds(hand);
        let mut found = self.thrifty_plays(hand, over);
        found.sort_by_cached_key(|&reading| {
            let play = reading.play;
            (
                reading.held() != hand,
                harm(self.variant, naturals, reading),
                (
                    play.kind() == Kind::Rocket,
                    reading.grade(),
                    reading.wilds.len(),
                    if play.kind() == Kind::Bomb {
                        play.width()
                    } else {
                        0
                    },
                ),
                play.low(),
                Reverse(play.cards().len()),
                !reading.is_plain(),
                play.cards() - play.body(),
            )
        });
        let mut offered = HashSet::new();
        found.retain(|reading| offered.insert((reading.play.kind(), reading.play.body())));
        found
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Harm {
    None,
    SplitsGroups(usize),
    SpendsWilds,
    SpendsBomb,
    BreaksChain,
    BreaksBomb,
}

/// `hand` is without its wild cards.
fn harm(variant: Variant, hand: Cards, reading: Reading) -> Harm {
    let left = hand - reading.naturals;
    if reading.play.kind().is_explosive() {
        let is_part = reading.wilds.is_empty() && left.count(reading.play.low()) > 0;
        return if is_part {
            Harm::BreaksBomb
        } else {
            Harm::SpendsBomb
        };
    }
    let shrinks_bomb = !(hand.ranks_with(4) & hand.ranks_unlike(left)).is_empty();
    if shrinks_bomb || variant.bombs(left) < variant.bombs(hand) || reading.wilds.len() == 4 {
        return Harm::BreaksBomb;
    }
    if breaks_chain(hand, left) {
        return Harm::BreaksChain;
    }
    if !reading.wilds.is_empty() {
        return Harm::SpendsWilds;
    }
    // A spare card beside a straight is free, though it splits a pair.
    let (was_chained, chained) = (chained(hand), chained(left));
    let split = |&rank: &Rank| left.count(rank) > chained.count(rank).min(was_chained.count(rank));
    match reading.naturals.ranks_with(1).filter(split).count() {
        0 => Harm::None,
        groups => Harm::SplitsGroups(groups),
    }
}

/// Whether leaving `left` strands cards that were in a chain.
pub fn breaks_chain(hand: Cards, left: Cards) -> bool {
    let (before, after) = (chained(hand), chained(left));
    let stranded = |rank: Rank| after.count(rank) < before.count(rank).min(left.count(rank));
    before.ranks_with(1).any(stranded)
}

/// For each rank, the width of the widest chain through it.
fn chained(hand: Cards) -> Cards {
    let mut widths = [0; Rank::COUNT];
    for (width, length) in [(1, 5), (2, 3), (3, 2)] {
        for low in hand.rank_set(width).chain_starts(length) {
            widths[low.index()..][..length.into()].fill(width);
        }
    }
    let of_rank = |rank: Rank| Cards::of(rank, widths[rank.index()]);
    Rank::all().map(of_rank).fold(Cards::NONE, |a, b| a + b)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(hand: &str, over: &str) -> String {
        let plays = cheapest_plays(hand.parse().unwrap(), Play::of(over.parse().unwrap()));
        let plays: Vec<_> = plays.iter().map(Play::to_string).collect();
        plays.join(" ")
    }

    #[test]
    fn loose_cards_come_before_split_pairs_and_bombs() {
        assert_eq!(offered("5599KA", "4"), "K A 5 9");
        assert_eq!(offered("5555K", "4"), "K 5555 5");
        assert_eq!(offered("6666BRK", "2"), "6666 BR B R");
    }

    #[test]
    fn chains_are_broken_last() {
        assert_eq!(offered("45678KK2", "3"), "2 K 4 5 6 7 8");
        assert_eq!(offered("445566QQ", "33"), "QQ 44 55 66");
    }

    #[test]
    fn a_card_that_a_straight_can_spare_is_cheap() {
        assert!(offered("456678K", "3").starts_with("6 K "));
        assert!(offered("456789K", "3").starts_with("4 9 K "));
    }

    #[test]
    fn each_body_is_offered_once_with_its_cheapest_kicker() {
        assert_eq!(offered("447999KAAA", "5553"), "7999 7AAA");
    }

    #[test]
    fn going_out_comes_first_and_no_answer_is_empty() {
        assert!(offered("3KKK", "").starts_with("3KKK "));
        assert_eq!(offered("345", "2"), "");
    }
}
