//! The order in which cards lie, in a hand and in a play.

use std::cmp::Reverse;

use doudizhu_rules::{Cards, Laid, PlayRules, Rank};
use rules::{Card, Pile};
use serde::{Deserialize, Serialize};

/// How the player likes the hand laid out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    #[default]
    Rank,
    Groups,
}

#[derive(Clone, Copy)]
pub struct ShownCard {
    pub card: Card,
    pub wild: bool,
    /// What a wild card counts as, if not as itself.
    pub stands_for: Option<Rank>,
}

impl ShownCard {
    /// A wild card shows the rank that it stands for, in its own suit.
    pub fn face(self) -> Card {
        let is_it =
            |it: &Card| Some(Rank::of(*it)) == self.stands_for && it.suit() == self.card.suit();
        Card::deck()
            .into_iter()
            .find(is_it)
            .unwrap_or(self.card.in_first_deck())
    }
}

impl From<Card> for ShownCard {
    fn from(card: Card) -> ShownCard {
        ShownCard {
            card,
            wild: false,
            stands_for: None,
        }
    }
}

/// Wild cards, then high to low; by groups, the largest groups first and the rocket before them.
pub fn held(hand: Pile, sort: Sort, rules: PlayRules) -> Vec<ShownCard> {
    let counts = Cards::from(hand);
    let shown = |card| ShownCard {
        wild: Some(Rank::of(card)) == rules.wild,
        ..card.into()
    };
    let mut cards: Vec<_> = hand.iter().rev().map(shown).collect();
    cards.sort_by_key(|shown| match Rank::of(shown.card) {
        _ if shown.wild => Reverse(10),
        _ if sort == Sort::Rank => Reverse(0),
        rank if rank.is_joker() && counts.contains(rules.variant.rocket().cards()) => Reverse(9),
        rank => Reverse(counts.count(rank)),
    });
    cards
}

/// A hand in as few rows as hold it, of about one length and at most `longest`. A rank stays in one
/// row where it can.
pub fn in_rows(mut cards: &[ShownCard], longest: usize) -> Vec<&[ShownCard]> {
    let mut rows = Vec::new();
    for left in (1..=cards.len().div_ceil(longest)).rev() {
        let ends = cards.len().saturating_sub((left - 1) * longest)..=cards.len().min(longest);
        let rank = |place: usize| cards.get(place).map(|it| Rank::of(it.card));
        let awkward = |&end: &usize| {
            (
                rank(end - 1) == rank(end),
                (end * left).abs_diff(cards.len()),
            )
        };
        let (row, rest) = cards.split_at(
            ends.filter(|&end| end > 0)
                .min_by_key(awkward)
                .unwrap_or(cards.len()),
        );
        rows.push(row);
        cards = rest;
    }
    rows
}

/// The body, then the kickers, with each wild card where it counts.
pub fn played(laid: Laid, wild: Option<Rank>) -> Vec<ShownCard> {
    let mut cards = laid.as_read();
    cards.sort_by_key(|&(card, rank)| (laid.play.body().count(rank) == 0, Reverse((rank, card))));
    let shown = |(card, rank)| ShownCard {
        card,
        wild: Some(Rank::of(card)) == wild,
        stands_for: Some(rank).filter(|&rank| rank != Rank::of(card)),
    };
    cards.into_iter().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wild_card_shows_the_rank_that_it_stands_for() {
        let card = Card::deck()[28];
        let stands_for = "A".parse().ok();
        let face = ShownCard {
            card,
            wild: true,
            stands_for,
        }
        .face();
        assert_eq!((face.face().letter(), face.suit()), ('A', card.suit()));
        assert_eq!(ShownCard::from(card).face(), card);
    }

    #[test]
    fn rows_are_of_about_one_length_and_keep_a_rank_together() {
        let rows = |cards, longest| {
            let variant = doudizhu_rules::Variant::Four;
            let hand = variant
                .read(cards)
                .unwrap()
                .pick_from(variant.deck())
                .unwrap();
            let cards = held(hand, Sort::Rank, PlayRules::CLASSIC);
            Vec::from_iter(in_rows(&cards, longest).iter().map(|row| row.len()))
        };
        assert_eq!(rows("", 5), [0; 0]);
        assert_eq!(rows("34567", 5), [5]);
        assert_eq!(rows("345678", 5), [3, 3]);
        assert_eq!(rows("3555589", 6), [2, 5]);
        assert_eq!(rows("33333333", 4), [4, 4]);
    }

    #[test]
    fn cards_lie_by_rank_or_by_group_and_wild_cards_first() {
        let cards: Cards = "33335999KKBR".parse().unwrap();
        let order = |sort, wild: &str| -> String {
            let cards = held(
                cards.pick_from(Pile::DECK).unwrap(),
                sort,
                PlayRules {
                    wild: wild.parse().ok(),
                    ..PlayRules::CLASSIC
                },
            );
            cards.iter().map(|it| it.card.face().letter()).collect()
        };
        assert_eq!(order(Sort::Rank, ""), "RBKK99953333");
        assert_eq!(order(Sort::Groups, ""), "RB3333999KK5");
        assert_eq!(order(Sort::Rank, "5"), "5RBKK9993333");
    }
}
