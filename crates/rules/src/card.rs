use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::NoSuch;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Diamonds,
    Clubs,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Diamonds, Suit::Clubs, Suit::Hearts, Suit::Spades];
}

/// What is printed on a card. It has no order: each game ranks the faces in its own way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
    Two,
    SmallJoker,
    BigJoker,
}

impl Face {
    /// In the order of a fresh deck.
    pub const ALL: [Face; 15] = {
        use Face::*;
        [
            Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace, Two,
            SmallJoker, BigJoker,
        ]
    };

    pub fn letter(self) -> char {
        b"3456789TJQKA2BR"[self as usize].into()
    }
}

/// One of the 54 cards, from a first or a second deck. Cards sort as in a fresh deck: threes first,
/// the big joker last, and each before its twin from the second deck.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Card(pub(crate) u8);

impl Card {
    /// In one deck.
    pub const COUNT: usize = 54;
    const SUITED: u8 = 52;

    pub fn deck() -> [Card; Card::COUNT] {
        std::array::from_fn(|index| Card(index as u8))
    }

    /// The card of the first deck that looks the same.
    pub fn in_first_deck(self) -> Card {
        Card(self.0.checked_sub(Card::COUNT as u8).unwrap_or(self.0))
    }

    pub fn face(self) -> Face {
        let Card(place) = self.in_first_deck();
        let index = match place.checked_sub(Self::SUITED) {
            Some(joker) => Self::SUITED / 4 + joker,
            None => place / 4,
        };
        Face::ALL[usize::from(index)]
    }

    /// Jokers have none.
    pub fn suit(self) -> Option<Suit> {
        let Card(place) = self.in_first_deck();
        (place < Self::SUITED).then(|| Suit::ALL[usize::from(place % 4)])
    }
}

impl Ord for Card {
    fn cmp(&self, other: &Card) -> Ordering {
        (self.in_first_deck().0, self.0).cmp(&(other.in_first_deck().0, other.0))
    }
}

impl PartialOrd for Card {
    fn partial_cmp(&self, other: &Card) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl TryFrom<u8> for Card {
    type Error = NoSuch;

    fn try_from(index: u8) -> Result<Card, NoSuch> {
        let is_real = usize::from(index) < 2 * Card::COUNT;
        is_real.then_some(Card(index)).ok_or(NoSuch("card"))
    }
}

impl From<Card> for u8 {
    fn from(card: Card) -> u8 {
        card.0
    }
}

/// `Ts` is the ten of spades; `B` and `R` are the jokers.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.face().letter())?;
        match self.suit() {
            Some(suit) => write!(f, "{}", ['d', 'c', 'h', 's'][suit as usize]),
            None => Ok(()),
        }
    }
}

/// `Ts'` is from the second deck.
impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if *self == self.in_first_deck() {
            ""
        } else {
            "'"
        };
        write!(f, "{self}{mark}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deck_runs_from_the_threes_to_the_jokers() {
        let deck = Card::deck();
        assert_eq!(format!("{:?}", &deck[..5]), "[3d, 3c, 3h, 3s, 4d]");
        assert_eq!(format!("{:?}", &deck[51..]), "[2s, B, R]");
        let twin = Card::try_from(54).unwrap();
        assert_eq!(
            (format!("{twin:?}"), twin.in_first_deck()),
            ("3d'".into(), deck[0])
        );
        assert!(deck[0] < twin && twin < deck[1]);
        assert!(Card::try_from(108).is_err());
    }
}
