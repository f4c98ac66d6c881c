//! Hands as people write them.

use std::fmt;
use std::str::FromStr;

use rules::{Card, Face, Suit, normalise};

use crate::Three;
use crate::three::deck;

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

/// The ways to write a suit, in capitals.
const SUITS: [(Suit, &[&str]); 4] = [
    (Suit::Spades, &["S", "♠", "♤", "黑桃"]),
    (
        Suit::Hearts,
        &["H", "♥", "♡", "红桃", "紅桃", "红心", "紅心"],
    ),
    (Suit::Diamonds, &["D", "♦", "♢", "方块", "方塊", "方片"]),
    (Suit::Clubs, &["C", "♣", "♧", "梅花", "草花"]),
];

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | '、' | '-')
}

#[derive(Clone, Copy)]
enum Half {
    Rank(Face),
    Suit(Suit),
}

/// The rank or the suit that `text` starts with, and the rest.
fn half(text: &str) -> Option<(Half, &str)> {
    let suit = SUITS.iter().find_map(|&(suit, names)| {
        let rest = names.iter().find_map(|name| text.strip_prefix(name))?;
        Some((Half::Suit(suit), rest))
    });
    let mut faces = deck().map(Card::face);
    suit.or_else(|| Some((Half::Rank(Face::Ten), text.strip_prefix("10")?)))
        .or_else(|| {
            faces.find_map(|face| Some((Half::Rank(face), text.strip_prefix(face.letter())?)))
        })
}

fn card(halves: &[Half]) -> Option<Card> {
    let (&[Half::Rank(face), Half::Suit(suit)] | &[Half::Suit(suit), Half::Rank(face)]) = halves
    else {
        return None;
    };
    deck().find(|card| card.face() == face && card.suit() == Some(suit))
}

/// Takes any order or case, `10`, ♠ and 黑桃 on either side of the rank, full-width forms, spaces
/// and commas.
impl FromStr for Three {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Three, CardsError> {
        let typed = normalise(text).replace(is_separator, "");
        let capitals = typed.to_ascii_uppercase();
        let (mut rest, mut halves) = (capitals.as_str(), Vec::new());
        while let Some(letter) = typed[typed.len() - rest.len()..].chars().next() {
            let (half, after) = half(rest).ok_or(CardsError::Unknown(letter))?;
            halves.push(half);
            rest = after;
        }
        let cards: Option<Vec<_>> = halves.chunks(2).map(card).collect();
        let cards = cards.ok_or(CardsError::Half)?;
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
