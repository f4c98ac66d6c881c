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

/// One of the 54 cards. Cards sort as in a fresh deck: threes first, the big joker last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Card(pub(crate) u8);

impl Card {
    pub const COUNT: usize = 54;
    const SUITED: u8 = 52;

    pub fn deck() -> [Card; Card::COUNT] {
        std::array::from_fn(|index| Card(index as u8))
    }

    pub fn face(self) -> Face {
        let index = match self.0.checked_sub(Self::SUITED) {
            Some(joker) => Self::SUITED / 4 + joker,
            None => self.0 / 4,
        };
        Face::ALL[usize::from(index)]
    }

    /// Jokers have none.
    pub fn suit(self) -> Option<Suit> {
        (self.0 < Self::SUITED).then(|| Suit::ALL[usize::from(self.0 % 4)])
    }
}

impl TryFrom<u8> for Card {
    type Error = NoSuch;

    fn try_from(index: u8) -> Result<Card, NoSuch> {
        let card = Card::deck().get(usize::from(index)).copied();
        card.ok_or(NoSuch("card"))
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

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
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
        assert!(Card::try_from(54).is_err());
    }
}
