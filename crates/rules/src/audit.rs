//! How a viewer checks that a hand was dealt as the table agreed.

use std::ops::Range;

use crate::{Deal, Seat};

/// Places of a shuffled deck, counted from its top, and the cards that a view says lay there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shown {
    pub places: Range<usize>,
    /// Sorted, since a view does not tell the order in which a hand was dealt.
    pub cards: Vec<u8>,
}

impl Shown {
    /// `cards`, which lie together from the place `first` on.
    pub fn at(first: usize, cards: impl IntoIterator<Item = impl Into<u8>>) -> Shown {
        let mut cards: Vec<_> = cards.into_iter().map(Into::into).collect();
        cards.sort_unstable();
        Shown {
            places: first..first + cards.len(),
            cards,
        }
    }
}

/// Whether `deck` holds just `cards`, in any order.
pub fn is_shuffle_of(deck: &[u8], cards: impl IntoIterator<Item = impl Into<u8>>) -> bool {
    Shown::at(0, deck.iter().copied()) == Shown::at(0, cards)
}

/// What a game's view tells of its deal. A game with a [`crate::Game::hidden_deck`] implements
/// `shown`, and any other `follows`.
pub trait Audit {
    fn opener(&self) -> Seat;

    /// Who opens the deal after this one, once it is finished or thrown in.
    fn next_opener(&self) -> Seat;

    /// Every group of places in the shuffled deck whose cards this view reveals, and no other.
    /// Decoding must check the rest: that the steps are legal with these cards, and end as told.
    fn shown(&self) -> Vec<Shown> {
        Vec::new()
    }

    /// Whether `deal` and the actions in this view lead to exactly this view.
    fn follows(&self, _deal: &Deal) -> bool {
        false
    }
}
