use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Card, NoSuch};

/// A set of cards from one deck or two.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pile(u128);

impl Pile {
    pub const EMPTY: Pile = Pile(0);
    pub const DECK: Pile = Pile((1 << Card::COUNT) - 1);
    pub const TWO_DECKS: Pile = Pile((1 << (2 * Card::COUNT)) - 1);

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, card: Card) -> bool {
        self.contains(card.into())
    }

    pub fn contains(self, other: Pile) -> bool {
        (other - self).is_empty()
    }

    pub fn overlaps(self, other: Pile) -> bool {
        !(self & other).is_empty()
    }

    /// The cards from the `first` of a fresh deck on.
    pub const fn deck_from(first: usize) -> Pile {
        Pile(Pile::DECK.0 >> first << first)
    }

    /// In the order of [`Card`].
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Card> + Clone {
        Sorted(self)
    }
}

#[derive(Clone)]
struct Sorted(Pile);

impl Sorted {
    /// A bit for each card of which either deck's is left.
    fn faces(&self) -> u64 {
        let Pile(bits) = self.0;
        ((bits & Pile::DECK.0) | (bits >> Card::COUNT)) as u64
    }

    /// Removes the first of the `twins` that is left.
    fn take(&mut self, twins: [u32; 2]) -> Option<Card> {
        let card = (twins.map(|it| Card(it as u8)).into_iter()).find(|&it| self.0.has(it))?;
        self.0 = self.0 - card.into();
        Some(card)
    }
}

impl Iterator for Sorted {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let lowest = std::num::NonZeroU64::new(self.faces())?.trailing_zeros();
        self.take([lowest, lowest + Card::COUNT as u32])
    }
}

impl DoubleEndedIterator for Sorted {
    fn next_back(&mut self) -> Option<Card> {
        let highest = self.faces().checked_ilog2()?;
        self.take([highest + Card::COUNT as u32, highest])
    }
}

impl From<Card> for Pile {
    fn from(card: Card) -> Pile {
        Pile(1 << card.0)
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Pile {
        let piles = cards.into_iter().map(Pile::from);
        piles.fold(Pile::EMPTY, Pile::bitor)
    }
}

impl BitOr for Pile {
    type Output = Pile;

    fn bitor(self, other: Pile) -> Pile {
        Pile(self.0 | other.0)
    }
}

impl BitAnd for Pile {
    type Output = Pile;

    fn bitand(self, other: Pile) -> Pile {
        Pile(self.0 & other.0)
    }
}

impl Sub for Pile {
    type Output = Pile;

    fn sub(self, other: Pile) -> Pile {
        Pile(self.0 & !other.0)
    }
}

/// JSON readers cannot hold 108 bits, so there a pile with a second deck's cards is a list.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum InText {
    OneDeck(u64),
    Listed(Vec<Card>),
}

impl Serialize for Pile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            false => self.0.serialize(serializer),
            true if Pile::DECK.contains(*self) => {
                InText::OneDeck(self.0 as u64).serialize(serializer)
            }
            true => InText::Listed(self.iter().collect()).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Pile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Pile, D::Error> {
        let (pile, all) = match deserializer.is_human_readable() {
            false => (Pile(u128::deserialize(deserializer)?), Pile::TWO_DECKS),
            true => match InText::deserialize(deserializer)? {
                InText::OneDeck(bits) => (Pile(bits.into()), Pile::DECK),
                InText::Listed(cards) => (cards.into_iter().collect(), Pile::TWO_DECKS),
            },
        };
        (all.contains(pile).then_some(pile)).ok_or_else(|| de::Error::custom(NoSuch("card")))
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pile_holds_only_real_cards() {
        assert_eq!(Pile::DECK.iter().collect::<Vec<_>>(), Card::deck());
        let read = |text: &str| {
            serde_json::from_str::<Pile>(text)
                .map(|it| format!("{it:?}"))
                .ok()
        };
        assert_eq!(read(&(1u64 << 53).to_string()).unwrap(), "[R]");
        assert_eq!(read(&(1u64 << 54).to_string()), None);
        assert_eq!(read("[107,1,54]").unwrap(), "[3d', 3c, R']");
        assert_eq!(read("[108]"), None);
    }

    #[test]
    fn two_decks_come_out_sorted_from_either_end() {
        let mut cards: Vec<_> = Pile::TWO_DECKS.iter().collect();
        assert!(cards.len() == 108 && cards.is_sorted());
        cards.reverse();
        assert!(Pile::TWO_DECKS.iter().rev().eq(cards));
    }

    #[test]
    fn only_a_second_deck_makes_a_list_in_json() {
        let written = |cards: [u8; 2]| serde_json::to_string(&Pile::from_iter(cards.map(Card)));
        assert_eq!(written([0, 2]).unwrap(), "5");
        assert_eq!(written([2, 54]).unwrap(), "[54,2]");
    }
}
