//! Cards as people write them.

use std::fmt;
use std::str::FromStr;

use rules::{Card, Miswritten, read_cards};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Cards, Rank, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CardsError {
    #[error("{0:?} is no card; cards are 3456789TJQKA2BR")]
    Unknown(char),
    #[error("{holds} only {held} of {0}", holds = holder(.1).0, held = .1.cards().count(*.0))]
    TooMany(Rank, Variant),
    #[error("{holds} only {held} {0}", holds = holder(.1).0, held = holder(.1).1)]
    TooOften(Card, Variant),
    #[error("the game for two has no {0}")]
    NotInDeck(Rank),
    #[error("a suit needs its rank beside it, as in 3s or ♠3")]
    LoneSuit,
    #[error("a rank is one card of 3456789TJQKA2BR")]
    NotOne,
}

/// [`Variant::read`] for the classic game.
impl FromStr for Cards {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Cards, CardsError> {
        Variant::Three.read(text)
    }
}

impl Variant {
    /// Takes all that [`read_cards`] does, in any order, as far as the deck holds it. Suits count
    /// for nothing.
    pub fn read(self, text: &str) -> Result<Cards, CardsError> {
        let written = read_cards(text).map_err(|fault| match fault {
            Miswritten::Unknown(letter) => CardsError::Unknown(letter),
            Miswritten::LoneSuit => CardsError::LoneSuit,
        })?;
        let (mut cards, mut unnamed) = (Cards::NONE, self.deck());
        for written in written {
            let rank = Rank::from(written.face);
            let held = self.cards().count(rank);
            if held == 0 {
                return Err(CardsError::NotInDeck(rank));
            }
            if let Some(card) = written.suited() {
                let free = unnamed.iter().find(|&it| written.fits(it));
                unnamed = unnamed - free.ok_or(CardsError::TooOften(card, self))?.into();
            }
            if cards.count(rank) == held {
                return Err(CardsError::TooMany(rank, self));
            }
            cards = cards + Cards::of(rank, 1);
        }
        Ok(cards)
    }
}

/// What holds the cards, and how many of each.
fn holder(variant: &Variant) -> (&'static str, &'static str) {
    match variant {
        Variant::Two | Variant::Three => ("a deck holds", "one"),
        Variant::Four => ("two decks hold", "two"),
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
