//! Cards in a file: a rank, and a suit where it matters.

use std::fmt;

use doudizhu_rules::{Cards, CardsError, Rank};
use rules::{Card, Suit};

use crate::file::Cause;
use crate::file::cause::quote;

#[derive(Clone, Copy)]
pub(super) struct Named {
    pub(super) rank: Rank,
    suit: Option<Suit>,
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut deck = Card::deck().into_iter();
        match deck.find(|&card| self.suit.is_some() && self.fits(card)) {
            Some(card) => card.fmt(f),
            None => self.rank.fmt(f),
        }
    }
}

impl Named {
    fn fits(self, card: Card) -> bool {
        Rank::of(card) == self.rank && (self.suit.is_none() || self.suit == card.suit())
    }
}

fn suit(letter: char) -> Option<Suit> {
    match letter {
        'd' | '♦' | '♢' => Some(Suit::Diamonds),
        'c' | '♣' | '♧' => Some(Suit::Clubs),
        'h' | '♥' | '♡' => Some(Suit::Hearts),
        's' | '♠' | '♤' => Some(Suit::Spades),
        _ => None,
    }
}

/// Ranks are read as everywhere else, with or without spaces. A suit follows its rank.
pub(super) fn read(words: &[&str]) -> Result<Vec<Named>, Cause> {
    let mut named = Vec::new();
    for word in words {
        let wrong = || Cause::NotACard(quote(word));
        let mut rest = *word;
        while let Some(first) = rest.chars().next() {
            let letters = if matches!(first, '1' | '小' | '大') {
                2
            } else {
                1
            };
            let end = rest.chars().take(letters).map(char::len_utf8).sum();
            let cards: Cards = rest[..end].parse().map_err(|_: CardsError| wrong())?;
            let rank = cards.iter().next().ok_or_else(wrong)?;
            let mut after = rest[end..].chars();
            let suit = after.next().and_then(suit).filter(|_| !rank.is_joker());
            rest = suit.map_or(&rest[end..], |_| after.as_str());
            named.push(Named { rank, suit });
        }
    }
    Ok(named)
}

/// The real card for each of `named`, or the index of one that is not `among` them.
/// Those with a suit choose first; each of the others takes the first of its rank that is left.
pub(super) fn pick(named: &[Named], among: &[Card]) -> Result<Vec<Card>, usize> {
    let mut left = among.to_vec();
    let mut order: Vec<_> = (0..named.len()).collect();
    order.sort_by_key(|&index| named[index].suit.is_none());
    let mut picked = vec![None; named.len()];
    for index in order {
        let place = left.iter().position(|&card| named[index].fits(card));
        picked[index] = Some(left.remove(place.ok_or(index)?));
    }
    Ok(picked.into_iter().flatten().collect())
}

pub(super) fn unsuited(cards: Cards) -> Vec<Named> {
    cards
        .iter()
        .map(|rank| Named { rank, suit: None })
        .collect()
}
