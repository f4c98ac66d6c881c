//! Cards as people write them.

use std::fmt;
use std::str::FromStr;

use rules::{Card, Miswritten, Pile, read_cards};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Cards, Rank};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CardsError {
    #[error("{0:?} is no card; cards are 3456789TJQKA2BR")]
    Unknown(char),
    #[error("a deck holds only {held} of {0}", held = Cards::DECK.count(*.0))]
    TooMany(Rank),
    #[error("a deck holds only one {0}")]
    Twice(Card),
    #[error("a suit needs its rank beside it, as in 3s or ♠3")]
    LoneSuit,
    #[error("a rank is one card of 3456789TJQKA2BR")]
    NotOne,
}

/// Takes all that [`read_cards`] does, in any order. Suits count for nothing.
impl FromStr for Cards {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Cards, CardsError> {
        let written = read_cards(text).map_err(|fault| match fault {
            Miswritten::Unknown(letter) => CardsError::Unknown(letter),
            Miswritten::LoneSuit => CardsError::LoneSuit,
        })?;
        let (mut cards, mut suited) = (Cards::NONE, Pile::EMPTY);
        for written in written {
            if let Some(card) = written.suited() {
                if suited.has(card) {
                    return Err(CardsError::Twice(card));
                }
                suited = suited | card.into();
            }
            let rank = Rank::from(written.face);
            if cards.count(rank) == Cards::DECK.count(rank) {
                return Err(CardsError::TooMany(rank));
            }
            cards = cards + Cards::of(rank, 1);
        }
        Ok(cards)
    }
}

/// Low to high, from `3456789TJQKA2BR`.
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|rank| write!(f, "{rank}"))
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// One card, typed as [`Cards`] are.
impl FromStr for Rank {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Rank, CardsError> {
        let cards: Cards = text.parse()?;
        let only = cards.iter().next().filter(|_| cards.len() == 1);
        only.ok_or(CardsError::NotOne)
    }
}

/// Ranks travel as their text, so that reading them checks them.
macro_rules! serde_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$name, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

serde_as_text!(Cards, Rank);
