//! Three cards, and how strong they are.

use std::cmp::Reverse;

use rules::{Card, Face, Pile, Seed};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::CardsError;

const ACE: u8 = 14;

/// Weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Category {
    /// 单张
    HighCard,
    /// 对子
    Pair,
    /// 顺子
    Straight,
    /// 金花
    Flush,
    /// 顺金
    StraightFlush,
    /// 豹子
    Triple,
}

impl Category {
    pub const ALL: [Category; 6] = {
        use Category::*;
        [HighCard, Pair, Straight, Flush, StraightFlush, Triple]
    };
}

/// A hand's place in the order of all hands. Rule `235` is no part of it: see
/// [`crate::Rules::verdict`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(Category, [u8; 3]);

/// One player's cards: three different ones, and no joker.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[Card; 3]", into = "[Card; 3]")]
pub struct Three([Card; 3]);

/// From 2 for a two to 14 for an ace.
fn height(card: Card) -> u8 {
    match card.face() {
        Face::Two => 2,
        face => face as u8 + 3,
    }
}

/// The 52 cards.
pub(crate) fn deck() -> impl Iterator<Item = Card> + Clone {
    (Card::deck().into_iter()).filter(|card| card.suit().is_some())
}

impl Three {
    /// Takes the cards in any order.
    pub fn new(cards: [Card; 3]) -> Result<Three, CardsError> {
        let cards = cards.map(Card::in_first_deck);
        if cards.iter().any(|card| card.suit().is_none()) {
            return Err(CardsError::Joker);
        }
        match (0..3).find(|&place| cards[place] == cards[(place + 1) % 3]) {
            Some(place) => Err(CardsError::Twice(cards[place])),
            None => Ok(Three::arranged(cards)),
        }
    }

    fn arranged(mut cards: [Card; 3]) -> Three {
        cards.sort_unstable_by_key(|&card| Reverse((height(card), card)));
        let [high, middle, low] = cards.map(height);
        if (high != middle && middle == low) || [high, middle, low] == [ACE, 3, 2] {
            cards.rotate_left(1);
        }
        Three(cards)
    }

    /// All 22,100.
    pub fn all() -> Vec<Three> {
        let (deck, mut all): (Vec<_>, _) = (deck().collect(), Vec::new());
        for (first, &a) in deck.iter().enumerate() {
            for (second, &b) in deck[..first].iter().enumerate() {
                all.extend(deck[..second].iter().map(|&c| Three::arranged([a, b, c])));
            }
        }
        all
    }

    /// The top of the deck that `seed` shuffles, three cards at a time. Peers recompute this, so
    /// a test pins it.
    pub(crate) fn dealt(seed: Seed, hands: usize) -> Vec<Three> {
        let mut deck: Vec<_> = deck().collect();
        seed.dice().shuffle(&mut deck);
        Three::from_top(&deck, hands)
    }

    /// `deck` must hold no joker, and no card twice.
    pub(crate) fn from_top(deck: &[Card], hands: usize) -> Vec<Three> {
        let packets = deck.as_chunks().0.iter().take(hands);
        packets.copied().map(Three::arranged).collect()
    }

    /// In the order in which they count: a pair before its kicker, else from the highest down.
    /// The ace of A-2-3 is its lowest card.
    pub fn cards(self) -> [Card; 3] {
        self.0
    }

    pub fn pile(self) -> Pile {
        self.0.into_iter().collect()
    }

    pub fn category(self) -> Category {
        let [first, second, third] = self.0.map(height);
        let in_a_row = first == second + 1 && (second == third + 1 || third == ACE && second == 2);
        let one_suit = self.0.iter().all(|card| card.suit() == self.0[0].suit());
        match (in_a_row, one_suit) {
            _ if first == third => Category::Triple,
            _ if first == second => Category::Pair,
            (true, true) => Category::StraightFlush,
            (false, true) => Category::Flush,
            (true, false) => Category::Straight,
            (false, false) => Category::HighCard,
        }
    }

    pub fn strength(self) -> Strength {
        Strength(self.category(), self.0.map(height))
    }

    /// A 2-3-5 that is not all of one suit: the lowest hand, and the one that rule `235` is about.
    pub(crate) fn is_two_three_five(self) -> bool {
        self.strength() == Strength(Category::HighCard, [5, 3, 2])
    }
}

impl TryFrom<[Card; 3]> for Three {
    type Error = CardsError;

    fn try_from(cards: [Card; 3]) -> Result<Three, CardsError> {
        Three::new(cards)
    }
}

impl From<Three> for [Card; 3] {
    fn from(three: Three) -> [Card; 3] {
        three.0
    }
}
