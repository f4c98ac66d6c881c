//! Hands as people write them.

use std::fmt;
use std::str::FromStr;

use rules::{Card, Face, Miswritten, WrittenCard, read_cards};

use crate::Three;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CardsError {
    #[error("{0:?} is no rank or suit; a card is one of 23456789TJQKA and one of shdc")]
    Unknown(char),
    #[error("each card needs a rank and a suit, as in As2h3c")]
    Half,
    #[error("a hand has three cards, not {0}")]
    NotThree(usize),
    #[error("a deck holds only one {0}")]
    Twice(Card),
    #[error("the jokers are not in the deck")]
    Joker,
}

/// Takes all that [`read_cards`] does, in any order.
impl FromStr for Three {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Three, CardsError> {
        let written = read_cards(text).map_err(|fault| match fault {
            Miswritten::Unknown(letter) => CardsError::Unknown(letter),
            Miswritten::LoneSuit => CardsError::Half,
        })?;
        let card = |written: WrittenCard| match written.face {
            Face::SmallJoker | Face::BigJoker => Err(CardsError::Joker),
            _ => written.suited().ok_or(CardsError::Half),
        };
        let cards: Vec<_> = written.into_iter().map(card).collect::<Result<_, _>>()?;
        let count = cards.len();
        Three::new(cards.try_into().map_err(|_| CardsError::NotThree(count))?)
    }
}

/// `KsKd5c`, in the order of [`Three::cards`].
impl fmt::Display for Three {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().iter().try_for_each(|card| card.fmt(f))
    }
}

impl fmt::Debug for Three {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
