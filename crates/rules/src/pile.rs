use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use crate::{Card, NoSuch};

/// A set of cards from one deck.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Pile(u64);

impl Pile {
    pub const EMPTY: Pile = Pile(0);
    pub const DECK: Pile = Pile((1 << Card::COUNT) - 1);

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

    /// In the order of a fresh deck.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Card> + Clone {
        Card::deck().into_iter().filter(move |&card| self.has(card))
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

impl TryFrom<u64> for Pile {
    type Error = NoSuch;

    fn try_from(bits: u64) -> Result<Pile, NoSuch> {
        let pile = Pile(bits);
        let real = Pile::DECK.contains(pile);
        real.then_some(pile).ok_or(NoSuch("card"))
    }
}

impl From<Pile> for u64 {
    fn from(pile: Pile) -> u64 {
        pile.0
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
        assert!(Pile::try_from(1 << 53).is_ok());
        assert!(Pile::try_from(1 << 54).is_err());
    }
}
